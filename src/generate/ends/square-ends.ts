import { DOWN, hasSide, LEFT, RIGHT, UP } from "../../core/directions";
import type { SquareCarving } from "../carving/square-carving";
import type { Recipe } from "../recipe";
import { farthestPair } from "./farthest";
import { farthestPairInTree } from "./tour";

// eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on use, to keep start-up short
const oppositeEdges = (): typeof import("./opposite-edges") => require("./opposite-edges");

/** Opens two gaps in the outer wall, and returns their tiles. */
export function openGaps(carving: SquareCarving, recipe: Recipe): [start: number, goal: number] {
  const { ends, braid, mask, text } = recipe;
  if (ends === "far" && (mask || text)) {
    const { endsOnOppositeEdges, runsAcross } = oppositeEdges();
    const [start, goal] = endsOnOppositeEdges(carving, recipe);
    const [entrance, exit] = runsAcross(recipe) ? [LEFT, RIGHT] : [UP, DOWN];
    return [openGap(carving, start, [entrance]), openGap(carving, goal, [exit])];
  }
  const findFarEnds = braid > 0 ? farthestPair : farthestPairInTree;
  const cells = ends === "far" ? findFarEnds(carving) : [carving.firstCell(), carving.lastCell()];
  // The two orders differ, so that a maze of one cell still has two gaps.
  const one = openGap(carving, Math.min(...cells), [UP, LEFT, RIGHT, DOWN]);
  const other = openGap(carving, Math.max(...cells), [RIGHT, DOWN, LEFT, UP]);
  // The start is the gap that comes first in reading order.
  return one < other ? [one, other] : [other, one];
}

function openGap(carving: SquareCarving, cell: number, preferredSides: number[]): number {
  const side = preferredSides.find((side) => hasSide(carving.sidesToOutside(cell), side))!;
  const outside = carving.neighbour(cell, side);
  carving.link(cell, outside);
  return (cell + outside) / 2;
}
