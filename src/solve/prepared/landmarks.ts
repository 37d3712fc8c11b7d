// Landmarks (Goldberg and Harrelson) give A* an estimate that knows about walls and costs. If a place lies 90
// from a landmark and the goal lies 20 from it, then by the triangle inequality they are at least 70 apart.

/** The cost from every node of a graph to each of a few landmarks. */
export interface Landmarks {
  readonly count: number;
  /** The costs of one node lie together, starting at `node * count`. */
  readonly costs: Float64Array;
}

/**
 * Spreads `count` landmarks round the edge of every region at once, each as far as can be from those before it.
 * `regions` gives the region of each node, or 0 for none. `costsTo` measures from every node to the nearest target.
 */
export function placeLandmarks(
  count: number,
  regions: Int32Array,
  costsTo: (targets: number[]) => Float64Array,
): Landmarks {
  const costs = new Float64Array(regions.length * count);
  const remoteness = new Float64Array(regions.length);
  for (let landmark = 0; landmark < count; landmark++) {
    const toLandmark = costsTo(remotestOfEachRegion(regions, remoteness));
    for (let node = 0; node < regions.length; node++) {
      costs[node * count + landmark] = toLandmark[node];
      // With the square root, a node scores more for being far from all the landmarks than very far from some.
      remoteness[node] += Math.sqrt(toLandmark[node]);
    }
  }
  return { count, costs };
}

function remotestOfEachRegion(regions: Int32Array, remoteness: Float64Array): number[] {
  const remotest: (number | undefined)[] = [];
  for (let node = 0; node < regions.length; node++) {
    const region = regions[node];
    if (region === 0) continue;
    const rival = remotest[region];
    if (rival === undefined || remoteness[node] > remoteness[rival]) remotest[region] = node;
  }
  return remotest.filter((node) => node !== undefined);
}
