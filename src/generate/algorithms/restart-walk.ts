import type { Carving } from "../carving";
import { walkUntilStuck } from "../walk";

/** Walk at random into closed cells; when stuck, carry on from a random open cell. */
export function carve(carving: Carving): void {
  const starts = new Int32Array(carving.cellCount);
  starts[0] = carving.randomCell();
  carving.open(starts[0]);
  let count = 1;
  for (let closed = carving.cellCount - 1; closed > 0;) {
    const at = carving.random.below(count);
    const opened = walkUntilStuck(carving, starts[at], starts, count) - count;
    closed -= opened;
    count += opened;
    // A cell that leads nowhere is never drawn again, which keeps the time linear.
    if (opened === 0) starts[at] = starts[--count];
  }
}
