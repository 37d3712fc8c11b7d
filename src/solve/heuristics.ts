import type { Point } from "../core/grid";
import type { HeuristicName } from "./names";
import { DIAGONAL_LENGTH, type Terrain } from "./terrain";

/** Estimates the length of a way that goes `across` columns and `down` rows. */
type Distance = (across: number, down: number) => number;

/** The length of a way in four directions that meets no wall. */
export function manhattan(across: number, down: number): number {
  return Math.abs(across) + Math.abs(down);
}

/** The length of a way in eight directions that meets no wall. */
export function octile(across: number, down: number): number {
  const columns = Math.abs(across);
  const rows = Math.abs(down);
  return columns + rows - DIAGONAL_SAVING * (columns < rows ? columns : rows);
}

const DIAGONAL_SAVING = 2 - DIAGONAL_LENGTH;

const DISTANCES: Record<HeuristicName, Distance> = {
  manhattan,
  octile,
  euclidean: (across, down) => Math.sqrt(across * across + down * down),
  squared: (across, down) => across * across + down * down,
};

/** The heuristic that is exact where there are no walls, and is therefore the default. */
export function exactHeuristicFor(diagonal: boolean): HeuristicName {
  return diagonal ? "octile" : "manhattan";
}

/** Only a heuristic that never overestimates leads A* to the cheapest route. */
export function neverOverestimates(name: HeuristicName, diagonal: boolean): boolean {
  return name !== "squared" && !(diagonal && name === "manhattan");
}

/** The h of a search: an estimate of the cost from a node to the nearest goal. */
export interface Heuristic {
  estimate(node: number): number;
}

export const NO_HEURISTIC: Heuristic = { estimate: () => 0 };

export function heuristicFor(
  name: HeuristicName | undefined,
  terrain: Terrain,
  goals: readonly Point[],
): Heuristic {
  return name
    ? new DistanceHeuristic(DISTANCES[name], terrain.grid.stride, terrain.cheapest, goals)
    : NO_HEURISTIC;
}

/**
 * Measures to the rectangle round all the goals, which takes no longer for a thousand goals than for
 * one. It supposes that the whole way is of the cheapest ground.
 */
class DistanceHeuristic implements Heuristic {
  private readonly left: number;
  private readonly right: number;
  private readonly top: number;
  private readonly bottom: number;

  constructor(
    private readonly distance: Distance,
    private readonly stride: number,
    private readonly cheapest: number,
    goals: readonly Point[],
  ) {
    this.left = this.right = goals[0][0];
    this.top = this.bottom = goals[0][1];
    for (const [x, y] of goals) {
      this.left = Math.min(this.left, x);
      this.right = Math.max(this.right, x);
      this.top = Math.min(this.top, y);
      this.bottom = Math.max(this.bottom, y);
    }
  }

  estimate(tile: number): number {
    const x = (tile % this.stride) - 1;
    const y = ((tile / this.stride) | 0) - 1;
    const across = Math.max(this.left - x, x - this.right, 0);
    const down = Math.max(this.top - y, y - this.bottom, 0);
    return this.cheapest * this.distance(across, down);
  }
}
