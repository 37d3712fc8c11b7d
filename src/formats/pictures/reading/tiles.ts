import { clamp } from "../../../core/clamp";
import { contains, createGrid, FLOOR, type Grid, isCell, pointOf, tileAt, WALL } from "../../../core/grid";
import { type Box, shareOf, sidesOf } from "./box";
import type { Cuts } from "./cuts";
import { BLOT, INK, type Sketch } from "./ink";
import { gapsOf, quantileOf } from "./numbers";

/** Besides wall and floor, a tile may be part of each. A side may have a line of ink along it, or a faint one. */
export const [MIXED, LINE, FAINT] = [7, 8, 9];

/** A grid, and where in the picture its tiles are. */
export interface Tiles {
  readonly grid: Grid;
  readonly columns: Cuts;
  readonly rows: Cuts;
}

export function gridFrom(width: number, height: number, read: (x: number, y: number) => number): Grid {
  const grid = createGrid(width, height);
  for (let y = 0; y < height; y++)
    for (let x = 0, tile = tileAt(grid, 0, y); x < width; x++, tile++) grid.tiles[tile] = read(x, y);
  return grid;
}

/** Reads tiles that are known to be all ink or all floor, from one pixel of each. */
export function sampledTiles(sketch: Sketch, columns: Cuts, rows: Cuts): Tiles {
  const read = (x: number, y: number): number =>
    Number(sketch.tiles[tileAt(sketch, columns[x], rows[y])] !== INK);
  return { grid: gridFrom(columns.length - 1, rows.length - 1, read), columns, rows };
}

/** The same, for squares of a whole number of pixels. */
export function pixelTiles(sketch: Sketch, { left, top, right, bottom }: Box, size = 1): Tiles {
  const cuts = (from: number, to: number): Cuts =>
    Array.from({ length: (to - from) / size + 1 }, (_, at) => from + at * size);
  return sampledTiles(sketch, cuts(left, right), cuts(top, bottom));
}

/** Reads every pixel of the cells in a box and of the sides between them, which take turns. Beyond the box is wall. */
export function cellsAndSides(sketch: Sketch, box: Box, columns: Cuts, rows: Cuts): Grid {
  const [across, down] = [
    widened(columns, box.left, box.right, sketch.width, sketch.exact),
    widened(rows, box.top, box.bottom, sketch.height, sketch.exact),
  ];
  return gridFrom(columns.length - 1, rows.length - 1, (x, y) => {
    const tile = { left: across[x], top: down[y], right: across[x + 1], bottom: down[y + 1] };
    if (sidesOf(tile)[0] <= 0) return WALL;
    const share = shareOf(sketch, INK, tile);
    if (share > 0.9) return WALL;
    const [breadth, wall] =
      x % 2 ? [tile.bottom - tile.top, rows[1] - rows[0]] : [tile.right - tile.left, columns[1] - columns[0]];
    if (x % 2 !== y % 2) return sideIn(sketch, tile, x % 2 === 0, 3 * share * breadth < wall);
    if (x % 2 === 0) return share > 0 ? WALL : FLOOR;
    // Less ink than half a line across a cell is only a stray corner.
    return share * sidesOf(tile)[1] < 0.5 ? FLOOR : MIXED;
  });
}

/** Edges may be blurred or misplaced, so each side takes a little from its cells. */
function widened(cuts: Cuts, first: number, last: number, length: number, exact: boolean): Cuts {
  const cell = quantileOf(
    gapsOf(cuts).filter((_, at) => at % 2 === 1),
    0,
  );
  const slack = Math.min(1 + cell / 12, (cell - 1) / 2.5);
  const wide = cuts.map((cut, at) => clamp(Math.round(at % 2 ? cut + slack : cut - slack), first, last));
  // The outer wall is judged from its middle inwards, because a frame may touch it.
  const half = (cuts[1] - cuts[0]) / 2;
  const [start, end] = [Math.floor(cuts[1] - half - slack), Math.ceil(cuts.at(-2)! + half + slack)];
  // It has no door where the box shows less than that half, or less than a pixel if the box's side is sharp.
  const isHidden = (shown: number, isSharp: boolean): boolean =>
    shown < (exact || isSharp ? Math.min(half, 0.75) : half);
  wide[0] = isHidden(cuts[1] - first, first === 0) ? wide[1] : Math.max(first, start);
  return wide.with(-1, isHidden(last - cuts.at(-2)!, last === length) ? wide.at(-2)! : Math.min(last, end));
}

/** A side has a line if there is ink at nearly every place along it. Blots at half of them may be its dashes. */
function sideIn(
  sketch: Sketch,
  { left, top, right, bottom }: Box,
  isUpright: boolean,
  isThin: boolean,
): number {
  const [inked, blotted, faded] = [new Set<number>(), new Set<number>(), new Set<number>()];
  for (let y = top; y < bottom; y++) {
    for (let x = left, pixel = tileAt(sketch, x, y); x < right; x++, pixel++) {
      const kind = sketch.tiles[pixel];
      if (kind === INK || kind === BLOT || sketch.faint[pixel])
        (kind === INK ? inked : kind === BLOT ? blotted : faded).add(isUpright ? y : x);
    }
  }
  const length = isUpright ? bottom - top : right - left;
  // A line far thinner than a wall is only the dark rim of a mark.
  if (inked.size >= 0.8 * length) return isThin ? FAINT : LINE;
  if (inked.size > 0.2 * length) return MIXED;
  return inked.size + faded.size > 0.7 * length || blotted.size > 0.4 * length ? FAINT : FLOOR;
}

/** A solid cell may be a mark in the walls' own colour. */
export function hasSolidCell(grid: Grid): boolean {
  return grid.tiles.some(
    (tile, at) => tile === WALL && isCell(grid, at) && contains(grid, ...pointOf(grid, at)),
  );
}

/** Lines between most cells of a kind are ruling. Between only some, they are walls that the grid does not have. */
export function hasStrayLines({ tiles, stride }: Grid, kind: number, lines: number[]): boolean {
  let [lined, plain] = [0, 0];
  for (let row = 2 * stride; row < tiles.length - stride; row += 2 * stride) {
    for (let cell = row + 2; cell < row + stride - 1; cell += 2) {
      for (const step of [1, stride]) {
        if (tiles[cell] !== kind || tiles[cell + 2 * step] !== kind) continue;
        if (lines.includes(tiles[cell + step])) lined++;
        else if (tiles[cell + step] === kind) plain++;
      }
    }
  }
  return lined > (kind === WALL ? plain / 10 : 0) && lined < 3 * plain;
}
