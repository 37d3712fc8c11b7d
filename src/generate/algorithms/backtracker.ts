import { CarveState, type Carving } from "../carving/carving";

const { FLOOR, ACTIVE } = CarveState;

/** A depth-first search: dig on into a random closed neighbour, and step back where there is none. */
export function carve(carving: Carving): void {
  const stack = new Int32Array(carving.cellCount);
  let depth = 0;
  let cell = carving.randomCell();
  carving.open(cell, ACTIVE);
  for (;;) {
    const sides = carving.sidesToClosed(cell);
    if (sides !== 0) {
      const next = carving.randomNeighbour(cell, sides);
      carving.dig(cell, next, ACTIVE);
      stack[depth++] = cell;
      cell = next;
    } else {
      carving.show(cell, FLOOR);
      if (depth === 0) return;
      const previous = stack[--depth];
      carving.showWall(cell, previous, FLOOR);
      cell = previous;
    }
  }
}
