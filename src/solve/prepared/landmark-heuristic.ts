import { type Grid, type Point, tileAt } from "../../core/grid";
import type { Heuristic } from "../heuristics";
import type { Landmarks } from "./landmarks";

/** Improves on a plain heuristic with landmarks that know the cost from every tile. The goals must be within reach. */
export class LandmarkHeuristic implements Heuristic {
  /** For each landmark, the most that it costs to get there from a goal. */
  private readonly fromGoals: Float64Array;

  constructor(
    private readonly landmarks: Landmarks,
    private readonly plain: Heuristic,
    grid: Grid,
    goals: readonly Point[],
  ) {
    const { count, costs } = landmarks;
    this.fromGoals = new Float64Array(count).map((_, landmark) =>
      goals.reduce((most, goal) => Math.max(most, costs[tileAt(grid, ...goal) * count + landmark]), 0),
    );
  }

  estimate(tile: number): number {
    const { count, costs } = this.landmarks;
    const first = tile * count;
    let h = this.plain.estimate(tile);
    // A way may cost more than the way back, so only a landmark that lies beyond the goal gives a bound.
    for (let landmark = 0; landmark < count; landmark++) {
      const bound = costs[first + landmark] - this.fromGoals[landmark];
      if (bound > h) h = bound;
    }
    return h;
  }
}
