import { opposite, SIDES } from "../core/directions";
import { FLOOR } from "../core/grid";
import { type Carving, OUTSIDE } from "./carving";

type Pair = [one: number, other: number];

const NO_WAY_BACK = 4;
/** A cell that the first of two sweeps has reached. The second makes it floor again. */
const SWEPT = 2;

/**
 * The two cells on the edge with the longest route between them, in a maze with no loops. A hand
 * kept on one wall passes along each passage twice, out and back, and that one tour shows every
 * distance: the route between two cells climbs to the least depth that was passed between them.
 */
export function farthestInTree(carving: Carving): Pair {
  const { tiles, stride } = carving;
  const down = 2 * stride;
  const outside = OUTSIDE;
  const moves = leftHandMoves(carving.steps);
  const waysBack = new Uint8Array(carving.cellCount + 1).fill(NO_WAY_BACK, 0, 1);
  let cell = carving.firstCell();
  let heading = 0;
  let depth = 0;
  // Of the edge cells passed so far: the deepest, and the farthest, which is lead + depth from here.
  let [deepest, deepestDepth] = [cell, 0];
  let [farthest, lead] = [cell, 0];
  let [one, other, longest] = [cell, cell, 0];

  for (let left = 2 * (carving.cellCount - 1); left > 0; left--) {
    const open =
      tiles[cell - stride] | (tiles[cell + 1] << 1) | (tiles[cell + stride] << 2) | (tiles[cell - 1] << 3);
    const move = moves[(heading << 4) | open];
    heading = move & 3;
    cell += move >> 2;
    waysBack[depth + 1] = heading ^ 2;
    depth += 1 - 2 * +(waysBack[depth] === heading);

    const leadOfDeepest = deepestDepth - 2 * depth;
    if (leadOfDeepest > lead) {
      farthest = deepest;
      lead = leadOfDeepest;
    }
    const distance = lead + depth;
    const around = tiles[cell - down] | tiles[cell + 2] | tiles[cell + down] | tiles[cell - 2];
    if ((around & outside) === 0) continue;
    if (distance > longest) {
      one = farthest;
      other = cell;
      longest = distance;
    }
    if (depth > deepestDepth) {
      deepest = cell;
      deepestDepth = depth;
    }
  }
  return [one, other];
}

/** Indexed by a heading times 16 plus a cell's open sides: the move on, times 4, plus its heading. */
function leftHandMoves(steps: Int32Array): Int32Array {
  const moves = new Int32Array(4 * 16);
  for (const heading of SIDES) {
    for (let open = 1; open < 16; open++) {
      let side = opposite(heading);
      do side = (side + 1) % 4;
      while ((open & (1 << side)) === 0);
      moves[heading * 16 + open] = 2 * steps[side] * 4 + side;
    }
  }
  return moves;
}

/** Nearly the same where there are loops: the edge cell farthest from the first, and the farthest from that. */
export function farthestWithLoops(carving: Carving): Pair {
  const queue = new Int32Array(carving.cellCount + 1);
  const one = sweep(carving, queue, carving.firstCell(), FLOOR, SWEPT);
  return [one, sweep(carving, queue, one, SWEPT, FLOOR)];
}

/** Turns every cell from `unseen` to `seen`, breadth first, and returns the last one on the edge. */
function sweep(carving: Carving, queue: Int32Array, from: number, unseen: number, seen: number): number {
  const { tiles, steps } = carving;
  queue[0] = from;
  tiles[from] = seen;
  let tail = 1;
  for (let head = 0; head < tail; head++) {
    const cell = queue[head];
    for (let side = 0; side < 4; side++) {
      const next = cell + 2 * steps[side];
      const found = tiles[next];
      const isNew = tiles[cell + steps[side]] & +(found === unseen);
      tiles[next] = found + isNew * (seen - unseen);
      queue[tail] = next;
      tail += isNew;
    }
  }
  return queue.subarray(0, tail).findLast((cell) => carving.neighbours(cell, OUTSIDE) !== 0)!;
}
