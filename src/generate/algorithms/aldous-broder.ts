import { FLOOR, WALL } from "../../core/grid";
import { ACTIVE, type Carving } from "../carving";

/** Wander at random, through walls too, and open the way into each cell on the first visit. */
export function carve(carving: Carving): void {
  const { tiles, steps, random, observer } = carving;
  let cell = carving.randomCell();
  carving.open(cell, ACTIVE);
  for (let closed = carving.cellCount - 1; closed > 0;) {
    const side = random.below(4);
    const next = cell + 2 * steps[side];
    if (tiles[next] === WALL) {
      observer?.(cell, FLOOR);
      carving.open(cell + steps[side]);
      carving.open(next, ACTIVE);
      closed--;
    } else if (tiles[next] === FLOOR) {
      observer?.(cell, FLOOR);
      observer?.(next, ACTIVE);
    } else continue;
    cell = next;
  }
  observer?.(cell, FLOOR);
}
