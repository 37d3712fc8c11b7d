import { floodFill } from "../../core/flood-fill";
import { neighboursIn } from "../../core/shapes/cell-graph";
import type { Carving } from "../carving/carving";

/** Of the cells that pass a test, the one with the longest route to `from`. */
export function farthestAmong(carving: Carving, from: number, passes: (cell: number) => boolean): number {
  const unvisited = new Uint8Array(carving.states.length).fill(1);
  let farthest = from;
  carving.beginStage(carving.cellCount);
  floodFill(unvisited, neighboursIn(carving), [from], (cell) => {
    carving.countDone(1);
    if (passes(cell)) farthest = cell;
  });
  return farthest;
}

/**
 * The two cells by the outer wall that have the longest route between them: the farthest from any
 * cell, and the farthest from that. This is exact in a maze with no loops, and nearly so with loops.
 */
export function farthestPair(carving: Carving): [one: number, other: number] {
  const isByOuterWall = (cell: number): boolean => carving.sidesToOutside(cell) !== 0;
  const one = farthestAmong(carving, carving.firstCell(), isByOuterWall);
  return [one, farthestAmong(carving, one, isByOuterWall)];
}
