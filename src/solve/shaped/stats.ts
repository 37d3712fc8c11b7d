import { countSides } from "../../core/directions";
import { floodFill } from "../../core/flood-fill";
import { neighboursIn } from "../../core/shapes/cell-graph";
import { countCells, graphOf, type ShapedMaze } from "../../core/shapes/shaped-maze";
import type { Rating } from "../grade";
import { ratingOfShaped } from "./grade";
import { routeThrough } from "./solve";

/** The measures of a square maze that have a meaning for any shape. They count cells, and steps between cells. */
export interface ShapedStats extends Rating {
  readonly shape: ShapedMaze["shape"];
  readonly cells: number;
  /** Cells with one way out, other than the start and the goal. */
  readonly deadEnds: number;
  /** How many more passages there are than it takes to join all the cells. */
  readonly loops: number;
  readonly routeSteps: number;
  /** Cells on the shortest route with more than one way on. */
  readonly routeJunctions: number;
  /** The most steps that any cell lies from that route. */
  readonly deepestWrongTurn: number;
}

export function statsOfShaped(maze: ShapedMaze): ShapedStats {
  const { shape, passages, start, goal } = maze;
  const route = routeThrough(maze);
  const cells = countCells(maze);
  let passageEnds = 0;
  let deadEnds = 0;
  for (let cell = 0; cell < passages.length; cell++) {
    const ways = countSides(passages[cell]);
    passageEnds += ways;
    deadEnds += +(ways === 1 && cell !== start && cell !== goal);
  }
  const isJunction = (cell: number): boolean =>
    cell !== goal && countSides(passages[cell]) > (cell === start ? 1 : 2);
  const unvisited = new Uint8Array(passages.length).fill(1);
  return {
    shape,
    cells,
    deadEnds,
    loops: passageEnds / 2 - (cells - 1),
    routeSteps: route.length - 1,
    routeJunctions: route.filter(isJunction).length,
    deepestWrongTurn: floodFill(unvisited, neighboursIn(graphOf(maze)), route).depth,
    ...ratingOfShaped(maze, route),
  };
}
