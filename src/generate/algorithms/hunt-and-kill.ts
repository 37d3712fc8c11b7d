import { FLOOR, WALL } from "../../core/grid";
import type { Carving } from "../carving";
import { walkUntilStuck } from "../walk";

/** Walk at random until stuck, then hunt row by row for a closed cell beside an open one. */
export function carve(carving: Carving): void {
  const trail = new Int32Array(carving.cellCount);
  const last = carving.columns * carving.rows - 1;
  // With the first cell open, each hunt can go on from where the last one stopped.
  carving.open(carving.firstCell());
  let closed = carving.cellCount - 1 - walkUntilStuck(carving, carving.firstCell(), trail, 0);
  // One sweep fills a rectangle. A mask's shape may take more, down and up by turns.
  for (let downwards = true; closed > 0; downwards = !downwards) {
    for (let index = 0; index <= last; index++) {
      const cell = carving.nthCell(downwards ? index : last - index);
      if (carving.tiles[cell] !== WALL) continue;
      const open = carving.neighbours(cell, FLOOR);
      if (open === 0) continue;
      carving.open(cell + carving.randomStep(open));
      carving.open(cell);
      closed -= 1 + walkUntilStuck(carving, cell, trail, 0);
    }
  }
}
