import { sideStepsOf } from "../../../core/directions";
import { floodFill, unvisitedTiles } from "../../../core/flood-fill";
import { FLOOR, type Grid, isFloor, type Point, pointOf, tileAt, WALL } from "../../../core/grid";
import { ringOf } from "../../ends";
import { type Box, sideShare, BOX_SIDES, sidesOf, trimmed } from "./box";
import { INK, type Sketch } from "./ink";
import { gapsOf } from "./numbers";
import { piecesOf } from "./pieces";
import { gridFrom, isThin, type Tiles } from "./tiles";
import type { Widths } from "./widths";

/** A square grid that explains a picture. */
export interface GridFit extends Tiles {
  /** Whether it is a maze of cells, and whether its walls are narrower than those. */
  readonly lattice: boolean;
  readonly thin: boolean;
  /** The width in pixels of a wall and of a corridor. On a map, both are the width of a tile. */
  readonly wall: number;
  readonly corridor: number;
  /** Without an outer wall it is a map, which has no doors. */
  readonly walled: boolean;
  readonly doors: Point[];
  /** Whether it has an outer wall with two doors at most. */
  readonly isMaze: boolean;
  /** Whether a corridor runs right round the inside of the outer wall, as it does in a frame or a negative. */
  readonly ringed: boolean;
}

export function fitOf(tiles: Tiles, lattice: boolean, shapeDoors?: Point[]): GridFit {
  const [rim, ring] = [openingsOf(tiles.grid, 0), openingsOf(tiles.grid, 1)];
  const walled = rim.share < 0.3;
  const doors = shapeDoors ?? (walled ? rim.gaps : []);
  const ringed = rim.share === 0 && ring.gaps.length <= 2 && ring.share > 0.85 && !shapeDoors;
  const isMaze = walled && doors.length <= 2;
  const [, corridor = 1, wall = corridor] = gapsOf(tiles.columns.slice(0, 4));
  return { ...tiles, wall, corridor, lattice, thin: lattice && isThin(tiles), walled, doors, isMaze, ringed };
}

/** Only a margin as wide as a corridor could be the outer wall of a negative that this is the inside of. */
export function hasMarginOfOneTile({ columns, corridor }: GridFit, slack = 1): boolean {
  return Math.abs(columns[0] - corridor) <= slack;
}

/** The first tile of each gap in the ring that lies `depth` tiles in, and the share of that ring which is floor. */
function openingsOf(grid: Grid, depth: number): { gaps: Point[]; share: number } {
  const ring = ringOf(grid.width - 2 * depth, grid.height - 2 * depth);
  const open = ring.map((point) => isFloor(grid, point[0] + depth, point[1] + depth));
  const gaps = ring.filter((_, at) => open[at] && !open.at(at - 1));
  return { gaps, share: open.filter(Boolean).length / ring.length };
}

/** The size of each stretch of floor that is cut off from the others, largest first. */
export function floorSizesOf(grid: Grid): number[] {
  const [unvisited, steps] = [grid.tiles.slice(), sideStepsOf(grid)];
  const sizes = Array.from(unvisitedTiles(unvisited), (tile) => floodFill(unvisited, steps, [tile]).size);
  return sizes.sort((one, other) => other - one);
}

/**
 * The box without a margin of the walls' own colour. A corridor runs along the inside of the outer wall, so
 * the wall's outside is one wall's width from the first line that has more floor than a door would give it.
 */
export function withoutMargin(sketch: Sketch, outer: Box, { wall, corridor }: Widths): Box {
  const floor = trimmed(sketch, outer, (kind) => kind === INK);
  if (sidesOf(floor)[0] <= 0) return outer;
  const box = { ...floor };
  const wallShare = Math.max(0.55, wall / (wall + corridor) + 0.05);
  for (const [side, inwards] of BOX_SIDES) {
    const isInWall = (depth: number): boolean =>
      sideShare(sketch, { ...floor, [side]: floor[side] + inwards * depth }, side, (kind) => kind === INK) >
      wallShare;
    let depth = 0;
    while (depth < wall && isInWall(depth)) depth++;
    // Blur can nick the wall as well, but not half way through.
    const hasDoor = depth > (sketch.exact ? 0 : wall / 2);
    box[side] -= inwards * Math.min(Math.abs(floor[side] - outer[side]), hasDoor ? 0 : wall - depth);
  }
  return box;
}

/**
 * Makes wall of the blank paper round a shaped maze with thin walls, so that no route goes round the
 * outside. Each cell of a maze has a post at every corner, so a cell beside a bare post that can be
 * reached from the rim is outside. Says whether the maze is shaped.
 */
export function fillOutside(grid: Grid): boolean {
  const { width, height, tiles, stride } = grid;
  const isPost = (tile: number): boolean => pointOf(grid, tile).every((at) => at % 2 === 0);
  const rim = ringOf(width, height).map(([x, y]) => tileAt(grid, x, y));
  const barePosts = rim.filter((tile) => tiles[tile] === FLOOR && isPost(tile));
  // A few are only wide doors.
  if (barePosts.length < 4) return false;
  const lines = gridFrom(width, height, (x, y) => ((x * y) % 2 ? WALL : tiles[tileAt(grid, x, y)]));
  floodFill(lines.tiles, sideStepsOf(grid), barePosts, (tile) => {
    if (isPost(tile))
      for (const row of [tile - stride, tile, tile + stride]) tiles.fill(WALL, row - 1, row + 2);
  });
  // The notches and holes of a shape are cut off from the maze. A larger piece is part of a maze with no route.
  const [largest, ...others] = piecesOf(grid, FLOOR, sideStepsOf(grid));
  const pockets = others.filter((piece) => piece.outline < largest.outline / 20 || piece.tiles.some(isPost));
  for (const tile of pockets.flatMap((piece) => piece.tiles)) tiles[tile] = WALL;
  return true;
}

/** The gaps in a lattice that have a cell on one side only. */
export function shapeDoorsOf(grid: Grid): Point[] {
  const isDoor = ([x, y]: Point): boolean =>
    (x + y) % 2 === 1 && isFloor(grid, x - (y % 2), y - (x % 2)) !== isFloor(grid, x + (y % 2), y + (x % 2));
  return Array.from(unvisitedTiles(grid.tiles), (tile) => pointOf(grid, tile)).filter(isDoor);
}
