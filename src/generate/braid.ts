import { firstOf, opposite, SIDE_COUNT, sidesWith } from "../core/directions";
import { FLOOR } from "../core/grid";
import type { Carving } from "./carving";

/** Removes `share` of the dead ends, each by opening one more of its walls, which makes a loop. */
export function braid(carving: Carving, share: number): void {
  const deadEnds = carving.random.shuffle(deadEndsOf(carving));
  let wanted = Math.round(deadEnds.length * share);
  for (let at = 0; at < deadEnds.length && wanted > 0; at++) {
    const cell = deadEnds[at];
    const exits = exitsOf(carving, cell);
    const walls = carving.neighbours(cell, FLOOR) & ~exits;
    if (SIDE_COUNT[exits] > 1 || walls === 0) continue;
    // Straight on never makes the dullest loop, the one round a single post.
    const straight = opposite(firstOf(exits));
    const step = walls & (1 << straight) ? carving.steps[straight] : carving.randomStep(walls);
    const joinsAnother = SIDE_COUNT[exitsOf(carving, cell + 2 * step)] === 1;
    wanted -= joinsAnother ? 2 : 1;
    carving.open(cell + step);
  }
}

function deadEndsOf(carving: Carving): Int32Array {
  const deadEnds = new Int32Array(carving.cellCount + 1);
  let count = 0;
  for (let index = 0; index < carving.columns * carving.rows; index++) {
    const cell = (deadEnds[count] = carving.nthCell(index));
    count += +(SIDE_COUNT[exitsOf(carving, cell)] === 1);
  }
  return deadEnds.subarray(0, count);
}

function exitsOf({ tiles, stride }: Carving, cell: number): number {
  return sidesWith(tiles, cell, 1, stride, FLOOR);
}
