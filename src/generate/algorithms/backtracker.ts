import { CarveState, type Carving } from "../carving/carving";

const { FLOOR, ACTIVE } = CarveState;

/** A depth-first search: dig on into a random unvisited neighbour, and step back where there is none. */
export function carve(carving: Carving): void {
  const stack = new Int32Array(carving.cellCount);
  const isWatched = +(carving.observer !== undefined);
  let depth = 0;
  let cell = carving.randomCell();
  carving.visit(cell, ACTIVE);
  for (;;) {
    const sides = carving.sidesToUnvisited(cell);
    if (sides !== 0) {
      const next = carving.randomNeighbour(cell, sides);
      carving.dig(cell, next, ACTIVE);
      stack[depth] = cell;
      depth += worthComingBack(sides, isWatched);
      cell = next;
    } else {
      if (depth === 0) return carving.show(cell, FLOOR);
      const previous = stack[--depth];
      if (isWatched) showStepBack(carving, cell, previous);
      cell = previous;
    }
  }
}

function showStepBack(carving: Carving, cell: number, previous: number): void {
  carving.show(cell, FLOOR);
  carving.showWall(cell, previous, FLOOR);
}

/**
 * This is 1 if a cell should stay on the stack and 0 if not, which saves a branch that the processor could
 * not predict. A cell with only one way on is not worth coming back to, except to show it to a watcher.
 */
function worthComingBack(sides: number, isWatched: number): number {
  const hasSeveralWays = (sides & (sides - 1)) !== 0;
  return +hasSeveralWays | isWatched;
}
