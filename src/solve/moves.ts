// Which ways lead on from a tile. A set of moves has one bit a direction.
import { opposite } from "../core/directions";
import { FLOOR } from "../core/grid";
import { CLOSED } from "./marks";

/** CLOSED lies four bits above FLOOR, so four marks pack into one byte. */
const PACKED = FLOOR | CLOSED;

/** The four sides of a tile: in the low four bits which are floor, and in the next four which are closed. */
export function sidesOf(marks: Uint8Array, tile: number, stride: number): number {
  return (
    (marks[tile - stride] & PACKED) |
    ((marks[tile + 1] & PACKED) << 1) |
    ((marks[tile + stride] & PACKED) << 2) |
    ((marks[tile - 1] & PACKED) << 3)
  );
}

/** The same for its corners, each clockwise of a side. */
export function cornersOf(marks: Uint8Array, tile: number, stride: number): number {
  return (
    (marks[tile - stride + 1] & PACKED) |
    ((marks[tile + stride + 1] & PACKED) << 1) |
    ((marks[tile + stride - 1] & PACKED) << 2) |
    ((marks[tile - stride - 1] & PACKED) << 3)
  );
}

/** The diagonal moves that cut no corner: those with floor on both sides. */
export function clearDiagonals(sides: number): number {
  return (sides & (((sides & 14) >> 1) | (sides << 3)) & 15) << 4;
}

/**
 * Of equally short routes, a search needs only the one that takes its diagonal steps first (with
 * four directions, its vertical ones). This gives the moves by which such a route can go on, at
 * `heading << 4 | the corners that are floor`.
 */
export function usefulMoves(diagonal: boolean): Uint8Array {
  return (tables[+diagonal] ??= new Uint8Array(128).map((_, at) => movesAfter(at >> 4, at & 15, diagonal)));
}

const tables: Uint8Array[] = [];

function movesAfter(heading: number, floorCorners: number, diagonal: boolean): number {
  const right = (heading + 1) & 3;
  const left = (heading + 3) & 3;
  let moves = 1 << heading;
  if (heading >= 4) return moves | (1 << (heading - 4)) | (1 << right);
  if (!diagonal && heading % 2 === 0) return moves | (1 << right) | (1 << left);
  // A turn is forced only where a wall, on that side and one step back, barred an earlier one.
  if (!(floorCorners & (1 << right))) moves |= (1 << right) | (16 << heading);
  if (!(floorCorners & (1 << opposite(heading)))) moves |= (1 << left) | (16 << left);
  return diagonal ? moves : moves & 15;
}
