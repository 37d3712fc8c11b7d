import { opposite, SIDES } from "../../core/directions";
import { hasSide } from "../../core/shapes/cell-graph";
import { Excluded } from "../carving/carving";
import type { SquareCarving } from "../carving/square-carving";

const { OUTSIDE } = Excluded;
const NO_WAY_BACK = 4;

/**
 * What `farthestPair` finds, in half the time, for a square maze with no loops. A hand kept on the left
 * wall passes along each passage twice, out and back. That one tour shows every distance, because the
 * route between two cells climbs to the least depth that the tour passed between them.
 */
export function farthestPairInTree(carving: SquareCarving): [one: number, other: number] {
  const { states } = carving;
  const down = 2 * carving.stride;
  const moves = leftHandMoves(carving);
  // For each depth on the way to the current cell, the side that leads back up.
  const waysBack = new Uint8Array(carving.cellCount + 1).fill(NO_WAY_BACK, 0, 1);
  let cell = carving.firstCell();
  let heading = 0;
  let depth = 0;
  // These are two of the cells passed so far by the outer wall. The farthest is `lead + depth` steps from here.
  let [deepest, deepestDepth] = [cell, 0];
  let [farthest, lead] = [cell, 0];
  let [one, other, longest] = [cell, cell, 0];

  for (let movesLeft = 2 * (carving.cellCount - 1); movesLeft > 0; movesLeft--) {
    const move = moves[(heading << 4) | carving.exits(cell)];
    heading = move & 3;
    cell += move >> 2;
    waysBack[depth + 1] = heading ^ 2;
    depth += changeOfDepth(waysBack[depth] === heading);

    const leadOfDeepest = deepestDepth - 2 * depth;
    if (leadOfDeepest > lead) {
      farthest = deepest;
      lead = leadOfDeepest;
    }
    const distance = lead + depth;
    const around = states[cell - down] | states[cell + 2] | states[cell + down] | states[cell - 2];
    if ((around & OUTSIDE) === 0) continue;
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

/** This is -1 or 1, found without a branch, which the processor could not predict here. */
function changeOfDepth(isGoingBack: boolean): number {
  return 1 - 2 * +isGoingBack;
}

/**
 * The move that keeps a hand on the left wall, indexed by the heading times 16 plus a cell's exits.
 * Each is the step to the next cell times 4, plus the new heading.
 */
function leftHandMoves(carving: SquareCarving): Int32Array {
  const moves = new Int32Array(4 * 16);
  for (const heading of SIDES) {
    for (let exits = 1; exits < 16; exits++) {
      let side = opposite(heading);
      do side = (side + 1) % 4;
      while (!hasSide(exits, side));
      moves[heading * 16 + exits] = carving.neighbour(0, side) * 4 + side;
    }
  }
  return moves;
}
