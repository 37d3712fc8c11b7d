import { SIDE_COUNT } from "../../core/directions";
import { FLOOR, WALL } from "../../core/grid";
import { type Carving, FRONTIER } from "../carving";

/** Keep a list of cells, and dig on from the newest three times in four, else from a random one. */
export function carve(carving: Carving): void {
  const { random, observer } = carving;
  const cells = new Int32Array(carving.cellCount);
  cells[0] = carving.randomCell();
  carving.open(cells[0], FRONTIER);
  for (let first = 0, end = 1; first < end;) {
    const at = random.below(4) === 0 ? first + random.below(end - first) : end - 1;
    const cell = cells[at];
    const closed = carving.neighbours(cell, WALL);
    if (SIDE_COUNT[closed] <= 1) {
      observer?.(cell, FLOOR);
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
