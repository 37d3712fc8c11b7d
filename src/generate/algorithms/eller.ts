import { FLOOR } from "../../core/grid";
import { type Carving, FRONTIER } from "../carving";

/**
 * The sets of one row, each a ring of its columns in order. Sets cannot cross, so two neighbours
 * share a set exactly when one follows the other in its ring.
 */
interface Rings {
  readonly next: Int32Array;
  readonly previous: Int32Array;
}

/** A cell that comes after its left neighbour has joined that set. One that comes after itself is alone. */
const JOIN = 1;
const LEAVE = 0;

/**
 * One row at a time: join some neighbours that are in different sets, then carry each set down at
 * least once. The last row joins every set.
 */
export function carve(carving: Carving): void {
  const { tiles, stride, columns, rows, random } = carving;
  const everyColumn = Int32Array.from({ length: columns }, (_, column) => column);
  const rings = { next: everyColumn.slice(), previous: everyColumn.slice() };
  const rowOfCells = new Uint8Array(2 * columns).map((_, x) => +(x % 2 === 0));
  const heads = new Int32Array(columns);
  for (let row = 0; row < rows; row++) {
    const first = carving.cellAt(0, row);
    const isLast = row === rows - 1;
    tiles.set(rowOfCells, first);
    const joining = isLast ? everyColumn.subarray(0, -1) : random.toss(heads.subarray(1));
    relink(rings, joining, JOIN, tiles.subarray(first + 1));
    if (!isLast) {
      // Every cell is carried down but those that leave their set, which its last cell cannot do.
      tiles.set(rowOfCells, first + stride);
      relink(rings, random.toss(heads), LEAVE, tiles.subarray(first + stride));
    }
    if (carving.observer) showRow(carving, first);
  }
}

/** Makes `column + offset` follow each of `columns`. Where that is a change, flips the column's wall. */
function relink({ next, previous }: Rings, columns: Int32Array, offset: number, walls: Uint8Array): void {
  for (let at = 0; at < columns.length; at++) {
    const column = columns[at];
    const oldFollower = next[column];
    const follower = column + offset;
    const oldLeader = previous[follower];
    next[oldLeader] = oldFollower;
    previous[oldFollower] = oldLeader;
    next[column] = follower;
    previous[follower] = column;
    walls[2 * column] ^= +(follower !== oldFollower);
  }
}

function showRow({ tiles, stride, columns, observer }: Carving, first: number): void {
  const last = first + 2 * (columns - 1);
  for (let tile = first; tile <= last; tile++) if (tiles[tile] === FLOOR) observer?.(tile, FLOOR);
  for (let below = first + stride; below <= last + stride; below += 2) {
    if (tiles[below] !== FLOOR) continue;
    observer?.(below, FLOOR);
    observer?.(below + stride, FRONTIER);
  }
}
