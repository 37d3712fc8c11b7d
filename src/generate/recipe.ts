import { type CodeLayout, decodeCode, encodeCode, newerCodeError, versionOf } from "../core/code";
import { SHAPE_NAMES, type ShapeName } from "../core/shapes/shaped-maze";
import { CHARACTERS, MOST_CHARACTERS, OUTLINE_NAMES, type OutlineName } from "./outlines/names";
import { GENERATOR_NAMES, type GeneratorName } from "./registry";
import type { Size } from "./size";

export type { Size };

export const END_CHOICES = ["far", "corners"] as const;

/** All that decides a maze. */
export interface Recipe extends Size {
  readonly algo: GeneratorName;
  readonly seed: number;
  readonly ends: (typeof END_CHOICES)[number];
  /** The share of dead ends removed, in whole hundredths. */
  readonly braid: number;
  /** Only with the algorithm `branching`. */
  readonly branches?: number;
  /** Left out for square cells. */
  readonly shape?: Exclude<ShapeName, "square">;
  /** A recipe has at most one of these three: a built-in outline, a word, or a hash of a mask of the user's own. */
  readonly mask?: OutlineName;
  readonly text?: string;
  readonly maskFingerprint?: number;
}

/** A recipe whose other parts are still open. */
export type Draft = Size & Pick<Recipe, "seed"> & Partial<Recipe>;

export const MOST_BRANCHES = 100;
const DEFAULT_BRANCHES = 3;

/** For square cells with no built-in outline. A plain maze of up to 255x127 has the shortest code. */
const FIRST_LAYOUT: CodeLayout<string> = [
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

const CHARACTER_FIELDS = Array.from({ length: MOST_CHARACTERS }, (_, at) => [`character ${at}`, 6] as const);

/** For every other maze. A shape of up to 63x63 has the shortest code, and an outline the next shortest. */
const SECOND_LAYOUT: CodeLayout<string> = [
  ["seed", 30],
  ["algo", 4],
  ["ends", 1],
  ["shape", 3],
  ["width", 6],
  ["height", 6],

  ["outline", 5],
  ["braid", 7],
  ["branches", 4],
  ["width", 2],
  ["height", 2],

  ...CHARACTER_FIELDS.slice(0, 6),
  ["branches", 3],
  ["width", 7],
  ["height", 7],
  ...CHARACTER_FIELDS.slice(6, 12),
  ["fingerprint", 31],
  ...CHARACTER_FIELDS.slice(12),
];

/** Fills in the defaults. */
export function withDefaults({ branches = DEFAULT_BRANCHES, ...draft }: Draft): Recipe {
  const { algo = "backtracker", ends = "far", braid = 0 } = draft;
  return { algo, ...draft, ends, braid, ...(algo === "branching" && { branches }) };
}

/** Neither layout may ever change. In both, 0 stands for a part that the recipe lacks. */
export function codeOf(recipe: Recipe): string {
  const { seed, width, height, shape, mask, text } = recipe;
  const values: Record<string, number> = {
    seed,
    width,
    height,
    algo: GENERATOR_NAMES.indexOf(recipe.algo),
    ends: END_CHOICES.indexOf(recipe.ends),
    braid: Math.round(recipe.braid * 100),
    branches: recipe.branches ?? 0,
    fingerprint: (recipe.maskFingerprint ?? -1) + 1,
    shape: SHAPE_NAMES.indexOf(shape ?? "square"),
    outline: mask ? OUTLINE_NAMES.indexOf(mask) + 1 : 0,
  };
  if (!shape && !mask && !text) return encodeCode("M", FIRST_LAYOUT, values);
  CHARACTER_FIELDS.forEach(
    ([field], at) => (values[field] = text?.[at] ? CHARACTERS.indexOf(text[at]) + 1 : 0),
  );
  return encodeCode("M", SECOND_LAYOUT, values, 2);
}

export function recipeOf(code: string): Recipe {
  const values =
    versionOf(code) === 2 ? decodeCode("M", SECOND_LAYOUT, code, 2) : decodeCode("M", FIRST_LAYOUT, code);
  const { width, height, seed, branches, fingerprint, outline } = values;
  const entryOf = <Entry>(list: ArrayLike<Entry>, index: number): Entry => {
    if (index >= list.length) throw newerCodeError(code);
    return list[index];
  };
  const algo = entryOf(GENERATOR_NAMES, values.algo);
  const shape = entryOf(SHAPE_NAMES, values.shape ?? 0);
  const text = CHARACTER_FIELDS.map(([field]) =>
    values[field] ? entryOf(CHARACTERS, values[field] - 1) : "",
  );
  return {
    algo,
    width,
    height,
    seed,
    ends: END_CHOICES[values.ends],
    braid: values.braid / 100,
    ...(algo === "branching" && { branches }),
    ...(shape !== "square" && { shape }),
    ...(outline > 0 && { mask: entryOf(OUTLINE_NAMES, outline - 1) }),
    ...(text[0] && { text: text.join("") }),
    ...(fingerprint > 0 && { maskFingerprint: fingerprint - 1 }),
  };
}
