import { pointOf } from "../core/grid";
import type { Maze } from "../core/maze";
import { Random } from "../core/random";
import type { AnyMaze } from "../core/shapes/shaped-maze";
import { braid } from "./braid";
import type { CarveObserver, CarvingSetup, Footprint } from "./carving/carving";
import { SquareCarving } from "./carving/square-carving";
import { openGaps } from "./ends/square-ends";
import type { Recipe } from "./recipe";
import { GENERATORS } from "./registry";

export interface Watchers {
  /** Is told of each tile that changes. Only square mazes have tiles. */
  readonly observer?: CarveObserver;
  /** Is called now and then while the work goes on. */
  readonly onProgress?: (done: number, total: number) => void;
}

// eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on use, to keep start-up short
const shaped = (): typeof import("./build-shaped") => require("./build-shaped");

/** Makes the maze of a recipe that has been checked. `footprint` is from its mask, if it has one. */
export function build(
  recipe: Recipe,
  footprint?: Footprint,
  { observer, onProgress }: Watchers = {},
): AnyMaze {
  onProgress?.(0, 1);
  // After the carving come the loops, if there are any, and up to two searches for the ends.
  const stages = recipe.braid > 0 ? 4 : 2;
  const setup: CarvingSetup = {
    random: new Random(recipe.seed),
    footprint,
    observer,
    onProgress: onProgress && ((stagesDone) => onProgress(stagesDone / stages, 1)),
  };
  return recipe.shape ? shaped().buildShaped(recipe.shape, recipe, setup) : buildSquare(recipe, setup);
}

function buildSquare(recipe: Recipe, setup: CarvingSetup): Maze {
  const carving = new SquareCarving(recipe.width, recipe.height, setup);
  GENERATORS[recipe.algo].load().carve(carving, recipe.branches ?? 0);
  if (recipe.braid > 0) braid(carving, recipe.braid);
  const [start, goal] = openGaps(carving, recipe);
  const grid = carving.finish();
  return { ...grid, start: pointOf(grid, start), goal: pointOf(grid, goal) };
}
