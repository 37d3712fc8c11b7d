import { DOWN, LEFT, RIGHT, UP } from "../core/directions";
import { type Carving, OUTSIDE } from "./carving";
import { farthestInTree, farthestWithLoops } from "./farthest";
import type { Recipe } from "./recipe";

/** Opens two gaps in the outer wall, and returns their tiles in reading order. */
export function openEnds(carving: Carving, { ends, braid }: Recipe): [start: number, goal: number] {
  const farthest = braid > 0 ? farthestWithLoops : farthestInTree;
  const cells = ends === "far" ? farthest(carving) : [carving.firstCell(), carving.lastCell()];
  // The two orders differ, so that a maze of one cell still has two gaps.
  const one = openGap(carving, Math.min(...cells), [UP, LEFT, RIGHT, DOWN]);
  const other = openGap(carving, Math.max(...cells), [RIGHT, DOWN, LEFT, UP]);
  return one < other ? [one, other] : [other, one];
}

function openGap(carving: Carving, cell: number, preferred: number[]): number {
  const outside = carving.neighbours(cell, OUTSIDE);
  const gap = cell + carving.steps[preferred.find((side) => outside & (1 << side))!];
  carving.open(gap);
  return gap;
}
