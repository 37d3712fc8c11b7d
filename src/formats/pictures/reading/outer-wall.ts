import { sideStepsOf } from "../../../core/directions";
import { floodFill, unvisitedTiles } from "../../../core/flood-fill";
import { FLOOR, type Grid, isFloor, type Point, pointOf, tileAt, WALL } from "../../../core/grid";
import { ringOf } from "../../ends";
import { rimOf } from "./box";
import { piecesOf } from "./pieces";
import { gridFrom, type Tiles } from "./tiles";

/** A square grid that explains a picture. */
export interface GridFit extends Tiles {
  /** A maze of cells has walls that are lines or blocks. */
  readonly style: "lines" | "blocks" | "map";
  /** Without an outer wall, it has no doors either. */
  readonly walled: boolean;
  readonly doors: Point[];
  /** Whether a corridor runs right round the inside of the outer wall, as it does in a frame or a negative. */
  readonly ringed: boolean;
  /** The size of each stretch of floor that is cut off from the others, largest first. */
  readonly floors: number[];
  /** Whether it is only what shrinking has left of a maze. */
  readonly isShrunk?: boolean;
}

export function fitOf(tiles: Tiles, style: GridFit["style"]): GridFit {
  const { grid } = tiles;
  const shapeDoors = style === "lines" ? fillOutside(grid) : undefined;
  const [rim, ring] = [openingsOf(grid, 0), openingsOf(grid, 1)];
  const walled = rim.share < 0.3 && rim.share < 0.2 * Math.max(1, rim.gaps.length);
  const ringed = rim.share === 0 && ring.gaps.length <= 2 && ring.share > 0.85;
  const [unvisited, steps] = [grid.tiles.slice(), sideStepsOf(grid)];
  const floors = Array.from(unvisitedTiles(unvisited), (tile) => floodFill(unvisited, steps, [tile]).size);
  floors.sort((one, other) => other - one);
  return { ...tiles, style, walled, doors: shapeDoors ?? (walled ? rim.gaps : []), ringed, floors };
}

export function isMaze({ walled, doors, ringed }: GridFit): boolean {
  return walled && doors.length <= 2 && !ringed;
}

/** Whether its doors are in the sides of a rectangle, as opposed to those of a shape. */
export function hasDoorsOnRim({ grid, doors }: GridFit): boolean {
  return doors.every(([x, y]) => x * y === 0 || x === grid.width - 1 || y === grid.height - 1);
}

export function isPost(grid: Grid, tile: number): boolean {
  return pointOf(grid, tile).every((at) => at % 2 === 0);
}

/** The first tile of each gap in the ring that lies `depth` tiles in, and the share of that ring which is floor. */
function openingsOf(grid: Grid, depth: number): { gaps: Point[]; share: number } {
  const ring = ringOf(grid.width - 2 * depth, grid.height - 2 * depth);
  const open = ring.map(([x, y]) => isFloor(grid, x + depth, y + depth));
  const gaps = ring.filter((_, at) => open[at] && !open.at(at - 1));
  return { gaps, share: open.filter(Boolean).length / ring.length };
}

/**
 * Makes wall of the blank paper round a shaped maze, and gives the shape's doors. Each cell of a maze has a
 * post at every corner, so a cell beside a bare post that can be reached from the rim is outside.
 */
function fillOutside(grid: Grid): Point[] | undefined {
  const { width, height, tiles, stride } = grid;
  const barePosts = rimOf(grid).filter((tile) => tiles[tile] === FLOOR && isPost(grid, tile));
  // A few are only wide doors.
  if (barePosts.length < 4) return undefined;
  const lines = gridFrom(width, height, (x, y) => ((x * y) % 2 ? WALL : tiles[tileAt(grid, x, y)]));
  floodFill(lines.tiles, sideStepsOf(grid), barePosts, (tile) => {
    if (isPost(grid, tile))
      for (const row of [tile - stride, tile, tile + stride]) tiles.fill(WALL, row - 1, row + 2);
  });
  // The notches and holes of a shape are cut off from the maze. A larger piece is part of a maze with no route.
  const [largest, ...others] = piecesOf(grid, FLOOR, sideStepsOf(grid));
  for (const { outline, tiles: pocket } of others) {
    const isBlank = outline < largest.outline / 20 || pocket.some((tile) => isPost(grid, tile));
    if (isBlank) for (const tile of pocket) tiles[tile] = WALL;
  }
  const hasOneCell = ([x, y]: Point): boolean =>
    (x + y) % 2 === 1 && isFloor(grid, x - (y % 2), y - (x % 2)) !== isFloor(grid, x + (y % 2), y + (x % 2));
  return Array.from(unvisitedTiles(tiles), (tile) => pointOf(grid, tile)).filter(hasOneCell);
}
