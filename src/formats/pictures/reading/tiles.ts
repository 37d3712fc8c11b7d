import { clamp } from "../../../core/clamp";
import { contains, createGrid, FLOOR, type Grid, isFloor, tileAt, WALL } from "../../../core/grid";
import type { Box } from "./box";
import type { Cuts } from "./cuts";
import { BLOT, FAINT, GREY, INK, type Sketch } from "./ink";

/** A tile that the picture shows as part wall and part floor. One is enough to rule out a grid. */
const MIXED = 9;

/** A grid, and where in the picture its tiles are. */
export interface Tiles {
  readonly grid: Grid;
  readonly columns: Cuts;
  readonly rows: Cuts;
}

/** The pixels that decide a column or a row of tiles, from the first up to but not including the second. */
type Span = [from: number, to: number];

export function gridFrom(width: number, height: number, read: (x: number, y: number) => number): Grid {
  const grid = createGrid(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, tile = tileAt(grid, 0, y); x < width; x++, tile++) grid.tiles[tile] = read(x, y);
  }
  return grid;
}

/** Reads tiles that are known to be all ink or all floor, from one pixel of each. */
export function sampledTiles(sketch: Sketch, columns: Cuts, rows: Cuts): Tiles {
  const grid = createGrid(columns.length - 1, rows.length - 1);
  for (let y = 0; y < grid.height; y++) {
    const [row, pixels] = [tileAt(grid, 0, y), tileAt(sketch, 0, rows[y])];
    for (let x = 0; x < grid.width; x++) grid.tiles[row + x] = +(sketch.tiles[pixels + columns[x]] !== INK);
  }
  return { grid, columns, rows };
}

/** Reads a box as squares of a whole number of pixels, each known to be all ink or all floor. */
export function pixelTiles(sketch: Sketch, { left, top, right, bottom }: Box, size = 1): Tiles {
  const cuts = (from: number, to: number): Cuts =>
    Array.from({ length: (to - from) / size + 1 }, (_, at) => from + at * size);
  return sampledTiles(sketch, cuts(left, right), cuts(top, bottom));
}

/** Whether the cuts of a lattice make walls that are clearly narrower than the cells between them. */
export function isThin({ columns, rows }: Omit<Tiles, "grid">): boolean {
  return [columns, rows].every((cuts) => cuts[2] - cuts[1] > 1.5 * (cuts[3] - cuts[2]));
}

/** Reads the tiles between the cuts, or gives nothing unless drawing them back would give the picture. */
export function checkedTiles(
  sketch: Sketch,
  box: Box,
  columns: Cuts,
  rows: Cuts,
  thin = false,
): Tiles | undefined {
  const across = spansOf(columns, box.left, box.right, thin);
  const down = spansOf(rows, box.top, box.bottom, thin);
  const grid = createGrid(across.length, down.length);
  const read = (x: number, y: number): number => {
    if (!thin || (x % 2 && y % 2)) return solidTile(sketch, across[x], down[y]);
    const reachIn = Math.min(
      columns[x + 1] - box.left,
      rows[y + 1] - box.top,
      box.right - columns[x],
      box.bottom - rows[y],
    );
    if (reachIn < 0.6) return WALL;
    if (x % 2 === y % 2) return inkIn(sketch, across[x], down[y]) > 0 ? WALL : FLOOR;
    if (y % 2) return thinWall(sketch, down[y], sketch.stride, across[x], 1);
    return thinWall(sketch, across[x], 1, down[y], sketch.stride);
  };
  let [open, faint] = [0, 0];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const seen = read(x, y);
      // Blots in the outer wall are an arrow or a letter in a door. Elsewhere they may be the dashes of a wall.
      const isInner = x * y > 0 && x < grid.width - 1 && y < grid.height - 1;
      if (seen === MIXED || (seen === BLOT && isInner)) return undefined;
      if (seen === FAINT) faint++;
      else if (seen === FLOOR && x % 2 !== y % 2) open++;
      grid.tiles[tileAt(grid, x, y)] = seen === WALL ? WALL : FLOOR;
    }
  }
  if (thin) addPosts(grid);
  // Faint lines on most open sides are ruling, but on a few they may be walls that have faded.
  return faint > 0 && faint < open ? undefined : { grid, columns, rows };
}

/** A post stands wherever a thin wall ends, even if a mark hides it. */
function addPosts(grid: Grid): void {
  const isWall = (x: number, y: number): boolean => contains(grid, x, y) && !isFloor(grid, x, y);
  for (let y = 0; y < grid.height; y += 2) {
    for (let x = 0; x < grid.width; x += 2) {
      const endsWall = isWall(x - 1, y) || isWall(x + 1, y) || isWall(x, y - 1) || isWall(x, y + 1);
      if (endsWall) grid.tiles[tileAt(grid, x, y)] = WALL;
    }
  }
}

/** Edges may be blurred or misplaced, so only a tile's middle counts, and a thin wall may lie a little off its line. */
function spansOf(cuts: Cuts, first: number, last: number, thin: boolean): Span[] {
  const [wall, cell] = [cuts[1] - cuts[0], cuts[2] - cuts[1]];
  const thinInsets = [-Math.min(cell / 4, 0.8 + cell / 25), Math.min(cell / 4, 1 + wall / 2 + cell / 20)];
  return cuts.slice(1).map((end, at) => {
    const size = end - cuts[at];
    const inset = Math.min(thin ? thinInsets[at % 2] : 1 + size / 8, (size - 1) / 2);
    const from = clamp(Math.round(cuts[at] + inset), first, last - 1);
    return [from, clamp(Math.round(end - inset), from + 1, last)];
  });
}

function inkIn(sketch: Sketch, across: Span, down: Span): number {
  let ink = 0;
  for (let y = down[0]; y < down[1]; y++) {
    for (let x = across[0], tile = tileAt(sketch, x, y); x < across[1]; x++)
      if (sketch.tiles[tile++] === INK) ink++;
  }
  return ink;
}

function solidTile(sketch: Sketch, across: Span, down: Span): number {
  const [ink, width, height] = [inkIn(sketch, across, down), across[1] - across[0], down[1] - down[0]];
  // Less ink than half a line across the tile is only a stray corner.
  return ink < Math.min(width, height) / 2 ? FLOOR : ink > 0.85 * width * height ? WALL : MIXED;
}

/** A wall has ink at every place along it that no colour hides. A side that has none may be blotted or faint. */
function thinWall(sketch: Sketch, along: Span, step: number, across: Span, sideStep: number): number {
  let [inked, blotted, bare, faint] = [0, 0, 0, 0];
  for (let at = along[0]; at < along[1]; at++) {
    let kinds = 0;
    for (let side = across[0]; side < across[1]; side++)
      kinds |= 1 << sketch.tiles[sketch.stride + 1 + at * step + side * sideStep];
    if (kinds & (1 << INK)) inked++;
    else if (kinds & (1 << BLOT)) blotted++;
    else if (kinds & (1 << FAINT)) faint++;
    else if (kinds < 1 << GREY) bare++;
  }
  const length = along[1] - along[0];
  if (inked > 0.2 * length) return bare <= 0.15 * length ? WALL : MIXED;
  return blotted >= 0.4 * length ? BLOT : inked + faint > 0.8 * length && length > 3 ? FAINT : FLOOR;
}
