import type { Grid } from "./grid";

/** A direction is an index into these: up, right, down, left, then the diagonal clockwise of each. */
export const DX: readonly number[] = [0, 1, 0, -1, 1, 1, -1, -1];
export const DY: readonly number[] = [-1, 0, 1, 0, -1, 1, 1, -1];

export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;

export const SIDES: readonly number[] = [UP, RIGHT, DOWN, LEFT];

export function opposite(direction: number): number {
  return direction ^ 2;
}

/** The side that lies a quarter turn to the left of `side`. */
export function leftOf(side: number): number {
  return (side + 3) % 4;
}

/** The side that lies a quarter turn to the right of `side`. */
export function rightOf(side: number): number {
  return (side + 1) % 4;
}

export function neighbourOf({ stride }: Grid, tile: number, direction: number): number {
  return tile + DX[direction] + DY[direction] * stride;
}

/** What to add to a tile to move in each of the eight directions. */
export function stepsOf(grid: Grid): Int32Array {
  return Int32Array.from(DX, (dx, direction) => dx + DY[direction] * grid.stride);
}

/** What to add to a tile to move up, right, down and left. */
export function sideStepsOf({ stride }: Pick<Grid, "stride">): Int32Array {
  return Int32Array.of(-stride, 1, stride, -1);
}

// A set of sides or of directions is a number with one bit for each, so that inner loops allocate nothing.

/** The set of the sides of `tile` that hold `value`. Its neighbours are `across` and `down` away. */
export function sidesWith(
  values: Uint8Array,
  tile: number,
  across: number,
  down: number,
  value: number,
): number {
  return (
    +(values[tile - down] === value) |
    (+(values[tile + across] === value) << 1) |
    (+(values[tile + down] === value) << 2) |
    (+(values[tile - across] === value) << 3)
  );
}

/** The first side in a set that is not empty. */
export function firstOf(sides: number): number {
  // The shorter `sides & -sides` would make V8 check for overflow and for minus zero.
  return 31 - Math.clz32(sides & ~(sides - 1));
}

export function withoutFirst(sides: number): number {
  return sides & (sides - 1);
}

export function withoutSide(sides: number, side: number): number {
  return sides & ~(1 << side);
}

export function hasSide(sides: number, side: number): boolean {
  return (sides & (1 << side)) !== 0;
}

/** The sides of a set, in order. */
export function listSides(sides: number): number[] {
  return [0, 1, 2, 3, 4, 5, 6, 7].filter((side) => hasSide(sides, side));
}

const SIZE_OF_SET = new Uint8Array(256);
for (let sides = 1; sides < 256; sides++) SIZE_OF_SET[sides] = 1 + SIZE_OF_SET[withoutFirst(sides)];

export function countSides(sides: number): number {
  return SIZE_OF_SET[sides];
}
