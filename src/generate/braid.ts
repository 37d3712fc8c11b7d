import { firstOf, opposite, SIDE_COUNT, sidesWith } from "../core/directions";
import { FLOOR } from "../core/grid";
import type { Carving } from "./carving";

/** Removes `share` of the dead ends, each by opening one more of its walls, which makes a loop. */
export function braid(carving: Carving, share: number): void {
  const { tiles, stride, steps, random } = carving;
  const exitsOf = (cell: number): number => sidesWith(tiles, cell, 1, stride, FLOOR);
  const isDeadEnd = (cell: number): boolean => SIDE_COUNT[exitsOf(cell)] === 1;
  const area = carving.columns * carving.rows;

  let ahead = 0;
  for (let index = 0; index < area; index++) ahead += +isDeadEnd(carving.nthCell(index));
  let wanted = Math.round(ahead * share);

  for (let index = 0; index < area && wanted > 0; index++) {
    const cell = carving.nthCell(index);
    // Taking each with the chance wanted/ahead spreads the exact share evenly, with no list.
    if (!isDeadEnd(cell) || random.below(ahead--) >= wanted) continue;
    const walls = carving.neighbours(cell, FLOOR) & ~exitsOf(cell);
    if (walls === 0) continue;
    // Straight on never makes the dullest loop, the one round a single post.
    const straight = opposite(firstOf(exitsOf(cell)));
    const step = steps[walls & (1 << straight) ? straight : carving.randomSide(walls)];
    if (isDeadEnd(cell + 2 * step)) {
      wanted--;
      if (step > 0) ahead--;
    }
    carving.open(cell + step);
    wanted--;
  }
}
