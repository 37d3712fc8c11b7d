import { FLOOR, WALL } from "../core/grid";
import { ACTIVE, type Carving } from "./carving";

/**
 * Digs from `cell` into random closed cells until there is none beside it. Writes the cells that it
 * opens into `trail` from `count` on, and returns the new count.
 */
export function walkUntilStuck(carving: Carving, cell: number, trail: Int32Array, count: number): number {
  const first = count;
  let head = cell;
  for (let closed; (closed = carving.neighbours(head, WALL)) !== 0;) {
    head = trail[count++] = carving.dig(head, carving.randomStep(closed), ACTIVE);
  }
  if (carving.observer) showAsFloor(carving, cell, trail.subarray(first, count));
  return count;
}

/** Shows that the walk from `cell` along `trail` is over. */
export function showAsFloor({ observer }: Carving, cell: number, trail: Iterable<number>): void {
  for (const next of trail) {
    observer?.((cell + next) / 2, FLOOR);
    observer?.(next, FLOOR);
    cell = next;
  }
}
