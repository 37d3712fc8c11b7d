import { stepsOf } from "../core/directions";
import { CLOSED, GOAL, HEADING } from "./marks";
import { clearDiagonals, cornersOf, sidesOf } from "./moves";
import type { OpenList, Search } from "./search";

/**
 * The loop of all six searches: expands the tiles that `open` gives until one is a goal.
 * `useful`, from `usefulMoves`, narrows the moves that are tried. With no route, `goal` is -1.
 */
export function bestFirst(
  { grid: { stride }, marks, start, diagonal }: Search,
  open: OpenList,
  useful?: Uint8Array,
): { goal: number; expanded: number } {
  let goal = -1;
  let expanded = 0;
  for (let entry = start << 3; entry >= 0; entry = open.take()) {
    const tile = entry >> 3;
    const heading = entry & 7;
    const mark = marks[tile];
    if (mark & CLOSED) continue;
    marks[tile] = mark | CLOSED | (heading << 1);
    if (mark & GOAL) {
      goal = tile;
      break;
    }
    expanded++;

    const sides = sidesOf(marks, tile, stride);
    let moves = sides & ~(sides >> 4) & 15;
    if (diagonal || useful) {
      const corners = cornersOf(marks, tile, stride);
      if (diagonal) moves |= (corners << 4) & ~corners & clearDiagonals(sides);
      if (useful && tile !== start) moves &= useful[(heading << 4) | (corners & 15)];
    }
    open.add(tile, moves, heading);
  }
  return { goal, expanded };
}

/** Follows the headings back from `goal`: once to count the tiles, and once to list them. Empty for -1. */
export function routeTo(goal: number, { grid, marks, start }: Search): Int32Array {
  if (goal < 0) return new Int32Array(0);
  const steps = stepsOf(grid);
  let length = 1;
  for (let tile = goal; tile !== start; tile -= steps[(marks[tile] & HEADING) >> 1]) length++;
  const route = new Int32Array(length);
  for (let tile = goal; length > 0; tile -= steps[(marks[tile] & HEADING) >> 1]) route[--length] = tile;
  return route;
}
