import { sideStepsOf } from "../../../core/directions";
import { floodFill, unvisitedTiles } from "../../../core/flood-fill";
import { FLOOR, type Grid, isFloor, type Point, pointOf, tileAt, WALL } from "../../../core/grid";
import { ringOf } from "../../ends";
import { type Box, sideShare, BOX_SIDES, sidesOf, trimmed } from "./box";
import { INK, type Sketch } from "./ink";
import { piecesOf } from "./pieces";
import { gridFrom, isThin, type Tiles } from "./tiles";
import type { Widths } from "./widths";

/** A square grid that explains a picture. */
export interface GridFit extends Tiles {
  /** Whether it is a maze of cells, and whether its walls are narrower than those. */
  readonly lattice: boolean;
  readonly thin: boolean;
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
  return { ...tiles, lattice, thin: lattice && isThin(tiles), walled, doors, isMaze, ringed };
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
 * The box without a margin of the walls' own colour. On a side with a door, the floor reaches the outside of the
 * outer wall. Along any other runs a corridor, so the outside is one wall's width further out.
 */
export function withoutMargin(sketch: Sketch, outer: Box, { wall, corridor }: Widths): Box {
  const floor = trimmed(sketch, outer, (kind) => kind === INK);
  const box = { ...floor };
  for (const [side, inwards] of BOX_SIDES) {
    const depth = Math.abs(floor[side] - outer[side]);
    const hasDoor =
      sideShare(sketch, floor, side, (kind) => kind === INK) >
      Math.max(0.55, wall / (wall + corridor) + 0.05);
    if (!hasDoor) box[side] -= inwards * Math.min(depth, wall);
  }
  return sidesOf(floor)[0] > 0 ? box : outer;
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
