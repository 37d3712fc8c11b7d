import type { Grid } from "../core/grid";
import type { Estimate } from "./heuristics";

/** Told of each step of a search as it happens. */
export interface SearchObserver {
  /** `tile` joins the open list. It may do so again, by another way, until it is expanded. */
  open(tile: number): void;
  /** `tile` is expanded, at cost `g` from the start and an estimated `h` from the goal. The goal never is. */
  expand(tile: number, g: number, h: number): void;
}

/** Bits of a tile's mark, beside FLOOR. */
export const GOAL = 2;
export const CLOSED = 4;

/** What every search is given. */
export interface Search {
  readonly grid: Grid;
  /** The search's own copy of the tiles, with the goals marked. It marks what it expands as CLOSED. */
  readonly marks: Uint8Array;
  readonly start: number;
  readonly diagonal: boolean;
  readonly estimate: Estimate;
  readonly observer?: SearchObserver;
}

export interface Outcome {
  /** From start to goal; empty if there is no way. */
  readonly route: Int32Array;
  readonly expanded: number;
}
