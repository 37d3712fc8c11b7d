import { type CodeLayout, decodeCode, encodeCode, newerCodeError } from "../core/code";
import { GENERATOR_NAMES, type GeneratorName } from "./registry";

export const END_CHOICES = ["far", "corners"] as const;

/** In cells. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** All that decides a maze. */
export interface Recipe extends Size {
  readonly algo: GeneratorName;
  readonly seed: number;
  readonly ends: (typeof END_CHOICES)[number];
  /** The share of dead ends removed, in whole hundredths. */
  readonly braid: number;
  /** Only with `branching`. */
  readonly branches?: number;
  /** Only with a mask: tells the shape that it gave from any other. */
  readonly maskFingerprint?: number;
}

/** A recipe whose other parts are still open. */
export type Draft = Size & Pick<Recipe, "seed"> & Partial<Recipe>;

export const MOST_BRANCHES = 100;
const DEFAULT_BRANCHES = 3;

/** Ordered so that a plain maze of up to 255x127 has the shortest code. This must never change. */
const LAYOUT = [
  ["seed", 30],
  ["algo", 4],
  ["ends", 1],
  ["width", 8],
  ["height", 7],

  ["braid", 7],
  ["branches", 7],
  ["width", 3],
  ["height", 3],

  ["mask", 31],
  ["width", 4],
  ["height", 5],
] as const satisfies CodeLayout<string>;

/** Fills in the defaults. */
export function completed(draft: Draft): Recipe {
  const { algo = "backtracker", width, height, seed, ends = "far", braid = 0 } = draft;
  const branches = algo === "branching" && { branches: draft.branches ?? DEFAULT_BRANCHES };
  return { algo, width, height, seed, ends, braid, ...branches };
}

export function codeOf(recipe: Recipe): string {
  return encodeCode("M", LAYOUT, {
    ...recipe,
    algo: GENERATOR_NAMES.indexOf(recipe.algo),
    ends: END_CHOICES.indexOf(recipe.ends),
    braid: Math.round(recipe.braid * 100),
    branches: recipe.branches ?? 0,
    mask: (recipe.maskFingerprint ?? -1) + 1,
  });
}

export function recipeOf(code: string): Recipe {
  const { algo, width, height, seed, ends, braid, branches, mask } = decodeCode("M", LAYOUT, code);
  if (algo >= GENERATOR_NAMES.length) throw newerCodeError(code);
  return {
    algo: GENERATOR_NAMES[algo],
    width,
    height,
    seed,
    ends: END_CHOICES[ends],
    braid: braid / 100,
    ...(GENERATOR_NAMES[algo] === "branching" && { branches }),
    ...(mask > 0 && { maskFingerprint: mask - 1 }),
  };
}
