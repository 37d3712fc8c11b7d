import { checkOptions } from "../core/check-options";
import { MazeError, option } from "../core/errors";
import type { Maze } from "../core/maze";
import type { ShapedMaze } from "../core/shapes/shaped-maze";
import { build } from "./build";
import { type GenerateOptions, RECIPE_OPTIONS, type ShapeOptions } from "./options";
import { planOf, planOfCode } from "./plan";
import { codeOf, type Recipe } from "./recipe";

export type { GenerateOptions, Recipe, ShapeOptions };

interface Generated {
  readonly code: string;
  readonly recipe: Recipe;
}

export type GeneratedMaze = Maze & Generated;
export type GeneratedShapedMaze = ShapedMaze & Generated;
export type AnyGeneratedMaze = GeneratedMaze | GeneratedShapedMaze;

const OPTION_NAMES = [...RECIPE_OPTIONS, "mask", "code", "observer", "onProgress"];

/**
 * Makes a maze. The same options and seed give the same maze on every machine.
 * A code may name a maze of any shape. Where one comes from a user, ask `isShaped` about the result.
 */
export function generate(options?: GenerateOptions & { readonly shape?: "square" }): GeneratedMaze;
export function generate(
  options: ShapeOptions & { readonly shape: ShapedMaze["shape"] },
): GeneratedShapedMaze;
export function generate(options: ShapeOptions): AnyGeneratedMaze;
export function generate(options: ShapeOptions = {}): AnyGeneratedMaze {
  // A recipe serves as options, and the fingerprint in it is worked out again from the mask.
  const isRecipe = Object.hasOwn(Object(options), "maskFingerprint") && options.mask !== undefined;
  checkOptions("generate", options, isRecipe ? [...OPTION_NAMES, "maskFingerprint"] : OPTION_NAMES);
  const { observer, onProgress } = options;
  const { recipe, footprint } =
    options.code === undefined ? planOf(options) : planOfCode(String(options.code), options);
  if (recipe.shape && observer) {
    throw new MazeError(
      `A ${recipe.shape} maze has no tiles for an ${option("observer")} to watch.`,
      "BAD_OPTION",
    );
  }
  // The search for a difficulty has reported its own progress, which must not start again.
  const wasSearched = options.difficulty !== undefined;
  const maze = build(recipe, footprint, { observer, onProgress: wasSearched ? undefined : onProgress });
  onProgress?.(1, 1);
  return { ...maze, code: codeOf(recipe), recipe };
}
