import { MazeError, option } from "../core/errors";
import type { Grid } from "../core/grid";
import { fingerprint, seedOf } from "../core/random";
import type { Footprint } from "./carving/carving";
import { checkDraft, type Choices, choicesOf, RECIPE_OPTIONS, type ShapeOptions } from "./options";
import { type Draft, type Recipe, recipeOf, withDefaults } from "./recipe";
import { SHAPES } from "./shapes";
import type { Size } from "./size";

/** A recipe that has been checked, with the cells that its mask keeps. */
export interface Plan {
  readonly recipe: Recipe;
  readonly footprint?: Footprint;
}

/** A built-in outline, a word or a grid of the user's own. */
interface Mask {
  sizeWithin(room: Partial<Size>, scale?: number): Size;
  footprintAt(size: Size): Footprint;
}

/* eslint-disable @typescript-eslint/no-require-imports -- loaded on use, to keep start-up short */
const gridMasks = (): typeof import("./masks/grid-mask") => require("./masks/grid-mask");
const outlines = (): typeof import("./outlines/outline") => require("./outlines/outline");
const difficulties = (): typeof import("./difficulty") => require("./difficulty");
const wandering = (): typeof import("./wandering") => require("./wandering");
/* eslint-enable @typescript-eslint/no-require-imports */

/** Settles all that the options leave open. With a difficulty, that takes a search. */
export function planOf(options: ShapeOptions): Plan {
  const choices = choicesOf(options);
  const grade = options.difficulty === undefined ? undefined : difficulties().gradeNamed(options.difficulty);
  const grid = gridOf(options);
  const mask = maskOf(choices, grid);
  const shape = choices.shape ?? "square";
  const usualSize = grade ? difficulties().sizeForGrade(grade, shape) : SHAPES[shape].usualSize;
  const sized = mask
    ? { ...choices, ...mask.sizeWithin(choices, grade && difficulties().outlineScaleFor(grade)) }
    : { ...usualSize, ...choices };
  const draft: Draft = { ...sized, seed: seedOf(options.seed) };
  checkDraft(draft, mask !== undefined);

  options.onProgress?.(0, 1);
  const footprint = mask?.footprintAt(draft);
  if (footprint) wandering().checkWandering(draft, footprint);
  const recipe = grade ? difficulties().findRecipe(grade, draft, footprint, options) : withDefaults(draft);
  return {
    recipe: grid && footprint ? { ...recipe, maskFingerprint: fingerprint(footprint) } : recipe,
    footprint,
  };
}

export function planOfCode(code: string, options: ShapeOptions): Plan {
  const recipe = recipeOf(code);
  const clash = RECIPE_OPTIONS.find((name) => options[name] !== undefined);
  if (clash) {
    throw new MazeError(
      `A code fixes the whole maze, so ${option(clash)} cannot change it. Give one or the other.`,
      "BAD_OPTION",
    );
  }
  const grid = gridOf(options);
  const needsGrid = recipe.maskFingerprint !== undefined;
  if (needsGrid && !grid) {
    throw new MazeError(`This code is of a maze with a mask. Give the same one with ${option("mask")}.`);
  }
  const isOtherMask = options.mask !== undefined && options.mask !== recipe.mask;
  if (!needsGrid && isOtherMask) throw new MazeError(`This code needs no mask. Leave out ${option("mask")}.`);

  // Anyone can write a code, so it gets the same checks as options do.
  const mask = maskOf(choicesOf({ ...recipe, mask: recipe.mask ?? grid }), grid);
  checkDraft(recipe, mask !== undefined);
  options.onProgress?.(0, 1);
  const footprint = mask?.footprintAt(recipe);
  if (needsGrid && fingerprint(footprint!) !== recipe.maskFingerprint) {
    throw new MazeError(
      `This code was made with a different mask. Give the original one with ${option("mask")}.`,
    );
  }
  return { recipe, footprint };
}

function gridOf({ mask }: ShapeOptions): Grid | undefined {
  return typeof mask === "string" ? undefined : mask;
}

function maskOf(choices: Choices, grid?: Grid): Mask | undefined {
  if (grid !== undefined) return new (gridMasks().GridMask)(grid, choices.shape);
  return choices.mask || choices.text ? new (outlines().Outline)(choices) : undefined;
}
