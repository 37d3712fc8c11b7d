import { floodFill } from "../../core/flood-fill";
import type { Carving } from "../carving/carving";

/**
 * Returns a function that finds, of the cells that pass a test, the one with the longest route to `from`.
 * Its floods share their callbacks, because V8 would deoptimise the flood's loop when it met new ones.
 */
export function farthestAmong(carving: Carving, passes: (cell: number) => boolean): (from: number) => number {
  const unvisited = new Uint8Array(carving.states.length);
  const neighbours = carving.floodNeighbours();
  let farthest: number;
  const visit = (cell: number): void => {
    carving.countDone(1);
    if (passes(cell)) farthest = cell;
  };
  return (from) => {
    farthest = from;
    carving.beginStage(carving.cellCount);
    floodFill(unvisited.fill(1), neighbours, [from], visit);
    return farthest;
  };
}

/**
 * The two cells by the outer wall that have the longest route between them: the farthest from any
 * cell, and the farthest from that. This is exact in a maze with no loops, and nearly so with loops.
 */
export function farthestPair(carving: Carving): [one: number, other: number] {
  const farthestFrom = farthestAmong(carving, (cell) => carving.sidesToOutside(cell) !== 0);
  const one = farthestFrom(carving.firstCell());
  return [one, farthestFrom(one)];
}
