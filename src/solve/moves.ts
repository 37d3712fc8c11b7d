// Which moves lead on from a tile. A set of moves is a number with one bit for each direction. Four neighbours
// are tested at once with bits, because the processor would often guess wrong at a branch for each.
import { firstOf, leftOf, opposite, rightOf } from "../core/directions";
import { FLOOR } from "../core/grid";
import { CLOSED, OPENED, SETTLED } from "./marks";

const FOUR_BITS = 0b1111;
/** CLOSED lies four bits above FLOOR, so the marks of four tiles pack into one byte. */
const FLOOR_AND_CLOSED = FLOOR | CLOSED;
const CLOSED_PLACE = firstOf(CLOSED);
const OPENED_PLACE = firstOf(OPENED);
const SETTLED_PLACE = firstOf(SETTLED);

/** The straight moves onto floor that is not closed. */
export function straightMovesFrom(marks: Uint8Array, tile: number, stride: number): number {
  return unclosedFloor(sidesOf(marks, tile, stride));
}

/** The moves onto floor that is not closed. */
export function movesFrom(marks: Uint8Array, tile: number, stride: number, diagonal: boolean): number {
  const sides = sidesOf(marks, tile, stride);
  return diagonal ? movesAmong(sides, cornersOf(marks, tile, stride)) : unclosedFloor(sides);
}

/**
 * The straight moves that could reach a tile more cheaply than any before them. A tile costs the same from every
 * side and its neighbours are expanded in order of f, so only a move `towards` the goal can beat an earlier one,
 * and only if that one led away. This spares A* a table of the least g of every tile.
 */
export function movesThatMayImprove(
  marks: Uint8Array,
  tile: number,
  stride: number,
  towards: number,
): number {
  // Each neighbour's mark fills one byte, and each test brings its answer to the lowest bit of that byte.
  const four =
    marks[tile - stride] | (marks[tile + 1] << 8) | (marks[tile + stride] << 16) | (marks[tile - 1] << 24);
  const cannotImprove =
    (four >> CLOSED_PLACE) | (four >> SETTLED_PLACE) | ((four >> OPENED_PLACE) & bitsToBytes(~towards));
  return bytesToBits(four & ~cannotImprove);
}

/** Moves each of the low four bits to the lowest place of a byte of its own. The other places mean nothing. */
function bitsToBytes(bits: number): number {
  return Math.imul(bits & FOUR_BITS, 0x00204081);
}

/** The reverse: the multiplication brings the lowest bit of each byte into the top byte, side by side. */
function bytesToBits(bytes: number): number {
  return Math.imul(bytes & 0x01010101, 0x01020408) >> 24;
}

/**
 * On even ground many routes tie that differ only in the order of their steps. A search needs just one of
 * them: the one that takes its diagonal steps first or, in four directions, its vertical ones. These are
 * the moves of `movesFrom` by which such a route can go on, which jump point search calls natural and forced.
 */
export function canonicalMovesFrom(
  marks: Uint8Array,
  tile: number,
  stride: number,
  diagonal: boolean,
  heading: number,
): number {
  const corners = cornersOf(marks, tile, stride);
  const canonical = CANONICAL_MOVES[(+diagonal << 7) | (heading << 4) | (corners & FOUR_BITS)];
  return canonical & movesAmong(sidesOf(marks, tile, stride), corners);
}

/** It holds `naturalAndForcedMoves` for every case, with the three arguments packed into the index. */
const CANONICAL_MOVES = new Uint8Array(256).map((_, at) =>
  naturalAndForcedMoves(at >> 7 === 1, (at >> 4) & 7, at & FOUR_BITS),
);

function naturalAndForcedMoves(diagonal: boolean, heading: number, floorCorners: number): number {
  const move = (direction: number): number => 1 << direction;
  const diagonalAfter = (side: number): number => (diagonal ? move(side + 4) : 0);
  const right = rightOf(heading);
  const left = leftOf(heading);
  if (heading >= 4) return move(heading) | move(heading - 4) | move(right);
  if (!diagonal && heading % 2 === 0) return move(heading) | move(right) | move(left);
  // A turn is forced only where a wall, on that side and one step back, barred an earlier turn.
  let moves = move(heading);
  if (!(floorCorners & move(right))) moves |= move(right) | diagonalAfter(heading);
  if (!(floorCorners & move(opposite(heading)))) moves |= move(left) | diagonalAfter(left);
  return moves;
}

/** The moves in eight directions, given the packed neighbours. A diagonal needs floor on both sides, so it cuts no corner. */
function movesAmong(sides: number, corners: number): number {
  // This gives each side the floor bit of the side that follows it clockwise.
  const nextSides = ((sides & FOUR_BITS) >> 1) | ((sides & 1) << 3);
  return unclosedFloor(sides) | ((sides & nextSides & unclosedFloor(corners)) << 4);
}

/** The four straight neighbours, packed. */
function sidesOf(marks: Uint8Array, tile: number, stride: number): number {
  return pack(marks[tile - stride], marks[tile + 1], marks[tile + stride], marks[tile - 1]);
}

/** The four diagonal neighbours, packed. Each has the place of the side that it lies clockwise of. */
function cornersOf(marks: Uint8Array, tile: number, stride: number): number {
  const above = tile - stride;
  const below = tile + stride;
  return pack(marks[above + 1], marks[below + 1], marks[below - 1], marks[above - 1]);
}

/** Packs four marks: the low four bits say which are floor, and the next four which are closed. */
function pack(first: number, second: number, third: number, fourth: number): number {
  return (
    (first & FLOOR_AND_CLOSED) |
    ((second & FLOOR_AND_CLOSED) << 1) |
    ((third & FLOOR_AND_CLOSED) << 2) |
    ((fourth & FLOOR_AND_CLOSED) << 3)
  );
}

function unclosedFloor(packed: number): number {
  return packed & ~(packed >> 4) & FOUR_BITS;
}
