import { CarveState, type Carving } from "../carving/carving";

const { FLOOR, FRONTIER } = CarveState;

/** Keep a list of cells, and dig on from the newest one three times in four, and otherwise from a random one. */
export function carve(carving: Carving): void {
  const { random } = carving;
  // The list is the part of `cells` from `oldest` to `newest`. A negated cell is known to be finished.
  const cells = new Int32Array(carving.cellCount);
  cells[0] = carving.randomCell();
  carving.visit(cells[0], FRONTIER);
  for (let oldest = 0, newest = 0, turnsSinceSweep = 0; oldest <= newest;) {
    if (turnsSinceSweep++ > newest - oldest) {
      negateFinished(carving, cells, oldest, newest);
      turnsSinceSweep = 0;
    }
    const at = random.below(4) === 0 ? oldest + random.below(newest - oldest + 1) : newest;
    const cell = cells[at];
    const sides = cell < 0 ? 0 : carving.sidesToUnvisited(cell);
    // With one unvisited neighbour left, this turn is the cell's last.
    if (hasAtMostOne(sides)) {
      carving.observer?.(Math.abs(cell), FLOOR);
      // The oldest cell fills a gap in the list, which keeps the newest ones in order.
      if (at === newest) newest--;
      else cells[at] = cells[oldest++];
    }
    if (sides === 0) continue;
    const next = carving.randomNeighbour(cell, sides);
    carving.link(cell, next);
    carving.visit(next, FRONTIER);
    cells[++newest] = next;
  }
}

function hasAtMostOne(sides: number): boolean {
  return (sides & (sides - 1)) === 0;
}

/**
 * Negates the listed cells that have no unvisited neighbour, to save looking at them again. On a huge maze each
 * look at a random cell waits for memory. A sweep with no unpredictable branch waits for many cells at once.
 */
function negateFinished(carving: Carving, cells: Int32Array, oldest: number, newest: number): void {
  for (let at = oldest; at <= newest; at++) {
    const cell = cells[at];
    if (cell <= 0) continue;
    const isFinished = carving.sidesToUnvisited(cell) === 0;
    cells[at] = cell - 2 * cell * +isFinished;
  }
}
