import { option } from "../../../core/errors";
import { createGrid, FLOOR, tileAt } from "../../../core/grid";
import type { Reading, TextOptions } from "../../types";
import { EITHER, wallOfTwo } from "./two-values";

/** Reads a rectangle of the numbers 0 and 1 without making text of it. Returns nothing for other rows. */
export function readCleanRows(rows: number[][], options: TextOptions): Reading | undefined {
  const { wall: named, weighted, cost } = options;
  const width = rows[0]?.length;
  const isRectangle = width > 0 && Array.from(rows).every((row) => row?.length === width);
  if (!isRectangle || weighted || cost || !Array.isArray(rows[0])) return undefined;
  if (![undefined, "0", "1"].includes(named)) return undefined;
  const grid = createGrid(width, rows.length);
  const ones = rows.reduce((sum, row, y) => sum + copyRow(row, grid.tiles, tileAt(grid, 0, y)), 0);
  if (!(ones > 0 && ones < width * rows.length)) return undefined;

  const wall = named ? Number(named) : (wallOfTwo({ rows, width }, [1, 0], [options], false) ?? 1);
  if (wall === EITHER) return undefined;
  if (wall === 0) rows.forEach((row, y) => grid.tiles.set(row, tileAt(grid, 0, y)));
  const change = named ? "" : ` (${option("wall", String(1 - wall))} changes that)`;
  return { grid, starts: [], goals: [], readAs: `matrix, ${wall} is wall${change}` };
}

/** Copies a row with 1 as wall. Returns how many 1s it has, or NaN if it has anything but 0 and 1. */
function copyRow(row: number[], tiles: Uint8Array, first: number): number {
  let ones = 0;
  for (let x = 0; x < row.length; x++) {
    const value = row[x];
    if (typeof value !== "number" || (value & 1) !== value) return NaN;
    tiles[first + x] = FLOOR - value;
    ones += value;
  }
  return ones;
}
