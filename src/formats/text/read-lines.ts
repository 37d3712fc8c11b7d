import { DOWN, UP } from "../../core/directions";
import { createGrid, FLOOR, type Grid, type Point, tileAt, WALL } from "../../core/grid";
import type { Reading } from "../types";
import type { Lattice, Spacing } from "./lattice";
import { type Census, marksOf, START_AND_GOAL } from "./legend";
import { ACROSS, HATCHES, UPRIGHT } from "./strokes";
import { type Drawing, symbolFor } from "./symbols";

/** A drawing whose walls are lines between posts. Each post, wall and cell becomes one tile. */
export function readLines(drawing: Drawing, census: Census, lattice: Lattice, arms: Uint8Array): Reading {
  const { style, columns, rows, posts } = lattice;
  const grid = createGrid(columns.cells * 2 + 1, rows.cells * 2 + 1);
  const isSolid = new Uint8Array(0x10000);
  for (const char of HATCHES + posts) isSolid[char.charCodeAt(0)] = 1;
  const codeAt = (x: number, y: number): number => drawing.rows[y].charCodeAt(x) || 32;

  const isWall = (x: number, y: number): boolean => {
    const column = middleOf(columns, x);
    const line = middleOf(rows, y);
    if (style === "underscore") {
      if (y % 2 === 1) return x % 2 === 0 && (arms[codeAt(column, line + 1)] & UPRIGHT) !== 0;
      if (x % 2 === 0) return true;
      const span = drawing.rows[line].slice(middleOf(columns, x - 1) + 1, middleOf(columns, x + 1));
      // A mark or a route in the last row hides the outer wall beneath it.
      return span.includes("_") || (line === rows.cells && span.trim() !== "");
    }
    if (style === "compact" && y % 2 === 1) {
      const joined = (arms[codeAt(column, line)] >> DOWN) | (arms[codeAt(column, line + 1)] >> UP);
      return x % 2 === 0 && (joined & 1) === 1;
    }
    const code = codeAt(column, line);
    if (x % 2 === 0 && y % 2 === 0) return isSolid[code] === 1 || arms[code] !== 0;
    if (isSolid[code] === 1 && !posts.includes(drawing.rows[line][column])) return true;
    return x % 2 !== y % 2 && (arms[code] & (x % 2 === 1 ? ACROSS : UPRIGHT)) !== 0;
  };
  for (let y = 0; y < grid.height; y++) {
    const first = tileAt(grid, 0, y);
    for (let x = 0; x < grid.width; x++) grid.tiles[first + x] = isWall(x, y) ? WALL : FLOOR;
  }
  raisePosts(grid);

  const marks = marksOf(census, [...posts]);
  const starts = marked(drawing, lattice, grid, marks.start);
  const goals = marked(drawing, lattice, grid, marks.goal);
  if (START_AND_GOAL.includes(marks.start ?? "")) goals.unshift(...starts);
  const kind =
    style === "underscore"
      ? "_ and |"
      : census.has("|") || census.has("+") || census.has("-")
        ? "+--+"
        : "box";
  return { grid, starts, goals, readAs: `${style === "compact" ? "compact " : ""}${kind} lines` };
}

/** The column or line at the middle of a tile. */
function middleOf({ first, pitch }: Spacing, tile: number): number {
  return first + ((tile * pitch) >> 1);
}

/** The tile that a column or line falls in. */
function tileOf({ first, pitch }: Spacing, at: number): number {
  return Math.floor((at - first) / pitch) * 2 + ((at - first) % pitch === 0 ? 0 : 1);
}

/** A post that is not drawn is still there where a wall ends, and along the outside. */
function raisePosts(grid: Grid): void {
  const { tiles, stride } = grid;
  for (let y = 0; y < grid.height; y += 2) {
    for (let tile = tileAt(grid, 0, y), x = 0; x < grid.width; tile += 2, x += 2) {
      tiles[tile] &= tiles[tile - 1] & tiles[tile + 1] & tiles[tile - stride] & tiles[tile + stride];
    }
  }
}

/** The floor tiles that hold `name` on its own. The letters of a label such as START are no marks. */
function marked(drawing: Drawing, { style, columns, rows }: Lattice, grid: Grid, name?: string): Point[] {
  if (name === undefined) return [];
  const symbol = symbolFor(drawing, name);
  const found = new Map<number, Point>();
  drawing.rows.forEach((row, line) => {
    for (let at = row.indexOf(symbol); at >= 0; at = row.indexOf(symbol, at + 1)) {
      if (/[A-Z]{3}|[A-Z][a-z]{2}/.test(row.slice(Math.max(at - 2, 0), at + 3).replace(/[ovx]/g, " ")))
        continue;
      const x = Math.min(Math.max(tileOf(columns, at), 0), grid.width - 1);
      const inRow = style === "underscore" ? line * 2 - 1 : tileOf(rows, line);
      const y = Math.min(Math.max(inRow, 0), grid.height - 1);
      if (grid.tiles[tileAt(grid, x, y)] === FLOOR) found.set(tileAt(grid, x, y), [x, y]);
    }
  });
  return [...found.values()];
}
