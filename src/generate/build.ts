import { pointOf } from "../core/grid";
import type { Maze } from "../core/maze";
import { braid } from "./braid";
import { type CarveObserver, Carving } from "./carving";
import { openEnds } from "./ends";
import type { Recipe } from "./recipe";
import { GENERATORS } from "./registry";

export interface Watchers {
  readonly observer?: CarveObserver;
  /** Called between the phases of the work. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** The maze of a recipe that has been checked. `shape` is from its mask, if it has one. */
export function build(recipe: Recipe, shape?: Uint8Array, { observer, onProgress }: Watchers = {}): Maze {
  onProgress?.(0, 3);
  const carving = new Carving(recipe.width, recipe.height, recipe.seed, observer, shape);
  GENERATORS[recipe.algo].carve(carving, recipe);
  onProgress?.(1, 3);
  if (recipe.braid > 0) braid(carving, recipe.braid);
  onProgress?.(2, 3);
  const [start, goal] = openEnds(carving, recipe);
  const grid = carving.finish();
  return { ...grid, start: pointOf(grid, start), goal: pointOf(grid, goal) };
}
