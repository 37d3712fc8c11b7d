import { SIDE_COUNT, sidesWith } from "../../../core/directions";
import { FLOOR, type Grid, type Point, pointOf, tileAt, WALL } from "../../../core/grid";
import { rimOf, wholeOf } from "./picture";
import { takePiece } from "./pieces";

/** Fewer bare posts than this on the rim are wide doors, not the outside of a shape. */
const LEAST_BARE_POSTS = 4;

/**
 * Makes wall of the blank paper round a shaped maze with thin walls, so that no route goes round
 * the outside, and returns the shape's doors. Each cell of a maze has a post at every corner:
 * a cell beside a bare post that can be reached from the rim is outside.
 */
export function fillOutside(grid: Grid): Point[] {
  const { tiles, stride } = grid;
  const posts = rimOf(wholeOf(grid))
    .filter(([x, y]) => x % 2 === 0 && y % 2 === 0)
    .map(([x, y]) => tileAt(grid, x, y))
    .filter((post) => tiles[post] === FLOOR);
  if (posts.length < LEAST_BARE_POSTS) return [];

  for (const post of posts) tiles[post] = WALL;
  for (const post of posts) {
    for (const step of [1, -1, stride, -stride]) {
      if (tiles[post + step] !== FLOOR || tiles[post + 2 * step] !== FLOOR) continue;
      tiles[post + 2 * step] = WALL;
      posts.push(post + 2 * step);
    }
  }
  for (const post of posts) {
    for (const row of [post - stride, post, post + stride]) tiles.fill(WALL, row - 1, row + 2);
  }
  return fillPockets(grid)
    .filter((tile) => isDoor(grid, tile))
    .sort((one, other) => one - other)
    .map((tile) => pointOf(grid, tile));
}

/** Fills the notches and holes of a shape, which are cut off from the maze, and returns the floor that is left. */
function fillPockets(grid: Grid): number[] {
  const left = grid.tiles.slice();
  const pieces: number[][] = [];
  for (let tile = left.indexOf(FLOOR); tile >= 0; tile = left.indexOf(FLOOR, tile)) {
    pieces.push(takePiece(left, grid.stride, tile));
  }
  const most = pieces.reduce((size, piece) => Math.max(size, piece.length), 0);
  const isPost = (tile: number): boolean => pointOf(grid, tile).every((at) => at % 2 === 0);
  // Any other piece is part of a maze that has no route.
  const isPocket = (piece: number[]): boolean =>
    piece.length < most / 20 || (piece.length < most && piece.some(isPost));
  for (const tile of pieces.filter(isPocket).flat()) grid.tiles[tile] = WALL;
  return pieces.flat().filter((tile) => grid.tiles[tile] === FLOOR);
}

/** A gap between two posts, with a cell on one side only. */
function isDoor(grid: Grid, tile: number): boolean {
  const [x, y] = pointOf(grid, tile);
  return (x + y) % 2 === 1 && SIDE_COUNT[sidesWith(grid.tiles, tile, 1, grid.stride, FLOOR)] === 1;
}
