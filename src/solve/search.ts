import type { Point } from "../core/grid";
import type { Heuristic } from "./heuristics";
import type { Marks } from "./marks";
import type { HeuristicName, SolverName } from "./names";
import type { Terrain } from "./terrain";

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
  /** There is at least one. The route ends at the first that the search expands. */
  readonly goals: readonly Point[];
}

/** Everything that one run of a search works with. The goals are marked, and nothing else is. */
export interface Search {
  readonly terrain: Terrain;
  readonly method: Method;
  readonly start: number;
  readonly goals: readonly Point[];
  readonly heuristic: Heuristic;
  readonly marks: Marks;
  expanded: number;
}

export interface Outcome {
  /** The tiles from the start to a goal, or none if there is no way. */
  readonly route: Int32Array;
  readonly expanded: number;
}
