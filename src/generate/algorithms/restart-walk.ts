import { WALL } from "../../core/grid";
import type { Carving } from "../carving";
import { walkUntilStuck } from "../walk";

/** Walk at random into closed cells; when stuck, carry on from a random open cell. */
export function carve(carving: Carving): void {
  // A cell that is seen to lead nowhere leaves this list, which keeps the time linear.
  const starts = new Int32Array(carving.cellCount);
  starts[0] = carving.randomCell();
  carving.open(starts[0]);
  for (let count = 1; count > 0;) {
    const at = carving.random.below(count);
    const start = starts[at];
    starts[at] = starts[count - 1];
    starts[count - 1] = start;
    const end = walkUntilStuck(carving, start, starts, count);
    for (let walked = --count; walked < end; walked++) {
      const cell = starts[walked];
      starts[count] = cell;
      count += +(carving.neighbours(cell, WALL) !== 0);
    }
  }
}
