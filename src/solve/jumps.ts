// How far a line can be followed with no need to turn. Each function gives the steps from `tile`
// to the next jump point, or 0 if a wall comes first.
import { FLOOR } from "../core/grid";
import { GOAL } from "./marks";

/** A straight line ends at a goal, or just past a wall to either `side`. */
export function run(marks: Uint8Array, tile: number, step: number, side: number): number {
  let behind = marks[tile - side] | (marks[tile + side] << 8);
  for (let length = 1; ; length++) {
    tile += step;
    const mark = marks[tile];
    if (!(mark & FLOOR)) return 0;
    const beside = marks[tile - side] | (marks[tile + side] << 8);
    if ((beside & ~behind & 0x101) | (mark & GOAL)) return length;
    behind = beside;
  }
}

/** A diagonal, `across` and `down` at each step, ends where a run in either of those would find something. */
export function slant(marks: Uint8Array, tile: number, across: number, down: number): number {
  for (
    let length = 1;
    marks[tile + across] & marks[tile + down] & marks[tile + across + down] & FLOOR;
    length++
  ) {
    tile += across + down;
    if (marks[tile] & GOAL || run(marks, tile, across, down) || run(marks, tile, down, across)) return length;
  }
  return 0;
}

/** With four directions a vertical line does the diagonal's work, and looks left and right. */
export function sweep(marks: Uint8Array, tile: number, down: number): number {
  for (let length = 1; marks[tile + down] & FLOOR; length++) {
    tile += down;
    if (marks[tile] & GOAL || run(marks, tile, 1, down) || run(marks, tile, -1, down)) return length;
  }
  return 0;
}
