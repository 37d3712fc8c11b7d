import { CLOSED, GOAL, HEADING } from "./marks";
import { clearDiagonals, cornersOf, sidesOf } from "./moves";
import type { OpenList, Outcome, Search } from "./search";

/**
 * The heart of all six searches: expands the tiles that `open` gives until one is a goal.
 * `useful`, from `usefulMoves`, narrows the moves that are tried.
 */
export function bestFirst(search: Search, open: OpenList, useful?: Uint8Array): Outcome {
  const tally = { expanded: 0 };
  const goal = reachGoal(search, open, useful, tally);
  if (goal < 0) return { route: new Int32Array(0), expanded: tally.expanded };
  open.markHeadings?.();
  return { route: routeTo(goal, search), expanded: tally.expanded };
}

/** The goal reached, or -1. Nothing follows the loop, as code that has yet to run would undo its compiling. */
function reachGoal(
  { grid: { stride }, marks, start, diagonal }: Search,
  open: OpenList,
  useful: Uint8Array | undefined,
  tally: { expanded: number },
): number {
  for (let entry = start << 3; entry >= 0; entry = open.take()) {
    const tile = entry >> 3;
    const heading = entry & 7;
    const mark = marks[tile];
    if (mark & CLOSED) continue;
    marks[tile] = mark | CLOSED | (heading << 1);
    if (mark & GOAL) return tile;
    tally.expanded++;

    const sides = sidesOf(marks, tile, stride);
    let moves = sides & ~(sides >> 4) & 15;
    if (diagonal || useful) {
      const corners = cornersOf(marks, tile, stride);
      if (diagonal) moves |= (corners << 4) & ~corners & clearDiagonals(sides);
      if (useful && tile !== start) moves &= useful[(heading << 4) | (corners & 15)];
    }
    open.add(tile, moves, heading);
  }
  return -1;
}

/** Follows the headings back from `goal`: once to count the tiles, and once to list them. */
function routeTo(goal: number, { steps, marks, start }: Search): Int32Array {
  let length = 1;
  for (let tile = goal; tile !== start; tile -= steps[(marks[tile] & HEADING) >> 1]) length++;
  const route = new Int32Array(length);
  for (let tile = goal; length > 0; tile -= steps[(marks[tile] & HEADING) >> 1]) route[--length] = tile;
  return route;
}
