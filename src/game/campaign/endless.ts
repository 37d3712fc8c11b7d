import { dayNumberOf } from "../calendar";
import type { RuleName } from "../level/mechanics";
import { makeLevel } from "../maker/make";
import { levelCodeOf, type LevelRecipe, levelRecipeOf } from "../maker/recipe";
import type { Challenge } from "../play/challenge";

/**
 * These rules play well together. Endless levels and daily puzzles take them in turn, so the list must not
 * change.
 */
const MIXES: readonly (readonly RuleName[])[] = [
  ["gems", "ice"],
  ["keys", "portals"],
  ["minotaur"],
  ["gems", "one-way"],
  ["keys", "floors"],
  ["ice", "portals"],
  ["gems", "bridges"],
  ["gems", "minotaur"],
  ["gems", "keys", "dark"],
  ["keys", "ice"],
  ["gems", "one-way", "portals"],
  ["portals", "minotaur"],
  ["gems", "floors"],
];

/** The recipe of the level with this number, from 1, after the last world. It is the same for everyone. */
export function endlessRecipe(number: number): LevelRecipe {
  return levelRecipeOf({ rules: MIXES[(number - 1) % MIXES.length], seed: `endless ${number}` });
}

/** The puzzle of a date, given as YYYY-MM-DD. It is the same for everyone. */
export function dailyPuzzle(date: string): Challenge {
  return { maze: makeLevel(recipeOfDay(date)), fog: false, puzzle: date };
}

/** The code of a date's puzzle. Finding it is quick, because the level is not made. */
export function dailyPuzzleCode(date: string): string {
  return levelCodeOf(recipeOfDay(date));
}

function recipeOfDay(date: string): LevelRecipe {
  return levelRecipeOf({ rules: MIXES[dayNumberOf(date) % MIXES.length], seed: `puzzle ${date}` });
}
