import { SIDE_COUNT } from "../../core/directions";
import { FLOOR, WALL } from "../../core/grid";
import { type Carving, FRONTIER } from "../carving";

/** Keep a list of cells, and dig on from the newest three times in four, else from a random one. */
export function carve(carving: Carving): void {
  const { random, observer } = carving;
  const cells = new Int32Array(carving.cellCount);
  cells[0] = carving.randomCell();
  carving.open(cells[0], FRONTIER);
  for (let first = 0, end = 1, picks = 0; first < end; picks++) {
    if (picks > end - first) {
      markFinished(carving, cells, first, end);
      picks = 0;
    }
    const at = random.below(4) === 0 ? first + random.below(end - first) : end - 1;
    const cell = cells[at];
    const closed = cell < 0 ? 0 : carving.neighbours(cell, WALL);
    if (SIDE_COUNT[closed] <= 1) {
      observer?.(Math.abs(cell), FLOOR);
      // Filling a gap from the old end of the list keeps the newest cells in order.
      if (at === end - 1) end--;
      else cells[at] = cells[first++];
    }
    if (closed === 0) continue;
    const step = carving.randomStep(closed);
    cells[end++] = cell + 2 * step;
    carving.open(cell + step);
    carving.open(cell + 2 * step, FRONTIER);
  }
}

/**
 * Negates the listed cells that have no closed neighbour left, so that picking one reads no tiles.
 * On a huge maze a sweep like this overlaps its waits for memory, where random picks cannot.
 */
function markFinished(carving: Carving, cells: Int32Array, first: number, end: number): void {
  for (let at = first; at < end; at++) {
    const cell = cells[at];
    if (cell > 0) cells[at] = cell - 2 * cell * +(carving.neighbours(cell, WALL) === 0);
  }
}
