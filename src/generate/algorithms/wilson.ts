import { CarveState, type Carving } from "../carving/carving";

const { WALL, ACTIVE } = CarveState;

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
  let last = 0;
  walk[0] = start;
  mark(carving, start, ACTIVE);
  for (;;) {
    const next = carving.wanderFrom(walk[last]);
    if (carving.states[next] === ACTIVE) {
      // The walk has met itself, so the loop since it was last here is erased.
      for (; walk[last] !== next; last--) {
        mark(carving, walk[last], WALL);
        carving.showWall(walk[last], walk[last - 1], WALL);
      }
    } else if (carving.isInside(next)) {
      carving.showWall(walk[last], next, ACTIVE);
      walk[++last] = next;
      if (carving.isVisited(next)) return last;
      mark(carving, next, ACTIVE);
    }
  }
}

/** Puts an unvisited cell on the walk, or takes it off again. */
function mark(carving: Carving, cell: number, state: CarveState): void {
  carving.states[cell] = state;
  carving.show(cell, state);
}
