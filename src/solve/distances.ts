import { sideStepsOf } from "../core/directions";
import { floodFill } from "../core/flood-fill";
import type { Grid } from "../core/grid";

/** For each tile, the steps in four directions to the nearest of `sources`, or -1 where there is no way. */
export function distancesFrom(grid: Grid, sources: readonly number[]): Int32Array {
  const distances = new Int32Array(grid.tiles.length).fill(-1);
  const unvisited = grid.tiles.slice();
  // A source counts even if it is a wall, such as a door that is still shut.
  for (const source of sources) unvisited[source] = 1;
  floodFill(unvisited, sideStepsOf(grid), sources, (tile, distance) => (distances[tile] = distance));
  return distances;
}
