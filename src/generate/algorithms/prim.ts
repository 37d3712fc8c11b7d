import { CarveState, type Carving } from "../carving";

/** Randomized Prim: take a random wall off a list, and dig through it if the cell behind is closed. */
export function carve(carving: Carving): void {
  const first = carving.randomCell();
  carving.open(first);
  spreadFrom(carving, [first]);
}

/** Grows the maze from each of the open `cells` in turn, as far as it will go. */
export function spreadFrom(carving: Carving, cells: ArrayLike<number>): void {
  const { tiles, steps, random, observer } = carving;
  const down = 2 * carving.stride;
  const { WALL, FLOOR, FRONTIER } = CarveState;
  // Each entry is the cell behind a wall times 4, plus the direction that leads into it.
  const walls = new Int32Array(2 * carving.cellCount + 4);
  let count = 0;
  for (let listed = 0; count > 0 || listed < cells.length;) {
    let cell;
    if (count === 0) cell = cells[listed++];
    else {
      const at = random.below(count);
      const entry = walls[at];
      walls[at] = walls[--count];
      cell = entry >> 2;
      if (tiles[cell] !== WALL) {
        observer?.(cell - steps[entry & 3], WALL);
        continue;
      }
      tiles[cell] = tiles[cell - steps[entry & 3]] = FLOOR;
      observer?.(cell - steps[entry & 3], FLOOR);
    }
    const before = count;
    // Each wall is written, and kept only if the cell behind it is closed: faster than branching.
    walls[count] = (cell - down) << 2;
    count += +(tiles[cell - down] === WALL);
    walls[count] = ((cell + 2) << 2) | 1;
    count += +(tiles[cell + 2] === WALL);
    walls[count] = ((cell + down) << 2) | 2;
    count += +(tiles[cell + down] === WALL);
    walls[count] = ((cell - 2) << 2) | 3;
    count += +(tiles[cell - 2] === WALL);
    if (observer === undefined) continue;
    for (const entry of walls.subarray(before, count)) observer(cell + steps[entry & 3], FRONTIER);
    observer(cell, FLOOR);
  }
}
