import type { ShapedMaze } from "../core/shapes/shaped-maze";
import { WeaveTiling } from "../core/shapes/weave";
import { braid } from "./braid";
import type { CarvingSetup } from "./carving/carving";
import { TilingCarving } from "./carving/tiling-carving";
import { WeaveCarving } from "./carving/weave-carving";
import { chooseEnds } from "./ends/shaped-ends";
import type { Recipe } from "./recipe";
import { GENERATORS } from "./registry";
import { tilingOf } from "./tilings";

/** Makes the maze of a recipe that has been checked, and whose cells are not square. */
export function buildShaped(shape: ShapedMaze["shape"], recipe: Recipe, setup: CarvingSetup): ShapedMaze {
  const generator = GENERATORS[recipe.algo];
  if (generator.needsRows) throw new RangeError(`${recipe.algo} cannot carve a ${shape} maze.`);
  const tiling = tilingOf(shape, recipe);
  const carving = new TilingCarving(tiling, setup);
  const weave = tiling instanceof WeaveTiling ? new WeaveCarving(carving, tiling, setup) : undefined;
  generator.load().carve(weave ?? carving, recipe.branches ?? 0);
  weave?.finish();
  if (recipe.braid > 0) braid(carving, recipe.braid);
  return { shape, tiling, passages: carving.passages, ...chooseEnds(carving, recipe) };
}
