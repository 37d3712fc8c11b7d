import { starsAfterHints } from "../stars";
import type { Fog } from "./fog";
import type { Guide } from "./guide";
import type { Walk } from "./walk";

/** What the debrief needs to know of a game. */
interface Played {
  readonly walk: Walk;
  readonly guide: Guide;
  readonly fog: Fog | undefined;
  readonly shortest: number;
  readonly hints: number;
  readonly guidedSteps: number;
  readonly isAssisted: boolean;
}

export interface WrongTurn {
  /** The tile where the player turned away from the exit, then the tiles walked until that was made good. */
  readonly tiles: readonly number[];
  readonly stepsLost: number;
}

export interface Debrief {
  /** The shortest route as a share of the steps taken, undone ones included. */
  readonly efficiency: number;
  /** 1 to 3; none for a walk by the computer. */
  readonly stars: number;
  readonly costliestTurn: WrongTurn | undefined;
}

/** The efficiency that earns the second and the third star. Nobody finds the way in fog without exploring. */
const STAR_EFFICIENCY = { clear: [0.6, 0.85], fog: [0.25, 0.5] };

export function debriefOf(game: Played): Debrief {
  const { walk, shortest, hints, guidedSteps, isAssisted, fog, guide } = game;
  const efficiency = shortest / (walk.steps + walk.undoneSteps);
  const earned = 1 + STAR_EFFICIENCY[fog ? "fog" : "clear"].filter((bar) => efficiency >= bar).length;
  // A hint that stays on for most of the way is worth more than a glance.
  const help = hints + Number(guidedSteps > shortest / 2);
  return {
    efficiency,
    stars: isAssisted ? 0 : starsAfterHints(earned, help),
    costliestTurn: costliestTurn(walk.footsteps(), guide.distances),
  };
}

function costliestTurn(footsteps: number[], distances: Int32Array): WrongTurn | undefined {
  let [first, stepsLost] = [0, 0];
  let turnedAt = 0;
  for (let step = 1; step < footsteps.length; step++) {
    if (distances[footsteps[step]] >= distances[footsteps[turnedAt]]) continue;
    const lost = step - 1 - turnedAt;
    if (lost > stepsLost) [first, stepsLost] = [turnedAt, lost];
    turnedAt = step;
  }
  return stepsLost > 0 ? { tiles: footsteps.slice(first, first + stepsLost + 1), stepsLost } : undefined;
}
