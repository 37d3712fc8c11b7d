import { type CodeLayout, decodeCode, encodeCode, newerCodeError, versionOf } from "../core/code";
import { GENERATOR_NAMES, type GeneratorName } from "./registry";
import type { ShapeChoices } from "./shape-code";
import type { Size } from "./size";

export type { Size };

export const END_CHOICES = ["far", "corners"] as const;

/** All that decides a maze. */
export interface Recipe extends Size, ShapeChoices {
  readonly algo: GeneratorName;
  readonly seed: number;
  readonly ends: (typeof END_CHOICES)[number];
  /** The share of dead ends removed, in whole hundredths. */
  readonly braid: number;
  /** Only with the algorithm `branching`. */
  readonly branches?: number;
  /** Only with a mask of the user's own. It is a hash of the cells that the mask keeps. */
  readonly maskFingerprint?: number;
}

/** A recipe whose other parts are still open. */
export type Draft = Size & Pick<Recipe, "seed"> & Partial<Recipe>;

export const MOST_BRANCHES = 100;
const DEFAULT_BRANCHES = 3;

/** The layout of M1 codes, which must never change. A plain maze of up to 255x127 has the shortest code. */
const LAYOUT: CodeLayout<string> = [
  ["seed", 30],
  ["algo", 4],
  ["ends", 1],
  ["width", 8],
  ["height", 7],

  ["braid", 7],
  ["branches", 7],
  ["width", 3],
  ["height", 3],

  ["fingerprint", 31],
  ["width", 4],
  ["height", 5],
];

// eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on use, to keep start-up short
const shapeCodes = (): typeof import("./shape-code") => require("./shape-code");

/** Fills in the defaults. */
export function withDefaults({ branches = DEFAULT_BRANCHES, ...draft }: Draft): Recipe {
  const { algo = "backtracker", ends = "far", braid = 0 } = draft;
  return { algo, ...draft, ends, braid, ...(algo === "branching" && { branches }) };
}

export function codeOf(recipe: Recipe): string {
  const { seed, width, height, shape, mask, text } = recipe;
  const values = {
    seed,
    width,
    height,
    algo: GENERATOR_NAMES.indexOf(recipe.algo),
    ends: END_CHOICES.indexOf(recipe.ends),
    braid: Math.round(recipe.braid * 100),
    branches: recipe.branches ?? 0,
    fingerprint: (recipe.maskFingerprint ?? -1) + 1,
  };
  return shape || mask || text
    ? shapeCodes().encodeShapeCode(values, recipe)
    : encodeCode("M", LAYOUT, values);
}

export function recipeOf(code: string): Recipe {
  const [values, choices] =
    versionOf(code) === 2 ? shapeCodes().decodeShapeCode(code) : [decodeCode("M", LAYOUT, code)];
  const { width, height, seed, branches, fingerprint } = values;
  const algo = GENERATOR_NAMES[values.algo];
  if (algo === undefined) throw newerCodeError(code);
  return {
    algo,
    width,
    height,
    seed,
    ends: END_CHOICES[values.ends],
    braid: values.braid / 100,
    ...(algo === "branching" && { branches }),
    ...(fingerprint > 0 && { maskFingerprint: fingerprint - 1 }),
    ...choices,
  };
}
