import { listSides } from "../../core/directions";
import { RoundSide, RoundTiling } from "../../core/shapes/round";
import type { ShapedMaze } from "../../core/shapes/shaped-maze";
import type { RowTiling } from "../../core/shapes/tiling";
import type { TilingCarving } from "../carving/tiling-carving";
import type { Recipe } from "../recipe";
import { farthestAmong } from "./farthest";
import { endsOnOppositeEdges, runsAcross } from "./opposite-edges";

type EndsAndDoors = Pick<ShapedMaze, "start" | "goal" | "startDoor" | "goalDoor">;

/** Chooses the two ends of a maze that is not square, and the doors that lead to them. */
export function chooseEnds(carving: TilingCarving, recipe: Recipe): EndsAndDoors {
  const { tiling } = carving;
  const isFar = recipe.ends === "far";
  if (tiling instanceof RoundTiling) {
    const goal = tiling.centreCell;
    const start = isFar
      ? farthestAmong(carving, (cell) => tiling.depthOf(cell) === 0)(goal)
      : carving.firstCell();
    return { start, goal, startDoor: RoundSide.OUTWARD };
  }
  const [start, goal] = isFar
    ? endsOnOppositeEdges(carving, recipe)
    : [carving.firstCell(), carving.lastCell()];
  const doorsOf = (cell: number): number[] => doorsInOrder(carving, cell, runsAcross(recipe));
  return { start, goal, startDoor: doorsOf(start)[0], goalDoor: doorsOf(goal).at(-1) };
}

/** The sides of a cell that face the outside, from left to right or else from top to bottom. */
function doorsInOrder(carving: TilingCarving, cell: number, isAcross: boolean): number[] {
  const tiling = carving.tiling as RowTiling;
  const axis = isAcross ? 0 : 1;
  const positionOf = (side: number): number =>
    tiling.cornerOf(cell, side)[axis] + tiling.cornerOf(cell, side + 1)[axis];
  return listSides(carving.sidesToOutside(cell)).sort((one, other) => positionOf(one) - positionOf(other));
}
