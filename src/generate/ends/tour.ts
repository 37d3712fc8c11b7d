import { countSides, hasSide, opposite, SIDES, UP } from "../../core/directions";
import { CarveState } from "../carving/carving";
import type { SquareCarving } from "../carving/square-carving";
import { doorsToDeadEnds } from "./dead-end-rooms";

const { WALL, FLOOR } = CarveState;
/** The state, during the tour, of a cell by the outer wall. */
const BY_OUTER_WALL = 2;

/**
 * What `farthestPair` finds, in half the time, for a square maze with no loops. A hand kept on the left
 * wall passes along each passage twice, out and back. That one tour shows every distance, because the
 * route between two cells climbs to the least depth that the tour passed between them.
 */
export function farthestPairInTree(carving: SquareCarving): [one: number, other: number] {
  const { states } = carving;
  const root = carving.firstCell();
  const pair = new FarthestPair(root);
  const byOuterWall = cellsByOuterWall(carving);
  for (const cell of byOuterWall) states[cell] = BY_OUTER_WALL;
  // Doors that lead nowhere of interest are shut for the length of the tour, to shorten it.
  const shutDoors = doorsToDeadEnds(carving, byOuterWall);
  for (const door of shutDoors) states[door] = WALL;

  const tour = new Tour(carving, root);
  // The tour is over once it has come back to the root through each of its exits.
  for (let returnsLeft = countSides(carving.exits(root)); returnsLeft > 0;) {
    const leastDepth = tour.walkToOuterWall();
    pair.consider(tour.cell, tour.depth, leastDepth);
    if (tour.cell === root) returnsLeft--;
  }
  for (const tile of byOuterWall.concat(shutDoors)) states[tile] = FLOOR;
  return [pair.one, pair.other];
}

/** A walk round a maze with no loops, with a hand on the left wall. */
class Tour {
  /** The length of the route from the root to `cell`. */
  depth = 0;
  private heading = UP;
  /** For each depth on that route, the cell before it. */
  private readonly parents: Int32Array;
  private readonly moves: Int32Array;

  constructor(
    private readonly carving: SquareCarving,
    public cell: number,
  ) {
    this.parents = new Int32Array(carving.cellCount + 1);
    this.moves = leftHandMoves(carving);
  }

  /** Walks on to the next cell by the outer wall, and returns the least depth on the way. */
  walkToOuterWall(): number {
    const { carving, parents, moves } = this;
    let { cell, heading, depth } = this;
    let leastDepth = depth;
    do {
      parents[depth + 1] = cell;
      const move = moves[situationOf(heading, carving.exits(cell))];
      heading = headingAfter(move);
      cell += stepIn(move);
      depth += changeOfDepth(cell === parents[depth]);
      leastDepth = lesserAfterStep(leastDepth, depth);
    } while (carving.states[cell] !== BY_OUTER_WALL);
    this.cell = cell;
    this.heading = heading;
    this.depth = depth;
    return leastDepth;
  }
}

/** For each situation, the move that keeps a hand on the left wall. A move packs a step and a heading together. */
function leftHandMoves(carving: SquareCarving): Int32Array {
  const moves = new Int32Array(4 * 16);
  for (const heading of SIDES) {
    for (let exits = 1; exits < 16; exits++) {
      // Clockwise from the way back, the sides are left, ahead, right and back again.
      let side = opposite(heading);
      do side = (side + 1) % 4;
      while (!hasSide(exits, side));
      moves[situationOf(heading, exits)] = (carving.neighbour(0, side) << 2) | side;
    }
  }
  return moves;
}

/** A situation is a heading and the exits of a cell, packed into one index. */
function situationOf(heading: number, exits: number): number {
  return (heading << 4) | exits;
}

function headingAfter(move: number): number {
  return move & 3;
}

/** What to add to a cell to reach the next one. */
function stepIn(move: number): number {
  return move >> 2;
}

/**
 * The two cells farthest apart, of those that the tour has passed by the outer wall. The route from an earlier
 * cell to a later one is the first one's depth, less twice the least depth between them, plus the second one's.
 * All but the last term is the earlier cell's *lead*, so only the cell with the greatest lead need be kept.
 */
class FarthestPair {
  one: number;
  other: number;
  private longest = 0;
  private leader: number;
  private lead = 0;
  /** Only the deepest cell so far can overtake the leader when the tour climbs. */
  private deepest: number;
  private greatestDepth = 0;

  constructor(root: number) {
    this.one = this.other = this.leader = this.deepest = root;
  }

  /** `leastDepth` is the least that the tour has passed since the cell before. */
  consider(cell: number, depth: number, leastDepth: number): void {
    if (this.greatestDepth - 2 * leastDepth > this.lead) {
      this.leader = this.deepest;
      this.lead = this.greatestDepth - 2 * leastDepth;
    }
    if (this.lead + depth > this.longest) {
      this.one = this.leader;
      this.other = cell;
      this.longest = this.lead + depth;
    }
    if (depth > this.greatestDepth) {
      this.deepest = cell;
      this.greatestDepth = depth;
    }
  }
}

/** With no mask, only the first and last rows and columns need to be looked at. */
function cellsByOuterWall(carving: SquareCarving): number[] {
  const { columns, rows, isWhole } = carving;
  const cells: number[] = [];
  for (let row = 0; row < rows; row++) {
    const step = isWhole && row > 0 && row < rows - 1 ? Math.max(1, columns - 1) : 1;
    for (let column = 0; column < columns; column += step) {
      const cell = carving.cellIn(column, row);
      if (isWhole || (carving.isVisited(cell) && carving.sidesToOutside(cell) !== 0)) cells.push(cell);
    }
  }
  return cells;
}

/** The lesser of two depths, of which the second is at most one less. Unlike `Math.min`, it takes no branch. */
function lesserAfterStep(leastDepth: number, depth: number): number {
  return leastDepth - +(depth < leastDepth);
}

/** This is -1 or 1, found without a branch, which the processor could not predict here. */
function changeOfDepth(isGoingBack: boolean): number {
  return 1 - 2 * +isGoingBack;
}
