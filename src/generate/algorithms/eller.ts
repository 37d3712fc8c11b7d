import { CarveState } from "../carving/carving";
import type { SquareCarving } from "../carving/square-carving";

const { WALL, FLOOR, FRONTIER } = CarveState;

/**
 * One row at a time: join some neighbours that are in different sets, and then carry each set down
 * into the next row at least once. The last row joins all the sets that are left.
 */
export function carve(carving: SquareCarving): void {
  const { columns, rows, random, stride } = carving;
  const sets = new RowSets(columns);
  const everyColumn = Int32Array.from({ length: columns }, (_, column) => column);
  // These are the tiles of a row of cells that all have walls between them.
  const separateCells = new Uint8Array(2 * columns).map((_, x) => (x % 2 === 0 ? FLOOR : WALL));
  const heads = new Int32Array(columns);
  for (let row = 0; row < rows; row++) {
    const first = carving.cellIn(0, row);
    const isLast = row === rows - 1;
    carving.states.set(separateCells, first);
    // A coin is tossed for each pair of neighbours, and heads asks for them to be joined.
    const toJoin = isLast ? everyColumn.subarray(0, -1) : random.toss(heads.subarray(1));
    joinRight(toJoin, sets, carving.states.subarray(first + 1));
    if (!isLast) {
      // Every cell is carried down, and then a coin is tossed for each to wall it off again.
      carving.states.set(separateCells, first + stride);
      wallOff(random.toss(heads), sets, carving.states.subarray(first + stride));
    }
    if (carving.observer) showRow(carving, first);
    carving.countDone(columns);
  }
}

/** Joins each of `columns` to the cell on its right, unless that would make a loop. */
function joinRight(columns: Int32Array, sets: RowSets, walls: Uint8Array): void {
  for (let at = 0; at < columns.length; at++) {
    const column = columns[at];
    walls[2 * column] = wallIf(sets.sharesWithRight(column));
    sets.mergeWithRight(column);
  }
}

/** Walls off each of `columns` from the row below, unless it is the last way down for its set. */
function wallOff(columns: Int32Array, sets: RowSets, walls: Uint8Array): void {
  for (let at = 0; at < columns.length; at++) {
    const column = columns[at];
    walls[2 * column] = wallIf(!sets.isAlone(column));
    sets.moveToNewSet(column);
  }
}

/** Wall is 0 and floor is 1, so this needs no branch, which the processor could not predict here. */
function wallIf(isWall: boolean): number {
  return +!isWall;
}

/**
 * The sets of one row, each kept as a ring of its columns in order. Sets never cross, so two
 * neighbours share a set exactly when one follows the other in its ring.
 */
class RowSets {
  private readonly next: Int32Array;
  private readonly previous: Int32Array;

  constructor(columns: number) {
    this.next = Int32Array.from({ length: columns }, (_, column) => column);
    this.previous = this.next.slice();
  }

  sharesWithRight(column: number): boolean {
    return this.next[column] === column + 1;
  }

  isAlone(column: number): boolean {
    return this.next[column] === column;
  }

  /** Changes nothing if the two share a set already. */
  mergeWithRight(column: number): void {
    this.splice(column, column + 1);
  }

  /** Changes nothing if the column is alone already. */
  moveToNewSet(column: number): void {
    this.splice(column, column);
  }

  /** Makes `follower` come after `column`, and ties together the two ends that this leaves loose. */
  private splice(column: number, follower: number): void {
    const { next, previous } = this;
    const oldFollower = next[column];
    const oldLeader = previous[follower];
    next[oldLeader] = oldFollower;
    previous[oldFollower] = oldLeader;
    next[column] = follower;
    previous[follower] = column;
  }
}

function showRow(carving: SquareCarving, first: number): void {
  const { states, stride, columns } = carving;
  const last = first + 2 * (columns - 1);
  for (let tile = first; tile <= last; tile++) if (states[tile] === FLOOR) carving.show(tile, FLOOR);
  for (let below = first + stride; below <= last + stride; below += 2) {
    if (states[below] !== FLOOR) continue;
    carving.show(below, FLOOR);
    carving.show(below + stride, FRONTIER);
  }
}
