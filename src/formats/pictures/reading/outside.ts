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
  return keepLargestPiece(grid)
    .filter((tile) => isDoor(grid, tile))
    .sort((one, other) => one - other)
    .map((tile) => pointOf(grid, tile));
}

/** A notch or a hole in the shape may have all its posts, but it is cut off from the maze. */
function keepLargestPiece(grid: Grid): number[] {
  const left = grid.tiles.slice();
  let largest: number[] = [];
  for (let tile = left.indexOf(FLOOR); tile >= 0; tile = left.indexOf(FLOOR, tile)) {
    const piece = takePiece(left, grid.stride, tile);
    const smaller = piece.length > largest.length ? largest : piece;
    if (smaller !== piece) largest = piece;
    for (const lost of smaller) grid.tiles[lost] = WALL;
  }
  return largest;
}

/** A gap between two posts, with a cell on one side only. */
function isDoor(grid: Grid, tile: number): boolean {
  const [x, y] = pointOf(grid, tile);
  return (x + y) % 2 === 1 && SIDE_COUNT[sidesWith(grid.tiles, tile, 1, grid.stride, FLOOR)] === 1;
}
