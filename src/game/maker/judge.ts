import { type Point, pointOf } from "../../core/grid";
import { buildLevel, rowsOfLevel } from "../level/build";
import type { Level } from "../level/level";
import { MECHANICS, type RuleName } from "../level/mechanics";
import { WATER } from "../level/mechanics/bridges";
import { DIVIDER } from "../level/mechanics/floors";
import { LevelSolver, TooManyStatesError } from "../level/solver";
import { replay, startOf, tilesCrossed } from "../level/step";
import type { Draft } from "./draft";
import { greedyMoveCount, surprisesIn } from "./greedy";

/** A level with more states is thrown away, so that a hint in a made level is always quick. */
const MOST_STATES = 4000;
/** A greedy player who needs more than this many times par has simply failed. */
const MOST_GREEDY_RATIO = 1.5;
/**
 * A surprise is a turn away from the move that looks best. Past this many moves for each, length lowers
 * the score.
 */
const MOVES_PER_SURPRISE = 25;

/** A draft that can be won. */
export interface Candidate {
  readonly draft: Draft;
  readonly level: Level;
  readonly par: number;
  /** The tiles that a shortest solution crosses. */
  readonly route: readonly Point[];
  /** Higher for a better puzzle. */
  readonly score: number;
  readonly defeatsGreedyPlayer: boolean;
}

/** Solves drafts and scores them as puzzles. */
export class Judge {
  /** Tiles and states looked at so far: a measure of time that is the same on every machine. */
  work = 0;

  /** Solves and scores a draft. It returns undefined if the draft cannot be won, or has too many states. */
  consider(draft: Draft): Candidate | undefined {
    const level = buildLevel(draft.rows);
    const moves = this.solve(level);
    if (!Array.isArray(moves)) return undefined;
    const par = moves.length;
    const solution = replay(level, startOf(level), moves);
    const surprises = surprisesIn(level, solution);
    const greedyRatio = Math.min(MOST_GREEDY_RATIO, greedyMoveCount(level, par * MOST_GREEDY_RATIO) / par);
    const playerEvents = solution.flatMap(({ events }) => events).filter(({ kind }) => kind !== "minotaur");
    const thingsUsed = new Set(
      playerEvents.map(({ tile }) => tile).filter((tile) => !" _".includes(level.symbols[tile])),
    ).size;
    // Each slide ends in a decision, so it is worth several steps along a corridor.
    const slides = solution.filter(({ events }) => events[1]?.kind === "slide").length;
    const lengthScore = Math.min(par, 2 * MOVES_PER_SURPRISE * (surprises + 1) - par) + 5 * slides;
    this.work += level.tiles.length;
    return {
      draft,
      level,
      par,
      route: solution.flatMap(tilesCrossed).map((tile) => pointOf(level, tile)),
      score: 8 * surprises + 6 * thingsUsed + 40 * greedyRatio + lengthScore / 2,
      defeatsGreedyPlayer: greedyRatio > 1,
    };
  }

  /** Whether the level has another par, or no way at all, once the rule's things are bare floor. */
  matters(rule: RuleName, { level, par }: Pick<Candidate, "level" | "par">): boolean {
    // The dark changes what the player knows, which no solver can measure.
    if (rule === "dark") return true;
    const isRemoved = (symbol: string): boolean =>
      MECHANICS[rule].symbols.includes(symbol) && symbol !== WATER && symbol !== DIVIDER;
    const rows = rowsOfLevel(level).map((row) =>
      Array.from(row, (symbol) => (isRemoved(symbol) ? " " : symbol)),
    );
    const moves = this.solve(buildLevel(rows));
    return moves !== "too many states" && moves?.length !== par;
  }

  private solve(level: Level): number[] | undefined | "too many states" {
    let solver: LevelSolver | undefined;
    try {
      solver = new LevelSolver(level);
      return solver.solve(startOf(level), MOST_STATES);
    } catch (error) {
      if (error instanceof TooManyStatesError) return "too many states";
      throw error;
    } finally {
      this.work += level.tiles.length + (solver?.expanded ?? 0);
    }
  }
}
