import { sidesWith } from "../../core/directions";
import { FLOOR, type Grid, type Point, pointOf, tileAt, WALL } from "../../core/grid";

/** An entrance and an exit may lead to the outside of a shape. */
const MOST_DOORS = 2;
const ALL_SIDES = 0b1111;

/** Whether a grid is cells with walls between them, and so can be drawn with thin walls. */
export function isLattice(grid: Grid): boolean {
  const { width, height, stride, tiles } = grid;
  // Thin walls would squeeze the tiles between cells, and hide their terrain.
  if (grid.costs) return false;
  if (width % 2 === 0 || height % 2 === 0 || width < 3 || height < 3) return false;
  // A post is a tile at even coordinates. A door is an opening with no cell on one side of it.
  let doors = 0;
  let openPosts = 0;
  for (let y = 0; y < height; y += 2) {
    for (let x = 0, post = tileAt(grid, 0, y); x < width; x += 2, post += 2) {
      if (tiles[post] === FLOOR) {
        if (sidesWith(tiles, post, 1, stride, FLOOR) !== ALL_SIDES) return false;
        openPosts++;
      }
      const rightCells = tiles[post + 1 - stride] + tiles[post + 1 + stride];
      const lowerCells = tiles[post + stride - 1] + tiles[post + stride + 1];
      if (y > 0 && y < height - 1) doors += tiles[post + 1] * (2 - rightCells);
      if (x > 0 && x < width - 1) doors += tiles[post + stride] * (2 - lowerCells);
    }
  }
  // About a quarter of the tiles are posts, and a map with half of them open is mostly open ground.
  return doors <= MOST_DOORS && openPosts * 8 < width * height;
}

/**
 * Indexed by tile: 1 for each wall that a picture shows. Thin walls stand only beside a cell,
 * which leaves the solid outside of a shaped maze blank.
 */
export function visibleWalls(grid: Grid, thin: boolean): Uint8Array {
  const { width, height, stride, tiles } = grid;
  const shown = new Uint8Array(tiles.length);
  for (let y = 0; y < height; y++) {
    // The cells that touch a tile lie one step away along each axis on which its coordinate is even.
    const down = y % 2 === 0 ? stride : 0;
    for (let x = 0, tile = tileAt(grid, 0, y); x < width; x++, tile++) {
      const across = 1 - (x & 1);
      const besideCell =
        tiles[tile - down - across] |
        tiles[tile - down + across] |
        tiles[tile + down - across] |
        tiles[tile + down + across];
      shown[tile] = +(tiles[tile] === WALL) & (thin ? besideCell : 1);
    }
  }
  return shown;
}

/** A straight line from the centre of tile x,y, `right` or `down` tiles long. Both are 0 for a dot. */
export type DrawStroke = (x: number, y: number, right: number, down: number) => void;

/** Covers the tiles that are not 0 in `values` with one stroke for each run along a row. */
export function strokeRows(grid: Grid, values: Uint8Array, stroke: DrawStroke): void {
  for (let y = 0; y < grid.height; y++) {
    const row = tileAt(grid, 0, y);
    for (let x = 0; x < grid.width; x++) {
      if (!values[row + x]) continue;
      const from = x;
      while (x + 1 < grid.width && values[row + x + 1]) x++;
      stroke(from, y, x - from, 0);
    }
  }
}

/** Covers the walls with as few strokes as will do. */
export function strokeWalls(grid: Grid, thin: boolean, stroke: DrawStroke): void {
  const { stride } = grid;
  const shown = visibleWalls(grid, thin);
  if (!thin) return strokeRows(grid, shown, stroke);
  for (let y = 0; y < grid.height; y += 2) {
    for (let x = 0, post = tileAt(grid, 0, y); x < grid.width; x += 2, post += 2) {
      if (!shown[post]) continue;
      if (sidesWith(shown, post, 1, stride, 1) === 0) stroke(x, y, 0, 0);
      const right = lengthOfWall(shown, post, 1);
      if (right > 0) stroke(x, y, right, 0);
      const down = lengthOfWall(shown, post, stride);
      if (down > 0) stroke(x, y, 0, down);
    }
  }
}

/** How far the wall that begins at `post` runs, or 0 if none begins there. */
function lengthOfWall(shown: Uint8Array, post: number, step: number): number {
  if (shown[post - step]) return 0;
  let length = 0;
  while (shown[post + (length + 1) * step]) length++;
  return length;
}

/** A route's two ends and every tile where it turns. */
export function cornersOf(grid: Grid, route: Int32Array): Point[] {
  const corners: Point[] = [];
  for (let at = 0; at < route.length; at++) {
    const straight =
      at > 0 && at < route.length - 1 && route[at] - route[at - 1] === route[at + 1] - route[at];
    if (!straight) corners.push(pointOf(grid, route[at]));
  }
  return corners;
}
