import { type Costs, createGrid, FLOOR, type Grid, type Point, tileAt, WALL } from "../../../core/grid";
import { LIMITS } from "../../../core/limits";
import type { Reading } from "../../types";
import { tooLarge } from "../decode";
import { isNumber } from "./conventions";
import { commonest, type Drawing, refuse, tableOf } from "./drawing";
import type { Legend } from "./legend";
import { hasOnlyOurSymbols } from "./marks";
import { marginsOf, type Row } from "./rows";

/**
 * Returns what short rows end in: floor where an editor may have trimmed spaces, and wall where rows are ragged.
 * Refuses a row of another length among even ones.
 */
export function paddingOf(drawing: Drawing, { walls, starts = [], goals = [] }: Legend): number {
  const { census, separated } = drawing;
  const marks = [...starts, ...goals];
  const floors = [...census.keys()].filter((symbol) => !walls.includes(symbol) && !marks.includes(symbol));
  const isSpaced = (floors[0] ?? " ") === " " || census.get(" ")! > 1;
  // Trailing spaces do not make rows even, except in our own text, which may hold any tiles.
  const mayBePadded = isSpaced && !separated && !drawing.format && !hasOnlyOurSymbols(census);
  const rows = mayBePadded ? drawing.rows.map((row) => row.slice(0, marginsOf([row])[1])) : drawing.rows;
  const usual = commonest(rows.map((row) => row.length));
  const widest = Math.max(usual, marginsOf(rows)[1]);

  // Trimming explains a short row, but not one that stops just short with a wall, nor one that sticks out.
  const stopsShort = (row: Row, y: number): boolean =>
    row.length === usual - 1 && drawing.rows[y].length < usual && walls.includes(row.at(-1)!);
  const sticksOut = (row: Row): boolean =>
    row.length > widest || [...row.slice(usual)].some((end) => ![...marks, ..." →⇨←"].includes(end));
  const odd = rows.filter((row, y) =>
    isSpaced ? stopsShort(row, y) || sticksOut(row) : row.length !== usual,
  );
  const even = rows.filter(
    (row) => row.length === usual && (separated || !isSpaced || !floors.includes(row.at(-1)!)),
  );
  const isTable = !isSpaced && (separated || floors.some(isNumber));
  const isRagged = !isTable && (odd.length > 2 || even.length * 2 <= rows.length);
  if (odd.length === 0 || isRagged) return isSpaced ? FLOOR : WALL;
  const place = drawing.placeOf(Math.min(odd[0].length, usual), rows.indexOf(odd[0]));
  const fault = `this row has ${odd[0].length} tiles, but others have ${usual}`;
  return refuse(place, fault, "Make them the same length");
}

/** Makes the tiles of a drawing whose legend is settled. Short rows end in `padding`. */
export function layTiles(drawing: Drawing, legend: Legend, padding: number): Reading {
  const grid = createGrid(drawing.width, drawing.rows.length);
  const [{ tiles }, walls] = [grid, new Set(legend.walls)];
  const tileOf = (symbol: string): number => (walls.has(symbol) ? WALL : FLOOR);
  const tileByCode = tableOf(drawing.census, tileOf);
  drawing.rows.forEach((row, y) => {
    const first = tileAt(grid, 0, y);
    if (typeof row !== "string") tiles.set(row.map(tileOf), first);
    else for (let x = 0; x < row.length; x++) tiles[first + x] = tileByCode[row.charCodeAt(x)];
    tiles.fill(padding, first + row.length, first + grid.width);
  });
  const [starts, goals, gems] = [legend.starts, legend.goals, legend.gems].map((symbols) =>
    placesOf(drawing, symbols),
  );
  const costs = costsOf(drawing, grid, legend.costs);
  return {
    grid: costs ? { ...grid, costs } : grid,
    starts,
    goals,
    ...(gems.length > 0 && { gems }),
    readAs: legend.summary,
  };
}

function placesOf({ rows, census }: Drawing, symbols: readonly string[] = []): Point[] {
  const places: Point[] = [];
  for (const symbol of new Set(symbols)) {
    if (census.get(symbol)! > LIMITS.marks)
      throw tooLarge("The maze marks too many ends", LIMITS.marks, "marks");
    rows.forEach((row, y) => {
      if (symbol.length > 1 && typeof row === "string") return;
      for (let x = row.indexOf(symbol); x >= 0; x = row.indexOf(symbol, x + 1)) places.push([x, y]);
    });
  }
  return places;
}

function costsOf({ rows }: Drawing, grid: Grid, bySymbol: Legend["costs"] = new Map()): Costs | undefined {
  const values = [...bySymbol.values()].filter((cost) => cost > 0);
  if (values.every((cost) => cost === 1)) return undefined;
  const fitBytes = values.every((cost) => Number.isInteger(cost) && cost <= 255);
  const costs = new (fitBytes ? Uint8Array : Float64Array)(grid.tiles.length).fill(1);
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) costs[tileAt(grid, x, y)] = Math.max(bySymbol.get(row[x]) ?? 1, 0);
  });
  return costs;
}
