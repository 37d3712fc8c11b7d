import { CarveState, type Carving } from "../carving/carving";

const { WALL, FLOOR, ACTIVE } = CarveState;

/** From each unvisited cell, wander until the maze is met, erasing any loops, and then dig along that walk. */
export function carve(carving: Carving): void {
  const walk = new Int32Array(carving.cellCount);
  carving.visit(carving.randomCell());
  for (let place = 0; place < carving.placeCount; place++) {
    const start = carving.cellAt(place);
    if (!carving.isUnvisited(start)) continue;
    for (let at = loopErasedWalk(carving, start, walk); at > 0; at--) carving.dig(walk[at], walk[at - 1]);
  }
}

/** Fills `walk` with a route from `start` to a visited cell, and returns the index of that last cell. */
function loopErasedWalk(carving: Carving, start: number, walk: Int32Array): number {
  const { states, observer } = carving;
  let last = 0;
  walk[0] = start;
  // The cells of the walk are `ACTIVE`, so that the walk can tell when it meets itself.
  states[start] = ACTIVE;
  observer?.(start, ACTIVE);
  for (;;) {
    const next = carving.wanderFrom(walk[last]);
    const state = states[next];
    if (state === ACTIVE) {
      // The loop since the walk was last here is erased.
      for (; walk[last] !== next; last--) {
        states[walk[last]] = WALL;
        if (observer) showErased(carving, walk[last], walk[last - 1]);
      }
    } else if (state === WALL || state === FLOOR) {
      if (observer) carving.showWall(walk[last], next, ACTIVE);
      walk[++last] = next;
      if (state === FLOOR) return last;
      states[next] = ACTIVE;
      observer?.(next, ACTIVE);
    }
  }
}

function showErased(carving: Carving, cell: number, previous: number): void {
  carving.show(cell, WALL);
  carving.showWall(cell, previous, WALL);
}
