import { createGrid, type Grid, tileAt } from "../../core/grid";
import type { Maze } from "../../core/maze";
import type { GenerateOptions } from "../../generate/generate";
import { type Recipe, recipeOf } from "../../generate/recipe";
import { rulesOf } from "../level/build";
import type { Level } from "../level/level";
import { type LevelOrder, recipeOfLevelCode } from "../maker/recipe";
import type { Challenge, MazeOrder } from "./challenge";

/** The part of `options` that describes a kind of maze and can be saved. */
export function orderOf(options: GenerateOptions): MazeOrder {
  const order: Record<string, string | number> = {};
  for (const [name, value] of Object.entries(options)) {
    if (name !== "seed" && (typeof value === "string" || typeof value === "number")) order[name] = value;
  }
  return order;
}

/**
 * The options for a new maze of the same kind. They are those that the player gave, or else those in its
 * code.
 */
export function optionsForAnother({ maze, order }: Challenge): GenerateOptions {
  if (maze.code === undefined) return {};
  const { maskFingerprint, ...recipe } = recipeOf(maze.code);
  const options = order ?? orderOf(recipe);
  if (maskFingerprint === undefined) return options;
  return { ...options, width: recipe.width, height: recipe.height, mask: outlineOf(maze, recipe) };
}

/** The options for a new level with the same rules. It has the same size too, if this one has a code. */
export function optionsForAnotherLevel(level: Level): LevelOrder {
  if (level.code !== undefined) return { ...recipeOfLevelCode(level.code), seed: undefined };
  const rules = rulesOf(level);
  return { rules: rules.length > 0 ? rules : ["gems"] };
}

/** A mask's file may be gone by now, but the maze still has its shape. */
function outlineOf(maze: Maze, { width, height }: Pick<Recipe, "width" | "height">): Grid {
  const mask = createGrid(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      mask.tiles[tileAt(mask, x, y)] = maze.tiles[tileAt(maze, 2 * x + 1, 2 * y + 1)];
  }
  return mask;
}
