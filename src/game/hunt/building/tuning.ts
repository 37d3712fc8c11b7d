import type { Grade } from "../../../solve/grade";

/** How hard the traps make each room. */
export interface TrapTuning {
  /** The share of a room's tiles that hold traps. */
  readonly trapPercent: number;
  /** How many deductions, each resting on the last, it should take to cross a room. */
  readonly depth: number;
  /** How many of them should need two numbers at once. With 0, no tile of the level does. */
  readonly pairs: number;
  /** How many layouts of a room are tried for each trap in it. More tries come closer to the aims above. */
  readonly triesPerTrap: number;
}

/** What a difficulty means. Codes depend on every number here. */
export interface Tuning extends TrapTuning {
  /** The size in cells when none is given. */
  readonly width: number;
  readonly height: number;
  /** Whether a tool that leads only to gold may lie under cover. */
  readonly buriesTools: boolean;
}

export const TUNINGS: Record<Grade, Tuning> = {
  easy: { width: 15, height: 8, trapPercent: 11, depth: 2, pairs: 0, triesPerTrap: 6, buriesTools: false },
  medium: { width: 19, height: 10, trapPercent: 16, depth: 5, pairs: 0, triesPerTrap: 6, buriesTools: true },
  hard: { width: 22, height: 11, trapPercent: 18, depth: 6, pairs: 1, triesPerTrap: 6, buriesTools: true },
  expert: { width: 26, height: 13, trapPercent: 21, depth: 8, pairs: 2, triesPerTrap: 6, buriesTools: true },
};
