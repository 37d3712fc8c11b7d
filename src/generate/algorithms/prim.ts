import { FLOOR, WALL } from "../../core/grid";
import { type Carving, FRONTIER } from "../carving";

/** Randomized Prim: take a random wall off a list, and dig through it if the cell behind is closed. */
export function carve(carving: Carving): void {
  const first = carving.randomCell();
  carving.open(first);
  spreadFrom(carving, [first]);
}

/** Joins every closed cell to the open `cells`. */
export function spreadFrom(carving: Carving, cells: Iterable<number>): void {
  const { tiles, steps, random, observer } = carving;
  // Each entry is a closed cell times 4, plus the direction that leads into it.
  const walls = new Int32Array(2 * carving.cellCount + 4);
  let count = 0;
  for (const cell of cells) count = listWalls(carving, cell, walls, count);
  while (count > 0) {
    const at = random.below(count);
    const cell = walls[at] >> 2;
    const wall = cell - steps[walls[at] & 3];
    walls[at] = walls[--count];
    if (tiles[cell] === WALL) {
      carving.open(wall);
      count = listWalls(carving, cell, walls, count);
      carving.open(cell, FLOOR);
    } else observer?.(wall, WALL);
  }
}

function listWalls(carving: Carving, cell: number, walls: Int32Array, count: number): number {
  const { tiles, steps, observer } = carving;
  for (let side = 0; side < 4; side++) {
    const behind = cell + 2 * steps[side];
    const closed = tiles[behind] === WALL;
    walls[count] = (behind << 2) | side;
    count += +closed;
    if (observer && closed) observer(cell + steps[side], FRONTIER);
  }
  return count;
}
