import { CarveState, type Carving } from "../carving/carving";

const { FLOOR, ACTIVE } = CarveState;

/** Wander at random, through walls too, and open the way into each cell on the first visit to it. */
export function carve(carving: Carving): void {
  let cell = carving.randomCell();
  carving.visit(cell, ACTIVE);
  for (let unvisited = carving.cellCount - 1; unvisited > 0;) {
    const next = carving.wanderFrom(cell);
    if (!carving.isInside(next)) continue;
    carving.show(cell, FLOOR);
    if (carving.isUnvisited(next)) {
      carving.link(cell, next);
      carving.visit(next, ACTIVE);
      unvisited--;
    } else {
      carving.show(next, ACTIVE);
    }
    cell = next;
  }
  carving.show(cell, FLOOR);
}
