import { WALL } from "../../core/grid";
import type { Carving } from "../carving";
import { walkUntilStuck } from "../walk";

/** The cells of a list up to this long stay in the processor's cache. */
const SHORT_LIST = 4096;

/** Walk at random into closed cells; when stuck, carry on from a random open cell. */
export function carve(carving: Carving): void {
  // A cell that is seen to lead nowhere leaves this list, which keeps the time linear.
  const starts = new Int32Array(carving.cellCount);
  starts[0] = carving.randomCell();
  carving.open(starts[0]);
  for (let count = 1, picks = 0; count > 0;) {
    const at = carving.random.below(count);
    const start = starts[at];
    starts[at] = starts[count - 1];
    starts[count - 1] = start;
    const end = walkUntilStuck(carving, start, starts, count);
    count = keepUnfinished(carving, starts, count - 1, end);
    if (count > SHORT_LIST && ++picks > count / 2)
      [count, picks] = [keepUnfinished(carving, starts, 0, count), 0];
  }
}

/**
 * Keeps those of `cells` from `from` to `to` that have a closed neighbour, and returns their new end.
 * On a huge maze a sweep like this overlaps its waits for memory, where random picks cannot.
 */
function keepUnfinished(carving: Carving, cells: Int32Array, from: number, to: number): number {
  let end = from;
  for (let at = from; at < to; at++) {
    const cell = (cells[end] = cells[at]);
    end += +(carving.neighbours(cell, WALL) !== 0);
  }
  return end;
}
