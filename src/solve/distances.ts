import { FLOOR, type Grid } from "../core/grid";

/** By tile, the steps in four directions to the nearest of `sources`; -1 where there is no way. */
export function distancesFrom({ tiles, stride }: Grid, sources: readonly number[]): Int32Array {
  const distances = new Int32Array(tiles.length).fill(-1);
  const steps = [-stride, 1, stride, -1];
  for (const source of sources) distances[source] = 0;
  for (let front = sources, distance = 1; front.length > 0; distance++) {
    const reached: number[] = [];
    for (const tile of front) {
      for (let side = 0; side < 4; side++) {
        const next = tile + steps[side];
        if (tiles[next] !== FLOOR || distances[next] >= 0) continue;
        distances[next] = distance;
        reached.push(next);
      }
    }
    front = reached;
  }
  return distances;
}
