import type { Carving } from "../carving/carving";
import { pushIf, swapInto } from "../lists";
import { walkUntilStuck } from "./walk";

/** A list of up to this many cells stays in the processor's cache. */
const SHORT_LIST = 4096;

/** Walk at random into unvisited cells. When the walk is stuck, start another from a random visited cell. */
export function carve(carving: Carving): void {
  // A cell leaves this list once it is seen to have no unvisited neighbour, which keeps the time linear.
  const starts = new Int32Array(carving.cellCount);
  starts[0] = carving.randomCell();
  carving.visit(starts[0]);
  let walksSinceSweep = 0;
  for (let count = 1; count > 0;) {
    // The start moves to the end of the list, and the cells of its walk are added after it.
    const start = swapInto(starts, carving.random.below(count), count - 1);
    const end = walkUntilStuck(carving, start, starts, count);
    count = dropFinished(carving, starts, count - 1, end);
    // On a huge maze, each random pick of a finished cell waits for memory, where a sweep of the list does not.
    if (count > SHORT_LIST && ++walksSinceSweep > count / 2) {
      count = dropFinished(carving, starts, 0, count);
      walksSinceSweep = 0;
    }
  }
}

/** Keeps those of the cells between `from` and `to` that have an unvisited neighbour, and returns their new end. */
function dropFinished(carving: Carving, cells: Int32Array, from: number, to: number): number {
  let end = from;
  for (let at = from; at < to; at++) {
    const cell = cells[at];
    end = pushIf(carving.sidesToUnvisited(cell) !== 0, cells, end, cell);
  }
  return end;
}
