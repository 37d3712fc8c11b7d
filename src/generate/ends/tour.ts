import { opposite, SIDES } from "../../core/directions";
import { hasSide } from "../../core/shapes/cell-graph";
import { CarveState } from "../carving/carving";
import type { SquareCarving } from "../carving/square-carving";

const { FLOOR } = CarveState;
/** The state, during the tour, of a cell by the outer wall. */
const MARKED = 2;
const NO_WAY_BACK = 4;

/**
 * What `farthestPair` finds, in half the time, for a square maze with no loops. A hand kept on the left
 * wall passes along each passage twice, out and back. That one tour shows every distance, because the
 * route between two cells climbs to the least depth that the tour passed between them.
 */
export function farthestPairInTree(carving: SquareCarving): [one: number, other: number] {
  const { states } = carving;
  const moves = leftHandMoves(carving);
  const byOuterWall = cellsByOuterWall(carving);
  for (const cell of byOuterWall) states[cell] = MARKED;
  // For each depth on the way to the current cell, the side that leads back up.
  const waysBack = new Uint8Array(carving.cellCount + 1).fill(NO_WAY_BACK, 0, 1);
  let cell = carving.firstCell();
  const pair = new FarthestPair(cell);
  let heading = 0;
  let depth = 0;
  let leastDepth = 0;
  for (let movesLeft = 2 * (carving.cellCount - 1); movesLeft > 0; movesLeft--) {
    const move = moves[(heading << 4) | carving.exits(cell)];
    heading = move & 3;
    cell += move >> 2;
    waysBack[depth + 1] = heading ^ 2;
    depth += changeOfDepth(waysBack[depth] === heading);
    leastDepth -= +(depth < leastDepth);
    if (states[cell] === MARKED) {
      pair.consider(cell, depth, leastDepth);
      leastDepth = depth;
    }
  }
  for (const cell of byOuterWall) states[cell] = FLOOR;
  return [pair.one, pair.other];
}

/** The two cells farthest apart, of those that the tour has passed by the outer wall. */
class FarthestPair {
  one: number;
  other: number;
  private longest = 0;
  private deepest: number;
  private deepestDepth = 0;
  /** The cell that is farthest from the latest one. It is `lead` steps plus the latest one's depth away. */
  private farthest: number;
  private lead = 0;

  constructor(root: number) {
    this.one = this.other = this.deepest = this.farthest = root;
  }

  /** `leastDepth` is the least that the tour has passed since the cell before. */
  consider(cell: number, depth: number, leastDepth: number): void {
    if (this.deepestDepth - 2 * leastDepth > this.lead) {
      this.farthest = this.deepest;
      this.lead = this.deepestDepth - 2 * leastDepth;
    }
    if (this.lead + depth > this.longest) {
      this.one = this.farthest;
      this.other = cell;
      this.longest = this.lead + depth;
    }
    if (depth > this.deepestDepth) {
      this.deepest = cell;
      this.deepestDepth = depth;
    }
  }
}

/** With no mask, only the first and last rows and columns need to be looked at. */
function cellsByOuterWall(carving: SquareCarving): number[] {
  const { columns, rows } = carving;
  const isWhole = carving.cellCount === carving.placeCount;
  const cells: number[] = [];
  for (let row = 0; row < rows; row++) {
    const step = isWhole && row > 0 && row < rows - 1 ? Math.max(1, columns - 1) : 1;
    for (let column = 0; column < columns; column += step) {
      const cell = carving.cellIn(column, row);
      if (isWhole || (carving.isOpen(cell) && carving.sidesToOutside(cell) !== 0)) cells.push(cell);
    }
  }
  return cells;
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
