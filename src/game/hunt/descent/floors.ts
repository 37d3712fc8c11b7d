import type { TrapTuning } from "../building/tuning";

export const STAIRS = ["safe", "rich"] as const;
export type Stair = (typeof STAIRS)[number];

/** The specification of a floor. Saved descents depend on every number in this file. */
export interface FloorDesign extends TrapTuning {
  /** The size in cells. */
  readonly width: number;
  readonly height: number;
  /** How many rooms it should have. Only rooms hold traps, so this sets how long it takes. */
  readonly rooms: number;
  /** How many barriers stand on the way to the stairs. The floor holds a tool for each. */
  readonly guards: number;
  /** For each vault, the most chests that it may hold. The player must bring the tool that opens it. */
  readonly vaults: readonly number[];
  /** How many chests lie in each room. */
  readonly chests: number;
  readonly hasSpareTool: boolean;
  readonly hasMimics: boolean;
  readonly runesPerRoom: number;
  readonly mossPercent: number;
}

/** The floor on which each rule is first met. It stays from there down. */
export const FIRST_FLOOR_WITH = {
  numbers: 1,
  tools: 2,
  mimics: 3,
  pairs: 4,
  runes: 5,
  moss: 7,
  spikes: 9,
} as const;
export type Novelty = keyof typeof FIRST_FLOOR_WITH;

/**
 * There is one row for each floor, from the top down. `safe` and `rich` are its width, height and number of
 * rooms below each stair. The figures for the traps are those below the safe stair.
 */
const FLOORS = [
  { safe: [5, 3, 1], rich: [5, 3, 1], trapPercent: 11, depth: 3 },
  { safe: [10, 4, 2], rich: [14, 5, 3], trapPercent: 11, depth: 3 },
  { safe: [11, 4, 2], rich: [14, 5, 3], trapPercent: 13, depth: 4 },
  { safe: [12, 4, 2], rich: [14, 5, 3], trapPercent: 14, depth: 4 },
  { safe: [10, 5, 2], rich: [14, 5, 3], trapPercent: 15, depth: 4 },
  { safe: [11, 5, 2], rich: [13, 6, 3], trapPercent: 16, depth: 5 },
  { safe: [11, 5, 2], rich: [13, 6, 3], trapPercent: 16, depth: 5 },
  { safe: [12, 5, 2], rich: [13, 6, 3], trapPercent: 17, depth: 5 },
  { safe: [12, 5, 2], rich: [14, 6, 3], trapPercent: 17, depth: 5 },
  { safe: [14, 5, 3], rich: [14, 7, 3], trapPercent: 18, depth: 6 },
];

/** The one vault below a safe stair may be a hoard, so that the rich stair does not always pay more. */
const HOARD_CHESTS = 6;

export const LAST_FLOOR = FLOORS.length;

/** Floors are numbered from 1. */
export function designOf(floor: number, stair: Stair): FloorDesign {
  const has = (novelty: Novelty): boolean => floor >= FIRST_FLOOR_WITH[novelty];
  const { trapPercent, depth, [stair]: size } = FLOORS[floor - 1];
  const [width, height, rooms] = size;
  const safe: FloorDesign = {
    width,
    height,
    rooms,
    trapPercent,
    depth,
    pairs: has("pairs") ? 1 : 0,
    triesPerTrap: 20,
    guards: has("tools") ? 1 : 0,
    vaults: has("tools") ? [HOARD_CHESTS] : [],
    chests: floor === 1 ? 1 : 0,
    hasSpareTool: has("tools"),
    hasMimics: has("mimics"),
    runesPerRoom: has("runes") ? 3 : 0,
    mossPercent: has("moss") ? 15 : 0,
  };
  if (stair === "safe") return safe;
  return {
    ...safe,
    trapPercent: trapPercent + 4,
    depth: depth + 2,
    pairs: 2 * safe.pairs,
    guards: 2,
    vaults: [3, 3],
    chests: 1,
    hasSpareTool: false,
  };
}

export function noveltyOf(floor: number): Novelty | undefined {
  return (Object.keys(FIRST_FLOOR_WITH) as Novelty[]).find((novelty) => FIRST_FLOOR_WITH[novelty] === floor);
}

/** How many lives a trap takes on a floor. */
export function trapDamageOn(floor: number): number {
  return floor >= FIRST_FLOOR_WITH.spikes ? 2 : 1;
}
