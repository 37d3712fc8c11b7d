import { MazeError } from "../../../core/errors";
import { type Grid, isFloor, type Point } from "../../../core/grid";
import { isLattice } from "../strokes";
import {
  explains,
  type Cuts,
  edgeCuts,
  gapsOf,
  isEnlarged,
  latticeCuts,
  type Profile,
  profilesOf,
  squareCuts,
} from "./cuts";
import type { Drawing } from "./drawing";
import { boxInDarkMargin, isRinged, fillOutside, gridFrom, openingsOf, openShareOf } from "./outer-wall";
import { areaOf, type Box, boxOf, contains } from "./picture";
import { solidTiles, thinTiles } from "./tiles";

export class LostWallsError extends MazeError {
  constructor() {
    super(
      "Some walls of this picture seem to have been lost when it was resized. Use the original, or a larger copy.",
    );
  }
}

interface Tiles {
  readonly grid: Grid;
  readonly columns: Cuts;
  readonly rows: Cuts;
  readonly thin: boolean;
}

/** A square grid that explains a drawing. */
export interface Tiling extends Tiles {
  /** Without an outer wall it is a map, which has no doors. */
  readonly walled: boolean;
  readonly doors: Point[];
  /** Whether a corridor runs right round the inside of the outer wall, as it does in the negative of a maze. */
  readonly ringed: boolean;
}

/** The first part of the drawing that is a grid with an outer wall, or else the whole picture as a map. */
export function tilingOf(drawing: Drawing): Tiling | undefined {
  const boxes = drawing.parts.map(({ box }) => box);

  const all = boxes.at(-1)!;
  let manyDoors: Tiling | undefined;
  for (const box of boxes.flatMap((outer) => [boxInDarkMargin(drawing, outer) ?? [], outer].flat())) {
    const profiles = profilesOf(drawing, box, drawing.widths);
    const lattice = asLattice(drawing, box, profiles);
    const tiles = lattice ?? asSquares(drawing, box, profiles);
    const tiling = tiles && withOuterWall(tiles);
    if (!tiling?.walled && !tiling?.thin) continue;
    // What lies round part of a map is the map's own rock or ground, unless that part has the look of a maze.
    const isWhole = box === all || lattice || isLattice(tiling.grid);
    const isMaze =
      tiling.doors.length === 2 &&
      (boxes.includes(box) ? 3 * areaOf(box) > areaOf(all) : contains(all, box, 1));
    if (isMaze || (isWhole && tiling.doors.length <= 2)) return tiling;
    if (isWhole) manyDoors = tiling;
  }
  if (manyDoors) return manyDoors;
  const whole = boxOf(drawing);
  const map = asSquares(drawing, whole, profilesOf(drawing, whole, drawing.widths));
  return map && withOuterWall(map);
}

function asLattice(drawing: Drawing, box: Box, [across, down]: Profile[]): Tiles | undefined {
  for (const columns of latticeCuts(across)) {
    for (const rows of latticeCuts(down)) {
      if (columns.length + rows.length < 10 || !explains(columns, across) || !explains(rows, down)) continue;
      const thin = [columns, rows].every((cuts) => cuts[2] - cuts[1] > 1.5 * (cuts[1] - cuts[0]));
      const grid = (thin ? thinTiles : solidTiles)(drawing, box, columns, rows);
      if (!grid || !(thin || isLattice(grid))) continue;
      const isLost =
        hasLostLine(grid, columns, (x, y) => isFloor(grid, x, y)) ||
        hasLostLine(grid, rows, (y, x) => isFloor(grid, x, y));
      if (isLost && drawing.inked.length > 2) {
        throw new LostWallsError();
      }
      return (thin && asRuledSquares({ grid, columns, rows, thin })) || { grid, columns, rows, thin };
    }
  }
  return undefined;
}

/** Shrinking a hairline by a fraction can drop it, and with it every wall in one column or row. */
function hasLostLine(grid: Grid, cuts: Cuts, isOpen: (line: number, along: number) => boolean): boolean {
  const length = grid.width + grid.height - (cuts.length - 1);
  if (cuts[1] - cuts[0] > 1.01 || length < 11 || hasWholePitch(cuts)) return false;
  const cells = Array.from({ length: length >> 1 }, (_, cell) => 2 * cell + 1);
  return cuts.some((_, line) => line % 2 === 0 && cells.every((along) => isOpen(line, along)));
}

function hasWholePitch(cuts: Cuts): boolean {
  const pitch = Math.round(cuts[2] - cuts[0]);
  return cuts.every((cut, at) => at < 2 || Math.abs(cut - cuts[at - 2] - pitch) < 0.25);
}

/** Where every cell is shut in, the lines are only ruling, and each cell is a tile. */
function asRuledSquares({ grid, columns, rows }: Tiles): Tiles | undefined {
  for (let y = 1; y < grid.height - 1; y++) {
    for (let x = 1 + (y % 2); x < grid.width - 1; x += 2) if (isFloor(grid, x, y)) return undefined;
  }
  const cells = gridFrom(grid.width >> 1, grid.height >> 1, (x, y) => isFloor(grid, 2 * x + 1, 2 * y + 1));
  const middles = (cuts: Cuts): Cuts => cuts.flatMap((cut, at) => (at % 2 ? [(cuts[at - 1] + cut) / 2] : []));
  return { grid: cells, columns: middles(columns), rows: middles(rows), thin: false };
}

function asSquares(drawing: Drawing, box: Box, profiles: Profile[]): Tiles | undefined {
  const [across, down] = profiles.map(edgeCuts);
  const enlarged = across && down && solidTiles(drawing, box, across, down);
  if (enlarged && (isLattice(enlarged) || (isEnlarged(across) && isEnlarged(down)))) {
    return { grid: enlarged, columns: across, rows: down, thin: false };
  }
  const [columns, rows] = profiles.map(squareCuts);
  if (!columns || !rows) return undefined;
  const [tileWidth, tileHeight] = [columns, rows].map((cuts) => (cuts.at(-1)! - cuts[0]) / (cuts.length - 1));
  if (Math.min(tileWidth, tileHeight) < (drawing.crisp ? 2 : drawing.corridor / 3.5) && isPenDrawn(drawing))
    return undefined;
  const grid = solidTiles(drawing, box, columns, rows);
  if (grid && tileWidth === 1 && drawing.corridor <= 2 && hasBrokenRhythm(grid)) throw new LostWallsError();
  return grid && { grid, columns, rows, thin: false };
}

/**
 * In a maze of cells, lines of wall take turns with lines of cells. Resizing at a pixel a tile keeps
 * each line as it is, but drops or doubles some, which puts the turns out of step.
 */
function hasBrokenRhythm(grid: Grid): boolean {
  // A very small room that someone drew freely can look just the same.
  const isSmallRoom = Math.max(grid.width, grid.height) <= 10 && openingsOf(grid, boxOf(grid)).share < 0.1;
  if (isSmallRoom || isLattice(grid)) return false;
  const floors = new Uint32Array(grid.width);
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) floors[x] += Number(isFloor(grid, x, y));
  }
  const likelyWalls = [...floors.keys()]
    .filter((x) => floors[x] > 1)
    .sort((one, other) => floors[one] - floors[other]);
  return likelyWalls.slice(0, 4).some((column) => {
    const bands = linesFrom(grid, column).map((marked) =>
      gapsOf([...marked.keys()].filter((at) => at > 0 && marked[at] !== marked[at - 1])),
    );
    const takesTurns = (widths: number[]): boolean =>
      widths.length > 2 && widths.reduce((sum, width) => sum + width) < 3.5 * widths.length;
    return bands.every(takesTurns) && bands.flat().some((width) => width % 2 === 0);
  });
}

/**
 * Supposes that a column is a line of wall. Then each row with floor in it is a line of cells, and each
 * column with wall in such a row is a line of wall. Marks those columns and rows: on a map, nearly all.
 */
function linesFrom(grid: Grid, column: number): Uint8Array[] {
  const [walls, cells] = [new Uint8Array(grid.width), new Uint8Array(grid.height)];
  const queue = [column];
  walls[column] = 1;
  for (const x of queue) {
    for (let y = 0; y < grid.height; y++) {
      if (cells[y] || !isFloor(grid, x, y)) continue;
      cells[y] = 1;
      for (let other = 0; other < grid.width; other++) {
        if (walls[other] || isFloor(grid, other, y)) continue;
        walls[other] = 1;
        queue.push(other);
      }
    }
  }
  return [walls, cells];
}

/** Any picture is a grid of very small tiles, but that explains nothing about long lines of an even width. */
function isPenDrawn(drawing: Drawing): boolean {
  const { widths, wall, corridor, inked, crisp } = drawing;
  const isScattered = inked.reduce((sum, { area }) => sum + area, 0) < 8 * inked.length;
  // A drawing has paper round it, but a map runs right up to the picture's edge.
  const isMap = crisp && openShareOf(drawing, boxOf(drawing)) < (wall > 1.5 * corridor ? 0.95 : 0.67);
  return widths.some(({ steady }) => steady) && corridor > 2 && !isScattered && !isMap;
}

function withOuterWall(tiles: Tiles): Tiling {
  const { grid, thin } = tiles;
  const shapeDoors = thin ? fillOutside(grid) : undefined;
  const { doors, share } = openingsOf(grid, boxOf(grid));
  const walled = share < 0.3 && Math.min(grid.width, grid.height) > 2;
  const ringed = share === 0 && !shapeDoors && isRinged(grid);
  return { ...tiles, walled, ringed, doors: shapeDoors ?? (walled ? doors : []) };
}
