import { MazeError } from "../core/errors";
import type { Maze } from "../core/maze";
import { fingerprint, seedOf } from "../core/random";
import { build } from "./build";
import { checkJob, choicesOf, type GenerateOptions } from "./options";
import { codeOf, completed, type Recipe, recipeOf, type Size } from "./recipe";

export type { GenerateOptions, Recipe };

export interface GeneratedMaze extends Maze {
  readonly code: string;
  readonly recipe: Recipe;
}

/** A recipe, with the shape that its mask gives. */
interface Plan {
  readonly recipe: Recipe;
  readonly shape?: Uint8Array;
}

/** Fits an 80x24 terminal at two columns a tile, with lines to spare for the code and the prompt. */
const DEFAULT_SIZE: Size = { width: 19, height: 10 };

/* eslint-disable @typescript-eslint/no-require-imports -- loaded on use, to keep start-up short */
const masks = (): typeof import("./mask") => require("./mask");
const levels = (): typeof import("./difficulty") => require("./difficulty");
/* eslint-enable @typescript-eslint/no-require-imports */

/** Makes a maze. The same options and seed give the same maze on every machine. */
export function generate(options: GenerateOptions = {}): GeneratedMaze {
  const { recipe, shape } = options.code === undefined ? planOf(options) : planOfCode(options.code, options);
  // The search for a difficulty has reported its own progress, which must not start again.
  const searched = options.difficulty !== undefined;
  const maze = build(recipe, shape, searched ? { observer: options.observer } : options);
  options.onProgress?.(1, 1);
  return { ...maze, code: codeOf(recipe), recipe };
}

function planOf(options: GenerateOptions): Plan {
  const { mask, difficulty } = options;
  const choices = choicesOf(options);
  const grade = difficulty === undefined ? undefined : levels().gradeNamed(difficulty);
  const usualSize = grade ? levels().LEVELS[grade].size : DEFAULT_SIZE;
  const { width, height } = mask ? masks().sizeForMask(mask, choices) : usualSize;
  const given = { width, height, ...choices, seed: seedOf(options.seed) };
  checkJob(given, given.algo, mask !== undefined);

  const shape = mask && masks().shapeOf(mask, given);
  const recipe = grade ? levels().findRecipe(grade, given, shape, options) : completed(given);
  return { recipe: shape ? { ...recipe, maskFingerprint: fingerprint(shape) } : recipe, shape };
}

function planOfCode(code: string, options: GenerateOptions): Plan {
  const recipe = recipeOf(String(code));
  const fixed = ["algo", "width", "height", "seed", "ends", "braid", "difficulty", "branches"] as const;
  const clash = fixed.find((name) => options[name] !== undefined);
  if (clash) {
    const flag = clash === "width" || clash === "height" ? "size" : clash;
    throw new MazeError(`A code fixes the whole maze, so --${flag} cannot change it. Give one or the other.`);
  }
  // Anyone can write a code, so it gets the same checks as options do.
  choicesOf(recipe);
  const { mask } = options;
  checkJob(recipe, recipe.algo, recipe.maskFingerprint !== undefined);

  if (recipe.maskFingerprint === undefined) {
    if (mask) throw new MazeError("This code is of a maze with no mask. Leave out --mask.");
    return { recipe };
  }
  if (!mask) throw new MazeError("This code is of a maze with a mask. Give the same one with --mask FILE.");
  const shape = masks().shapeOf(mask, recipe);
  if (fingerprint(shape) !== recipe.maskFingerprint) {
    throw new MazeError("This code was made with a different mask. Give the original one with --mask FILE.");
  }
  return { recipe, shape };
}
