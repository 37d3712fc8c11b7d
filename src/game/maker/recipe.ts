import { type CodeLayout, decodeCode, encodeCode, newerCodeError } from "../../core/code";
import { MazeError, oneOf, wholeNumber } from "../../core/errors";
import { LIMITS } from "../../core/limits";
import { seedOf } from "../../core/random";
import type { Size } from "../../generate/recipe";
import { RULE_NAMES, type RuleName } from "../level/mechanics";

/** Everything that decides which level is made. The size is that of one floor, in cells. */
export interface LevelRecipe extends Size {
  readonly rules: readonly RuleName[];
  readonly seed: number;
}

/** A level as someone asks for it. */
export interface LevelOrder extends Partial<Size> {
  readonly rules: readonly string[];
  readonly seed?: string | number;
}

/** `rules` has one bit for each of RULE_NAMES. Released codes are written this way, so it must never change. */
const LAYOUT = [
  ["seed", 30],
  ["width", 5],
  ["height", 5],
  ["rules", 16],
] as const satisfies CodeLayout<string>;

/** Checks the options and fills in the defaults. */
export function levelRecipeOf(options: LevelOrder): LevelRecipe {
  const wanted = options.rules.map((name) => oneOf("rule", name, RULE_NAMES));
  if (wanted.length === 0) throw new MazeError(`Name at least one rule: ${RULE_NAMES.join(", ")}.`);
  // Falling bridges and the dark matter only to a player who has something to fetch.
  const needsErrand = wanted.includes("bridges") || wanted.includes("dark");
  if (needsErrand && !wanted.includes("keys")) wanted.push("gems");
  const rules = RULE_NAMES.filter((name) => wanted.includes(name));
  const usual = usualSizeFor(rules);
  const { least, most } = LIMITS.madeLevelSide;
  return {
    rules,
    seed: seedOf(options.seed),
    width: wholeNumber("A level's width in cells", options.width ?? usual.width, least, most),
    height: wholeNumber("A level's height in cells", options.height ?? usual.height, least, most),
  };
}

/**
 * Each of these sizes fits an 80x24 window. Where every move is a decision, a smaller level is the better
 * puzzle.
 */
function usualSizeFor(rules: readonly RuleName[]): Size {
  const isTight = rules.some((rule) => rule === "ice" || rule === "minotaur" || rule === "bridges");
  if (isTight && rules.length <= 2) return { width: 7, height: 5 };
  return isTight || rules.includes("floors") ? { width: 9, height: 6 } : { width: 12, height: 7 };
}

export function levelCodeOf(recipe: LevelRecipe): string {
  const rules = recipe.rules.reduce((bits, name) => bits | (1 << RULE_NAMES.indexOf(name)), 0);
  return encodeCode("P", LAYOUT, { ...recipe, rules });
}

export function recipeOfLevelCode(code: string): LevelRecipe {
  const { rules, ...rest } = decodeCode("P", LAYOUT, code);
  if (rules >> RULE_NAMES.length) throw newerCodeError(code);
  return levelRecipeOf({ ...rest, rules: RULE_NAMES.filter((_, bit) => rules & (1 << bit)) });
}
