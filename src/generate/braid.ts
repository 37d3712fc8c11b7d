import { firstOf, hasSide } from "../core/directions";
import type { Carving } from "./carving/carving";
import { pushIf } from "./lists";

/** Removes `share` of the dead ends, each by opening one more of its walls, which makes a loop. */
export function braid(carving: Carving, share: number): void {
  const deadEnds = carving.random.shuffle(deadEndsOf(carving));
  let wanted = Math.round(deadEnds.length * share);
  carving.beginStage(deadEnds.length);
  for (let at = 0; at < deadEnds.length && wanted > 0; at++) {
    carving.countDone(1);
    const cell = deadEnds[at];
    // These are the walls that have a cell of the maze behind them.
    const walls = carving.sidesToVisited(cell) & ~carving.exits(cell);
    if (!carving.isDeadEnd(cell) || walls === 0) continue;
    // Going straight on never makes the dullest loop, which is the one round a single post.
    const ahead = sideAhead(carving, cell);
    const other = hasSide(walls, ahead)
      ? carving.neighbour(cell, ahead)
      : carving.randomNeighbour(cell, walls);
    wanted -= carving.isDeadEnd(other) ? 2 : 1;
    carving.link(cell, other);
  }
}

/** The side of a dead end that is opposite its way in. */
function sideAhead(carving: Carving, cell: number): number {
  return (firstOf(carving.exits(cell)) + (carving.sideCount >> 1)) % carving.sideCount;
}

function deadEndsOf(carving: Carving): Int32Array {
  const deadEnds = new Int32Array(carving.cellCount + 1);
  let count = 0;
  for (let place = 0; place < carving.placeCount; place++) {
    const cell = carving.cellAt(place);
    count = pushIf(carving.isDeadEnd(cell), deadEnds, count, cell);
  }
  return deadEnds.subarray(0, count);
}
