import { CarveState, type Carving } from "../carving";

/** Depth-first: dig on into a random closed cell, and step back where there is none. */
export function carve(carving: Carving): void {
  const { tiles, observer } = carving;
  const { WALL, FLOOR, ACTIVE } = CarveState;
  const down = 2 * carving.stride;
  const stack = new Int32Array(carving.cellCount);
  let depth = 0;
  let cell = carving.randomCell();
  carving.open(cell, ACTIVE);
  for (;;) {
    // This is `carving.neighbours`, written out because the default algorithm spends its time here.
    const closed =
      +(tiles[cell - down] === WALL) |
      (+(tiles[cell + 2] === WALL) << 1) |
      (+(tiles[cell + down] === WALL) << 2) |
      (+(tiles[cell - 2] === WALL) << 3);
    if (closed !== 0) {
      stack[depth++] = cell;
      const step = carving.randomStep(closed);
      cell += 2 * step;
      tiles[cell - step] = tiles[cell] = FLOOR;
      observer?.(cell - step, ACTIVE);
      observer?.(cell, ACTIVE);
      continue;
    }
    observer?.(cell, FLOOR);
    if (depth === 0) return;
    const previous = stack[--depth];
    observer?.((cell + previous) / 2, FLOOR);
    cell = previous;
  }
}
