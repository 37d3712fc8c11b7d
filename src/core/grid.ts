import { MazeError } from "./errors";
import { LIMITS } from "./limits";
import { grouped } from "./words";

export const WALL = 0;
export const FLOOR = 1;

/** Column, then row, from 0 at the top left. */
export type Point = readonly [x: number, y: number];

/** Bytes serve where every cost is a whole number up to 255, and take an eighth of the memory. */
export type Costs = Uint8Array | Float64Array;

/**
 * A rectangle of wall and floor tiles. A *tile* in the code is an index into `tiles`, which has
 * an extra ring of wall round the rectangle so that inner loops need no bounds checks.
 */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** What to add to a tile to get the one below it. */
  readonly stride: number;
  readonly tiles: Uint8Array;
  /**
   * The cost of stepping onto each tile, indexed like `tiles`. It is above 0 for every floor tile, and
   * means nothing for a wall. Without it, every step costs 1.
   */
  readonly costs?: Costs;
}

export function checkGridSize(width: number, height: number): void {
  if (width * height > LIMITS.tiles || Math.max(width, height) > LIMITS.sideInTiles) {
    throw new MazeError(
      `A maze of ${width}x${height} tiles is too large. ` +
        `The limit is ${grouped(LIMITS.tiles)} tiles (5000x5000 cells), and ${grouped(LIMITS.sideInTiles)} a side.`,
      "TOO_LARGE",
    );
  }
}

/** Returns a grid that is all wall. It refuses a size past the limits before it allocates. */
export function createGrid(width: number, height: number): Grid {
  checkGridSize(width, height);
  const stride = width + 2;
  return { width, height, stride, tiles: new Uint8Array(stride * (height + 2)) };
}

export function tileAt(grid: Grid, x: number, y: number): number {
  return (y + 1) * grid.stride + x + 1;
}

export function columnOf(grid: Grid, tile: number): number {
  return (tile % grid.stride) - 1;
}

export function rowOf(grid: Grid, tile: number): number {
  return ((tile / grid.stride) | 0) - 1;
}

export function pointOf(grid: Grid, tile: number): Point {
  return [columnOf(grid, tile), rowOf(grid, tile)];
}

/** Whether a tile of a generated maze is a cell, and not a wall or a post between cells. */
export function isCell(grid: Grid, tile: number): boolean {
  return columnOf(grid, tile) % 2 === 1 && rowOf(grid, tile) % 2 === 1;
}

export function contains(grid: Pick<Grid, "width" | "height">, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < grid.width && y < grid.height;
}

/** Whether a tile can be walked on. A place off the map cannot. */
export function isFloor(grid: Grid, x: number, y: number): boolean {
  return contains(grid, x, y) && grid.tiles[tileAt(grid, x, y)] === FLOOR;
}

/** The cost of stepping onto a tile. A wall's is Infinity. */
export function costAt({ tiles, costs }: Grid, tile: number): number {
  return tiles[tile] === WALL ? Infinity : (costs?.[tile] ?? 1);
}
