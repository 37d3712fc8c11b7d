import type { Level } from "../level/level";
import { starsAfterHints } from "../stars";
import type { FieldOfView } from "./field-of-view";
import type { Guide } from "./guide";
import type { Walk } from "./walk";

/** The parts of a won game that its stars and its debrief depend on. */
export interface WonGame {
  readonly level: Level;
  readonly walk: Walk;
  readonly guide: Guide;
  readonly fieldOfView: FieldOfView | undefined;
  readonly hints: number;
  readonly guidedSteps: number;
  readonly isAssisted: boolean;
}

export interface WrongTurn {
  /**
   * The tile where the player left the best way, then those that they walked until they were back on a best
   * way.
   */
  readonly tiles: readonly number[];
  readonly stepsLost: number;
}

/**
 * The efficiency that earns the second and the third star. Fog and the dark ask less, as the player must
 * explore.
 */
const STAR_EFFICIENCY = { maze: [0.6, 0.85], puzzle: [0.7, 0.95], unseen: [0.25, 0.5] };

function kindOf({ level, fieldOfView }: WonGame): keyof typeof STAR_EFFICIENCY {
  if (fieldOfView) return "unseen";
  return level.mechanics.length > 0 ? "puzzle" : "maze";
}

/**
 * Divides par by the steps taken. Undone steps are free in a puzzle, because trying moves is how it is
 * solved.
 */
export function efficiencyOf(game: WonGame): number {
  const { walk, guide } = game;
  return guide.par / (walk.steps + (kindOf(game) === "puzzle" ? 0 : walk.undoneSteps));
}

/** A win earns from 1 to 3 stars, but none if the computer walked. */
export function starsOf(game: WonGame): number {
  if (game.isAssisted) return 0;
  const earned = 1 + STAR_EFFICIENCY[kindOf(game)].filter((least) => efficiencyOf(game) >= least).length;
  // A hint that stays on for most of the way is worth more than a glance.
  return starsAfterHints(earned, game.hints + Number(game.guidedSteps > game.guide.par / 2));
}

/** The most steps that still earn three stars. */
export function stepsForThreeStars(game: WonGame): number {
  return Math.floor(game.guide.par / STAR_EFFICIENCY[kindOf(game)][1]);
}

/** The longest stretch of the walk in which the player came no nearer to winning than they had been. */
export function costliestTurnOf({ walk, guide }: WonGame): WrongTurn | undefined {
  const { states, footstepCounts, trail } = walk;
  let costliest = { first: 0, stepsLost: 0 };
  let nearest = { step: 0, movesLeft: guide.par };
  for (let step = 1; step < states.length; step++) {
    const movesLeft = guide.movesLeft(states[step]) ?? Infinity;
    if (movesLeft >= nearest.movesLeft) continue;
    const stepsLost = step - 1 - nearest.step;
    if (stepsLost > costliest.stepsLost) costliest = { first: nearest.step, stepsLost };
    nearest = { step, movesLeft };
  }
  const { first, stepsLost } = costliest;
  if (stepsLost === 0) return undefined;
  return {
    tiles: trail.footsteps.slice(footstepCounts[first] - 1, footstepCounts[first + stepsLost]),
    stepsLost,
  };
}
