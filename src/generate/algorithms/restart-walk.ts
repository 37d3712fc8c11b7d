import type { Carving } from "../carving/carving";
import { walkUntilStuck } from "./walk";

/** A list of up to this many cells stays in the processor's cache. */
const SHORT_LIST = 4096;

/** Walk at random into closed cells. When the walk is stuck, start another from a random open cell. */
export function carve(carving: Carving): void {
  // A cell leaves this list once it is seen to have no closed neighbour, which keeps the time linear.
  const starts = new Int32Array(carving.cellCount);
  starts[0] = carving.randomCell();
  carving.open(starts[0]);
  let walksSinceSweep = 0;
  for (let count = 1; count > 0;) {
    const start = moveToEnd(starts, carving.random.below(count), count);
    const end = walkUntilStuck(carving, start, starts, count);
    count = dropFinished(carving, starts, count - 1, end);
    // On a huge maze, each random pick of a finished cell waits for memory, where a sweep of the list does not.
    if (count > SHORT_LIST && ++walksSinceSweep > count / 2) {
      count = dropFinished(carving, starts, 0, count);
      walksSinceSweep = 0;
    }
  }
}

/** Swaps the cell at `index` with the last of `count` cells, and returns it. */
function moveToEnd(cells: Int32Array, index: number, count: number): number {
  const cell = cells[index];
  cells[index] = cells[count - 1];
  cells[count - 1] = cell;
  return cell;
}

/** Keeps those of the cells between `from` and `to` that have a closed neighbour, and returns their new end. */
function dropFinished(carving: Carving, cells: Int32Array, from: number, to: number): number {
  let end = from;
  for (let at = from; at < to; at++) {
    const cell = (cells[end] = cells[at]);
    end += +(carving.sidesToClosed(cell) !== 0);
  }
  return end;
}
