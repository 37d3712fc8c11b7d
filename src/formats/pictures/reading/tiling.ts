import { MazeError, option } from "../../../core/errors";
import { type Grid, isFloor, type Point } from "../../../core/grid";
import { isLattice } from "../strokes";
import {
  explains,
  type Cuts,
  edgeCuts,
  isEnlarged,
  latticeCuts,
  type Profile,
  profilesOf,
  squareCuts,
} from "./cuts";
import type { Drawing } from "./drawing";
import {
  boxInDarkMargin,
  isRinged,
  fillOutside,
  floorPiecesOf,
  gridFrom,
  openingsOf,
  openShareOf,
} from "./outer-wall";
import { areaOf, type Box, boxOf, contains } from "./picture";
import { isResizedMaze } from "./resizing";
import { solidTiles, thinTiles } from "./tiles";

export class LostWallsError extends MazeError {
  constructor() {
    super(
      `Some walls of this picture seem to have been lost when it was resized. Use the original, or a larger copy. If it is a map at one pixel a tile, give ${option("asMap", true)}.`,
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
    if (isMaze || (isWhole && tiling.doors.length <= 2))
      return (box !== all && boxes.includes(box) && mazeRound(drawing, all, tiling)) || tiling;
    if (isWhole) manyDoors = tiling;
  }
  if (manyDoors) return manyDoors;
  const whole = boxOf(drawing);
  const map = asSquares(drawing, whole, profilesOf(drawing, whole, drawing.widths));
  return map && withOuterWall(map);
}

/** The whole picture at one pixel a tile. */
export function pixelTilingOf(drawing: Drawing): Tiling {
  const [columns, rows] = [drawing.width, drawing.height].map((side) => [...Array(side + 1).keys()]);
  return withOuterWall({
    grid: solidTiles(drawing, boxOf(drawing), columns, rows)!,
    columns,
    rows,
    thin: false,
  });
}

/** An island in a maze with loops can look like a small maze itself. Gives the closed maze that it stands in, if any. */
function mazeRound(drawing: Drawing, all: Box, island: Tiling): Tiling | undefined {
  if (!drawing.crisp || !isTiny(island.grid) || !isLattice(island.grid)) return undefined;
  const profiles = profilesOf(drawing, all, drawing.widths);
  const tiles = asLattice(drawing, all, profiles) ?? asSquares(drawing, all, profiles);
  const tiling = tiles && withOuterWall(tiles);
  return tiling && isClosedMaze(tiling) ? tiling : undefined;
}

/** So few tiles can have the look of a maze by chance. */
export function isTiny({ width, height }: Grid): boolean {
  return width * height < 150;
}

/** Whether a grid is a maze of cells that are all joined, inside a whole outer wall as thick as the others. */
export function isClosedMaze({ grid, columns, walled, doors }: Tiling): boolean {
  const isEven = Math.abs(columns[1] - Math.max(0, columns[0]) - (columns[3] - columns[2])) < 1;
  return walled && isEven && doors.length === 0 && isLattice(grid) && floorPiecesOf(grid).length === 1;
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
      // Smoothing only fades a line, so an empty one in a narrow or unbroken maze is then by design.
      const mayBeByDesign =
        !drawing.crisp && (Math.min(grid.width, grid.height) < 11 || drawing.inked.length <= 2);
      if (isLost && !mayBeByDesign) {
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
  if (cuts[1] - cuts[0] > 1.01 || hasWholePitch(cuts)) return false;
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
  if (grid && tileWidth === 1 && isResizedMaze(drawing, grid, profiles)) throw new LostWallsError();
  return grid && { grid, columns, rows, thin: false };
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
