// How far a line can be followed with no need to turn. Each function returns the steps from `tile` to the
// next jump point, or 0 if a wall comes first.
import { FLOOR } from "../core/grid";
import { GOAL } from "./marks";
import type { Terrain } from "./terrain";

export function jump(
  { steps, diagonal }: Terrain,
  marks: Uint8Array,
  tile: number,
  direction: number,
): number {
  const step = steps[direction];
  // This is the step to the right of a straight direction, and one of the two straight parts of a diagonal.
  const side = steps[(direction + 1) % 4];
  if (direction >= 4) return jumpDiagonally(marks, tile, side, step - side);
  const isVertical = direction % 2 === 0;
  return isVertical && !diagonal ? jumpVertically(marks, tile, step) : jumpStraight(marks, tile, step, side);
}

/** A straight jump ends at a goal, or just past the end of a wall to either `side`, where a turn is forced. */
function jumpStraight(marks: Uint8Array, tile: number, step: number, side: number): number {
  let floorBehind = floorBeside(marks, tile, side);
  for (let length = 1; ; length++) {
    tile += step;
    const mark = marks[tile];
    if (!(mark & FLOOR)) return 0;
    const floorHere = floorBeside(marks, tile, side);
    const wallsEnded = floorHere & ~floorBehind;
    if (wallsEnded | (mark & GOAL)) return length;
    floorBehind = floorHere;
  }
}

/** One bit for each of the two sides that is floor. */
function floorBeside(marks: Uint8Array, tile: number, side: number): number {
  return (marks[tile - side] & FLOOR) | ((marks[tile + side] & FLOOR) << 1);
}

/** A diagonal jump goes `across` and `down` at each step. It ends where a straight jump either way would succeed. */
function jumpDiagonally(marks: Uint8Array, tile: number, across: number, down: number): number {
  for (
    let length = 1;
    marks[tile + across] & marks[tile + down] & marks[tile + across + down] & FLOOR;
    length++
  ) {
    tile += across + down;
    if (
      marks[tile] & GOAL ||
      jumpStraight(marks, tile, across, down) ||
      jumpStraight(marks, tile, down, across)
    ) {
      return length;
    }
  }
  return 0;
}

/** In four directions a vertical jump does the diagonal's work, and looks left and right at each step. */
function jumpVertically(marks: Uint8Array, tile: number, down: number): number {
  for (let length = 1; marks[tile + down] & FLOOR; length++) {
    tile += down;
    if (marks[tile] & GOAL || jumpStraight(marks, tile, 1, down) || jumpStraight(marks, tile, -1, down)) {
      return length;
    }
  }
  return 0;
}
