import type { Grid, Point } from "../core/grid";
import type { HeuristicName } from "./names";

/** Told of each step of a search as it happens. */
export interface SearchObserver {
  /** `tile` joins the open list. It may do so again, by another way, until it is expanded. */
  open(tile: number): void;
  /** `tile` is expanded, at cost `g` from the start and an estimated `h` from the goal. The goal never is. */
  expand(tile: number, g: number, h: number): void;
}

/** What every search is given. */
export interface Search {
  readonly grid: Grid;
  /** What to add to a tile to move in each direction. */
  readonly steps: Int32Array;
  /** See marks.ts. */
  readonly marks: Uint8Array;
  readonly start: number;
  readonly goals: readonly Point[];
  readonly diagonal: boolean;
  readonly heuristic?: HeuristicName;
  /** Whether tiles are expanded in an order that reaches each by a shortest way. */
  readonly optimal: boolean;
  readonly observer?: SearchObserver;
}

export interface Outcome {
  /** From start to goal; empty if there is no way. */
  readonly route: Int32Array;
  readonly expanded: number;
}

/**
 * The tiles that wait to be expanded. The order in which it gives them back is all that sets
 * one best-first search apart from another. A tile may wait twice, reached from two sides.
 */
export interface OpenList {
  /** Adds the neighbours of the tile last taken, which `moves` names by one bit a direction. */
  add(tile: number, moves: number, heading: number): void;
  /** `tile << 3 | heading`, the heading being the direction of the step onto it; -1 when empty. */
  take(): number;
  /** For a list that skips tiles: marks the heading of each on the way to the one last taken. */
  markHeadings?(): void;
}
