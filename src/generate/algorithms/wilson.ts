import { FLOOR, WALL } from "../../core/grid";
import { ACTIVE, type Carving } from "../carving";

/** From each closed cell, walk at random until the maze is met, erasing loops, and open that walk. */
export function carve(carving: Carving): void {
  const walk = new Int32Array(carving.cellCount);
  carving.open(carving.randomCell());
  for (let index = 0; index < carving.columns * carving.rows; index++) {
    walk[0] = carving.nthCell(index);
    if (carving.tiles[walk[0]] !== WALL) continue;
    for (let at = walkToMaze(carving, walk); at > 0; at--) {
      carving.open((walk[at] + walk[at - 1]) >> 1);
      carving.open(walk[at - 1]);
    }
  }
}

/** Extends `walk` from its first cell to an open one, and returns that one's place in it. */
function walkToMaze(carving: Carving, walk: Int32Array): number {
  const { tiles, steps, random, observer } = carving;
  let last = 0;
  tiles[walk[0]] = ACTIVE;
  observer?.(walk[0], ACTIVE);
  for (;;) {
    const step = steps[random.below(4)];
    const next = walk[last] + 2 * step;
    const found = tiles[next];
    if (found === WALL || found === FLOOR) {
      walk[++last] = next;
      observer?.(next - step, ACTIVE);
      if (found === FLOOR) return last;
      tiles[next] = ACTIVE;
      observer?.(next, ACTIVE);
    } else if (found === ACTIVE) {
      for (; walk[last] !== next; last--) {
        tiles[walk[last]] = WALL;
        observer?.(walk[last], WALL);
        observer?.((walk[last] + walk[last - 1]) >> 1, WALL);
      }
    }
  }
}
