import type { Point } from "../core/grid";
import type { Heuristic } from "./heuristics";
import type { Marks } from "./marks";
import type { HeuristicName, SolverName } from "./names";

/**
 * Hears of each step of a search as it happens. `g` is the cost from the start, `h` the estimate of the
 * rest, and `f` what the search orders its open list by, which for A* is g + h.
 */
export interface SearchObserver {
  /** `tile` joins the open list. It may do so again, by another way, until it is expanded. */
  open?(tile: number, g: number, h: number, f: number): void;
  /** `tile` leaves the open list, is closed, and has its neighbours opened. The goal never is. */
  expand?(tile: number, g: number, h: number, f: number): void;
}

/** Which search to run. */
export interface Method {
  readonly algo: SolverName;
  /** It is undefined for a search that uses none. */
  readonly heuristic: HeuristicName | undefined;
  /** Whether this search and heuristic promise the cheapest route on this terrain. */
  readonly optimal: boolean;
  readonly observer: SearchObserver | undefined;
}

export interface Query {
  readonly start: Point;
  /** There is at least one. The route ends at the first that leaves the open list. */
  readonly goals: readonly Point[];
}

/** What one run of a search works with. Its nodes are tiles or cells. At first only the goals are marked. */
export interface Search {
  readonly method: Method;
  readonly start: number;
  readonly heuristic: Heuristic;
  readonly marks: Marks;
  /** How many nodes have had their neighbours looked at. */
  expanded: number;
}

/** What a search returns in place of a goal when it has run out of nodes. */
export const NOT_FOUND = -1;

export interface Outcome {
  /** The tiles from the start to a goal, or none if there is no way. */
  readonly route: Int32Array;
  readonly expanded: number;
}
