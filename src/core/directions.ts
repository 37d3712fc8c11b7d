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

/** What to add to a tile to move in each of the eight directions. */
export function stepsOf(grid: Grid): Int32Array {
  return Int32Array.from(DX, (dx, direction) => dx + DY[direction] * grid.stride);
}

/** What to add to a tile to move up, right, down and left. */
export function sideStepsOf({ stride }: Pick<Grid, "stride">): Int32Array {
  return Int32Array.of(-stride, 1, stride, -1);
}

/** The set of the sides of `tile` that hold `value`, with one bit for each direction. It takes no branch. */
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

/** How many directions each set of side bits holds. */
export const SIDE_COUNT = Uint8Array.of(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);

/** The first direction in a non-empty set of direction bits. */
export function firstOf(directions: number): number {
  return 31 - Math.clz32(directions & -directions);
}
