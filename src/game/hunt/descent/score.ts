import type { Descent } from "./descent";

export const POINTS = { floor: 100, bottom: 500, life: 100, hint: -40 } as const;

/** The parts of a run's score, in points. Each piece of gold in hand is a point. */
export interface DescentScore {
  readonly gold: number;
  readonly floors: number;
  /** This and the points for lives are earned only by getting out of the last floor. */
  readonly bottom: number;
  readonly lives: number;
  readonly hints: number;
  readonly total: number;
}

export function scoreOf(descent: Descent, paidHints = 0): DescentScore {
  const isWon = descent.outcome === "won";
  const parts = {
    gold: descent.gold,
    floors: POINTS.floor * floorsCleared(descent),
    bottom: isWon ? POINTS.bottom : 0,
    lives: isWon ? POINTS.life * descent.hunt.lives : 0,
    hints: POINTS.hint * paidHints,
  };
  const sum = Object.values(parts).reduce((sum, points) => sum + points);
  return { ...parts, total: Math.max(0, sum) };
}

export function floorsCleared({ floors }: Descent): number {
  return floors.filter(({ hunt }) => hunt.outcome === "won").length;
}

/** Reaching the bottom earns a star, and each of these scores another. */
const STAR_SCORES = [4000, 5500];

export function starsOfDescent(descent: Descent, total: number): number {
  return descent.outcome === "won" ? 1 + STAR_SCORES.filter((score) => total >= score).length : 0;
}
