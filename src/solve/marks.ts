import { FLOOR, type Grid, isFloor, type Point, tileAt } from "../core/grid";

// A search keeps one byte a tile, its mark: a copy of the tile with these bits added above FLOOR.
/** The direction of the step onto the tile, shifted left by one. */
export const HEADING = 0b1110;
export const CLOSED = 0b1_0000;
export const GOAL = 0b10_0000;

/** Marks up to this size are kept for the next search, which spares many queries a page fault each 4 KiB. */
const MOST_KEPT = 2 ** 24;
let spare: Uint8Array | undefined;

export function borrowMarks(grid: Grid, goals: readonly Point[]): Uint8Array {
  const marks = spare?.length === grid.tiles.length ? spare : new Uint8Array(grid.tiles.length);
  spare = undefined;
  marks.set(grid.tiles);
  for (const [x, y] of goals) if (isFloor(grid, x, y)) marks[tileAt(grid, x, y)] = FLOOR | GOAL;
  return marks;
}

export function returnMarks(marks: Uint8Array): void {
  if (marks.length <= MOST_KEPT) spare = marks;
}

/** Turns marks, in place, into 1 for each tile that was expanded and 0 for the rest. */
export function intoExplored(marks: Uint8Array): Uint8Array {
  for (let tile = 0; tile < marks.length; tile++) marks[tile] = +((marks[tile] & (CLOSED | GOAL)) === CLOSED);
  return marks;
}
