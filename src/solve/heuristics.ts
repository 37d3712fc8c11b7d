import type { HeuristicName } from "./names";
import type { Search } from "./search";

/** √2 to 32 binary places. Sums of it are exact, so routes of equal length tie, in any order of steps. */
export const DIAGONAL_COST = Math.round(Math.SQRT2 * 2 ** 32) / 2 ** 32;

/** An estimate of the cost of going `across` columns and `down` rows, neither negative. */
export type Heuristic = (across: number, down: number) => number;

const HEURISTICS: Record<HeuristicName, Heuristic> = {
  manhattan: (across, down) => across + down,
  octile: (across, down) => across + down + (DIAGONAL_COST - 2) * Math.min(across, down),
  euclidean: (across, down) => Math.sqrt(across * across + down * down),
  squared: (across, down) => across * across + down * down,
};

/** A search without a heuristic estimates 0. */
export function heuristicOf(name?: HeuristicName): Heuristic {
  return name ? HEURISTICS[name] : blind;
}

const blind: Heuristic = () => 0;

/** Only a heuristic that never overestimates leads A* to a shortest route. */
export function neverOverestimates(name: HeuristicName, diagonal: boolean): boolean {
  return name !== "squared" && !(diagonal && name === "manhattan");
}

/** Estimates the way to the box round all goals, which costs the same for one goal as for a thousand. */
export class Estimate {
  private readonly heuristic: Heuristic;
  private readonly left: number;
  private readonly right: number;
  private readonly top: number;
  private readonly bottom: number;

  constructor({ heuristic, goals }: Search) {
    this.heuristic = heuristicOf(heuristic);
    [this.left, this.top] = [this.right, this.bottom] = goals[0];
    for (const [x, y] of goals) {
      this.left = Math.min(this.left, x);
      this.right = Math.max(this.right, x);
      this.top = Math.min(this.top, y);
      this.bottom = Math.max(this.bottom, y);
    }
  }

  from(x: number, y: number): number {
    return this.heuristic(
      Math.max(this.left - x, x - this.right, 0),
      Math.max(this.top - y, y - this.bottom, 0),
    );
  }
}
