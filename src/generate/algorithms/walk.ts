import { CarveState, type Carving } from "../carving/carving";

const { FLOOR, ACTIVE } = CarveState;

/**
 * Digs from `start` into random unvisited neighbours until there is none. Writes the cells that it visits
 * into `trail` from the index `count` on, and returns the new count.
 */
export function walkUntilStuck(carving: Carving, start: number, trail: Int32Array, count: number): number {
  const first = count;
  for (let cell = start, sides; (sides = carving.sidesToUnvisited(cell)) !== 0;) {
    const next = carving.randomNeighbour(cell, sides);
    carving.dig(cell, next, ACTIVE);
    cell = trail[count++] = next;
  }
  if (carving.observer) showWalkEnded(carving, start, trail.subarray(first, count));
  return count;
}

/** Shows a watcher that the walk from `start` along `trail` is over. */
export function showWalkEnded(carving: Carving, start: number, trail: Iterable<number>): void {
  let cell = start;
  for (const next of trail) {
    carving.showWall(cell, next, FLOOR);
    carving.show(next, FLOOR);
    cell = next;
  }
}
