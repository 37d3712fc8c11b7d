import { FLOOR, WALL } from "../../core/grid";
import { ACTIVE, type Carving } from "../carving";

/** Depth-first: dig on into a random closed cell, and step back where there is none. */
export function carve(carving: Carving): void {
  const { observer } = carving;
  const stack = new Int32Array(carving.cellCount);
  let depth = 0;
  let cell = carving.randomCell();
  carving.open(cell, ACTIVE);
  for (;;) {
    const closed = carving.neighbours(cell, WALL);
    if (closed !== 0) {
      stack[depth++] = cell;
      cell = carving.dig(cell, carving.randomSide(closed), ACTIVE);
      continue;
    }
    observer?.(cell, FLOOR);
    if (depth === 0) return;
    const previous = stack[--depth];
    observer?.((cell + previous) / 2, FLOOR);
    cell = previous;
  }
}
