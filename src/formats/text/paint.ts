import { createGrid, FLOOR, type Point, tileAt, WALL } from "../../core/grid";
import type { Reading } from "../types";
import type { Drawing } from "./drawing";
import { BOTH_ENDS, checkMarks, type Marks } from "./marks";

export type Painting = Omit<Reading, "readAs">;

const START = 2;
const GOAL = 4;

/** The tiles of a drawing whose symbols are known. Rows that are short end in `padding`. */
export function paint(
  drawing: Pick<Drawing, "rows" | "width" | "alphabet">,
  walls: string[],
  marks: Marks = {},
  padding = WALL,
): Painting {
  const { alphabet } = drawing;
  const grid = createGrid(drawing.width, drawing.rows.length);
  const roles = new Uint8Array(0x10000).fill(FLOOR);
  for (const name of walls) roles[alphabet.codeOf(name)] = WALL;
  if (marks.start)
    roles[alphabet.codeOf(marks.start)] |= BOTH_ENDS.includes(marks.start) ? START | GOAL : START;
  if (marks.goal) roles[alphabet.codeOf(marks.goal)] |= GOAL;
  const starts: Point[] = [];
  const goals: Point[] = [];
  const { tiles } = grid;
  drawing.rows.forEach((row, y) => {
    const first = tileAt(grid, 0, y);
    for (let x = 0; x < row.length; x++) {
      const role = roles[row.charCodeAt(x)];
      tiles[first + x] = role & FLOOR;
      if (role & START) starts.push([x, y]);
      if (role & GOAL) goals.push([x, y]);
    }
    tiles.fill(padding, first + row.length, first + grid.width);
    checkMarks(starts.length + goals.length);
  });
  return { grid, starts, goals };
}
