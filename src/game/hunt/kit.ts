import type { Tool } from "./tile-kinds";

export const HUNT_LIVES = 3;

/** What the player brings into a hunt. */
export interface Kit {
  readonly lives: number;
  readonly tools: Readonly<Record<Tool, number>>;
  readonly probes: number;
  /** How many lives a trap takes. */
  readonly trapDamage: number;
  /** How many traps will do no harm. */
  readonly shields: number;
  /** How many times a tool will survive being used. */
  readonly repairs: number;
}

export const STARTING_KIT: Kit = {
  lives: HUNT_LIVES,
  tools: { key: 0, sword: 0, pickaxe: 0 },
  probes: 0,
  trapDamage: 1,
  shields: 0,
  repairs: 0,
};
