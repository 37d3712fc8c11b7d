import type { Descent } from "./descent";

export const POINTS = { floor: 100, bottom: 500, life: 100, hint: -40 } as const;

/** The parts of a run's score, in points. Each piece of gold in hand is a point. */
export interface Score {
  readonly gold: number;
  readonly floors: number;
  /** This and the points for lives are earned only by getting out of the last floor. */
  readonly bottom: number;
  readonly lives: number;
  readonly hints: number;
  readonly total: number;
}

export function scoreOf(descent: Descent): Score {
  const isWon = descent.outcome === "won";
  const parts = {
    gold: descent.gold,
    floors: POINTS.floor * floorsCleared(descent),
    bottom: isWon ? POINTS.bottom : 0,
    lives: isWon ? POINTS.life * descent.hunt.lives : 0,
    hints: POINTS.hint * paidHints(descent),
  };
  return {
    ...parts,
    total: Math.max(
      0,
      Object.values(parts).reduce((sum, points) => sum + points),
    ),
  };
}

export function floorsCleared({ floors }: Descent): number {
  return floors.filter(({ hunt }) => hunt.outcome === "won").length;
}

export function paidHints({ floors }: Descent): number {
  return floors.reduce(
    (sum, { hintedTiles, freeHints }) => sum + Math.max(0, hintedTiles.size - freeHints),
    0,
  );
}
