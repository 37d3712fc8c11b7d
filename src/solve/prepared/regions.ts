import { sideStepsOf } from "../../core/directions";
import { floodFill, unvisitedTiles } from "../../core/flood-fill";
import type { Grid } from "../../core/grid";

/**
 * Numbers the connected pieces of floor from 1, and gives each tile the number of its piece; a wall has 0.
 * A diagonal never cuts a corner, so the pieces are the same in four directions and in eight.
 */
export function regionsOf(grid: Grid): Int32Array {
  const regions = new Int32Array(grid.tiles.length);
  const unvisited = grid.tiles.slice();
  const steps = sideStepsOf(grid);
  let region = 0;
  const label = (tile: number): void => void (regions[tile] = region);
  for (const first of unvisitedTiles(unvisited)) {
    region++;
    floodFill(unvisited, steps, [first], label);
  }
  return regions;
}
