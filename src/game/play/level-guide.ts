import { type Level, type State, WAIT } from "../level/level";
import { LevelSolver, TooManyStatesError } from "../level/solver";
import { replay, startStateOf, tilesCrossed } from "../level/step";
import type { Guide, Hint } from "./guide";

/** After every move the game asks if it can still be won. That search is kept short, so that no frame is late. */
const MOST_STATES_AFTER_A_MOVE = 10_000;

/** The guide for a level with rules, which asks the solver afresh for each state. */
export class LevelGuide implements Guide {
  readonly par: number;
  readonly isParProven = true;
  readonly shortestRoute: number[];
  private readonly solver: LevelSolver;
  private readonly knownMovesLeft = new WeakMap<State, number | undefined>();
  private latest: { readonly state: State; readonly hint: Hint } | undefined;

  constructor(
    private readonly level: Level,
    mostStates?: number,
  ) {
    const start = startStateOf(level);
    this.solver = new LevelSolver(level);
    const moves = this.solver.solve(start, mostStates);
    this.par = moves?.length ?? Infinity;
    this.shortestRoute = [start.tile, ...replay(level, start, moves ?? []).flatMap(tilesCrossed)];
  }

  movesLeft(state: State): number | undefined {
    if (!this.knownMovesLeft.has(state)) this.search(state, MOST_STATES_AFTER_A_MOVE);
    return this.knownMovesLeft.get(state);
  }

  hintFrom(state: State): Hint {
    if (state !== this.latest?.state)
      this.latest = { state, hint: hintOf(this.level, state, this.search(state)) };
    return this.latest.hint;
  }

  /**
   * Returns the moves that win, or none if there is no way or the search gave up. It fills in
   * `knownMovesLeft`.
   */
  private search(state: State, mostStates?: number): number[] {
    try {
      const moves = this.solver.solve(state, mostStates);
      this.knownMovesLeft.set(state, moves?.length ?? Infinity);
      return moves ?? [];
    } catch (error) {
      if (!(error instanceof TooManyStatesError)) throw error;
      this.knownMovesLeft.set(state, undefined);
      return [];
    }
  }
}

/** Arrows cannot show a wait or a way that crosses itself, so they stop short of the first of either. */
export function hintOf(level: Level, state: State, moves: number[]): Hint {
  const directions = new Map<number, number>();
  const outcomes = replay(level, state, moves);
  for (let at = 0; at < moves.length && moves[at] !== WAIT; at++) {
    const from = at === 0 ? state : outcomes[at - 1].state;
    const leaves = [from.tile, ...tilesCrossed(outcomes[at]).slice(0, -1)];
    if (leaves.some((tile) => directions.has(tile))) break;
    for (const tile of leaves) directions.set(tile, moves[at]);
  }
  return {
    tiles: [...directions.keys()],
    waits: moves[0] === WAIT,
    directionAt: (tile) => directions.get(tile),
    moves: () => moves,
  };
}
