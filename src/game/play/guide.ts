import type { State } from "../level/level";

/** Knows the shortest way to win from wherever the player has got to. */
export interface Guide {
  /** The fewest moves that it knows to win from the start; Infinity if none do. */
  readonly par: number;
  /** It is false if the search was too large. A player may then find a way that is shorter than `par`. */
  readonly isParProven: boolean;
  /** The tiles that those moves cross, from the start. */
  readonly shortestRoute: ArrayLike<number> & Iterable<number>;
  /** The fewest moves that win: Infinity if none do, and undefined if it would take too long to tell. */
  movesLeft(state: State): number | undefined;
  /** The shortest way on from a state. The result is valid only until the next call. */
  hintFrom(state: State): Hint;
}

export interface Hint {
  /** The tiles to mark. */
  readonly tiles: ArrayLike<number>;
  /** The direction in which the way leaves a tile; undefined for a tile that is not marked. */
  directionAt(tile: number): number | undefined;
  /** Whether the way begins by waiting a turn. */
  readonly waits: boolean;
  /** Every move of the way; none if there is no way. */
  moves(): number[];
}
