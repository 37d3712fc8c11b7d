import { createGrid, FLOOR, tileAt, WALL } from "../../core/grid";
import type { ParseOptions } from "../parse";
import type { Reading } from "../types";
import { whichIsWall } from "./which-is-wall";

/** A rectangle of the numbers 0 and 1, read without making text of it. */
export function readZerosAndOnes(rows: number[][], options: ParseOptions): Reading | undefined {
  const width = rows[0]?.length;
  const isRectangle = width > 0 && rows.every((row) => Array.isArray(row) && row.length === width);
  if (!isRectangle || ![undefined, "0", "1"].includes(options.wall)) return undefined;
  const grid = createGrid(width, rows.length);
  const { tiles } = grid;
  let ones = 0;
  for (let y = 0; y < rows.length; y++) ones += copyRow(rows[y], tiles, tileAt(grid, 0, y));
  if (!(ones > 0 && ones < width * rows.length)) return undefined;

  const at = (x: number, y: number): string => (rows[y][x] ? "1" : "0");
  const wall = options.wall ?? whichIsWall({ width, height: rows.length, at }, "1", "0", options);
  if (!wall) return undefined;
  if (wall === "0") rows.forEach((row, y) => tiles.set(row, tileAt(grid, 0, y)));
  return { grid, starts: [], goals: [], readAs: `matrix, ${wall} is wall` };
}

/** Copies with 1 as wall, and counts the ones: NaN if there is any other value but 0. */
function copyRow(row: number[], tiles: Uint8Array, first: number): number {
  let ones = 0;
  for (let x = 0; x < row.length; x++) {
    const value = row[x];
    if ((value & 1) !== value) return NaN;
    tiles[first + x] = FLOOR + (WALL - FLOOR) * value;
    ones += value;
  }
  return ones;
}
