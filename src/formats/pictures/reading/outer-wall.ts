import { sideStepsOf } from "../../../core/directions";
import { floodFill, unvisitedTiles } from "../../../core/flood-fill";
import { createGrid, FLOOR, type Grid, isFloor, type Point, pointOf, tileAt, WALL } from "../../../core/grid";
import type { Drawing } from "./drawing";
import { INK } from "./ink";
import { type Box, boxOf } from "./picture";

/** Fewer bare posts than this on the rim are wide doors, not the outside of a shape. */
const LEAST_BARE_POSTS = 4;

/** The outermost positions of a box, clockwise. */
export function rimOf({ left, top, right, bottom }: Box): Point[] {
  const rim: Point[] = [];
  for (let x = left; x < right; x++) rim.push([x, top]);
  for (let y = top + 1; y < bottom; y++) rim.push([right - 1, y]);
  for (let x = right - 2; x >= left; x--) rim.push([x, bottom - 1]);
  for (let y = bottom - 2; y > top; y--) rim.push([left, y]);
  return rim;
}

/** The share of a box's outermost pixels that are not ink. */
export function openShareOf({ width, kinds }: Drawing, box: Box): number {
  const rim = rimOf(box);
  return rim.filter(([x, y]) => kinds[y * width + x] !== INK).length / rim.length;
}

/** The first tile of each gap in the rim of a box, and the share of that rim which is floor. */
export function openingsOf(grid: Grid, box: Box): { doors: Point[]; share: number } {
  const rim = rimOf(box);
  const open = rim.map(([x, y]) => isFloor(grid, x, y));
  const doors = rim.filter((_, at) => open[at] && !open.at(at - 1));
  return { doors, share: open.filter(Boolean).length / rim.length };
}

/** Whether the outermost floor makes a ring with at most two breaks, as the outer wall of a maze does. */
export function isRinged(grid: Grid): boolean {
  const [left, top] = pointOf(grid, grid.tiles.indexOf(FLOOR));
  const [right, bottom] = pointOf(grid, grid.tiles.lastIndexOf(FLOOR));
  const { doors, share } = openingsOf(grid, { left, top, right: right + 1, bottom: bottom + 1 });
  return doors.length <= 2 && share > 0.85;
}

/** The tiles of each stretch of floor that is cut off from the others, largest first. */
export function floorPiecesOf(grid: Grid): number[][] {
  const unvisited = grid.tiles.slice();
  const pieces = Array.from(unvisitedTiles(unvisited), (first) => {
    const piece: number[] = [];
    floodFill(unvisited, sideStepsOf(grid), [first], (tile) => piece.push(tile));
    return piece;
  });
  return pieces.sort((one, other) => other.length - one.length);
}

/**
 * The maze inside a margin of the walls' own colour, if a box has one. On a side with a door, the floor
 * reaches the outside of the outer wall. On any other, that lies one wall's thickness further out.
 */
export function boxInDarkMargin(drawing: Drawing, box: Box): Box | undefined {
  const openShare = (part: Box): number => openShareOf(drawing, part);
  if (openShare(box) > 0) return undefined;
  const floor = { ...box };
  const sides = (): Box[] => [
    { ...floor, right: floor.left + 1 },
    { ...floor, bottom: floor.top + 1 },
    { ...floor, left: floor.right - 1 },
    { ...floor, top: floor.bottom - 1 },
  ];
  const edges = ["left", "top", "right", "bottom"] as const;
  const inwards = [1, 1, -1, -1];
  for (const [side, edge] of edges.entries()) {
    while (openShare(sides()[side]) === 0) {
      floor[edge] += inwards[side];
      if (floor.left >= floor.right) return undefined;
    }
  }
  const shares = sides().map(openShare);
  for (const [side, edge] of edges.entries()) {
    const depth = Math.min(drawing.widths[side % 2].wall, Math.abs(floor[edge] - box[edge]));
    if (shares[side] > 0.45) floor[edge] -= inwards[side] * depth;
  }
  return floor;
}

/** A grid of the tiles that `floorAt` picks from another. */
export function gridFrom(width: number, height: number, floorAt: (x: number, y: number) => boolean): Grid {
  const grid = createGrid(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) grid.tiles[tileAt(grid, x, y)] = floorAt(x, y) ? FLOOR : WALL;
  }
  return grid;
}

/**
 * Makes wall of the blank paper round a shaped maze with thin walls, so that no route goes round the
 * outside. Each cell of a maze has a post at every corner, so a cell beside a bare post that can be
 * reached from the rim is outside. Returns the shape's doors, or nothing if the maze is a rectangle.
 */
export function fillOutside(grid: Grid): Point[] | undefined {
  const { tiles, stride } = grid;
  const isPost = (point: Point): boolean => point[0] % 2 === 0 && point[1] % 2 === 0;
  const barePosts = rimOf(boxOf(grid)).filter((point) => isPost(point) && isFloor(grid, ...point));
  if (barePosts.length < LEAST_BARE_POSTS) return undefined;
  const alongLines = gridFrom(grid.width, grid.height, (x, y) => (x * y) % 2 === 0 && isFloor(grid, x, y));
  const sources = barePosts.map((point) => tileAt(grid, ...point));
  floodFill(alongLines.tiles, sideStepsOf(grid), sources, (tile) => {
    if (!isPost(pointOf(grid, tile))) return;
    for (const row of [tile - stride, tile, tile + stride]) tiles.fill(WALL, row - 1, row + 2);
  });
  // The notches and holes of a shape are cut off from the maze. A larger piece is part of a maze with no route.
  const [largest = [], ...others] = floorPiecesOf(grid);
  const isPocket = (piece: number[]): boolean =>
    piece.length < largest.length / 20 || piece.some((tile) => isPost(pointOf(grid, tile)));
  for (const tile of others.filter(isPocket).flat()) tiles[tile] = WALL;
  const isDoor = ([x, y]: Point): boolean =>
    (x + y) % 2 === 1 && isFloor(grid, x - (y % 2), y - (x % 2)) !== isFloor(grid, x + (y % 2), y + (x % 2));
  return Array.from(unvisitedTiles(tiles), (tile) => pointOf(grid, tile)).filter(isDoor);
}
