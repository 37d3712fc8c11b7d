import { type Costs, createGrid, FLOOR, type Grid, type Point, tileAt, WALL } from "../../../core/grid";
import { LIMITS } from "../../../core/limits";
import type { Reading } from "../../types";
import { tooLarge } from "../decode";
import type { Drawing } from "./drawing";
import type { Legend } from "./legend";

/** Makes the tiles of a drawing whose legend is settled. Short rows end in `padding`. */
export function layTiles(drawing: Drawing, legend: Legend, padding: number): Reading {
  const grid = createGrid(drawing.width, drawing.rows.length);
  const { tiles } = grid;
  const walls = new Set(legend.walls);
  const characters = [...drawing.census.keys()].filter((symbol) => symbol.length === 1);
  const tileByCode = new Uint8Array(
    characters.reduce((most, char) => Math.max(most, char.charCodeAt(0)), 0) + 1,
  );
  for (const char of characters) tileByCode[char.charCodeAt(0)] = walls.has(char) ? WALL : FLOOR;
  drawing.rows.forEach((row, y) => {
    const first = tileAt(grid, 0, y);
    if (typeof row !== "string")
      row.forEach((symbol, x) => (tiles[first + x] = walls.has(symbol) ? WALL : FLOOR));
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
    if (!census.has(symbol)) continue;
    if (census.get(symbol)! > LIMITS.marks)
      throw tooLarge("The maze marks too many ends", LIMITS.marks, "marks");
    rows.forEach((row, y) => {
      if (symbol.length > 1 && typeof row === "string") return;
      for (let x = row.indexOf(symbol); x >= 0; x = row.indexOf(symbol, x + 1)) places.push([x, y]);
    });
  }
  return places;
}

function costsOf({ rows }: Drawing, grid: Grid, bySymbol: Legend["costs"]): Costs | undefined {
  const values = [...(bySymbol?.values() ?? [])].filter((cost) => cost > 0);
  if (values.every((cost) => cost === 1)) return undefined;
  const fitBytes = values.every((cost) => Number.isInteger(cost) && cost <= 255);
  const costs = new (fitBytes ? Uint8Array : Float64Array)(grid.tiles.length).fill(1);
  rows.forEach((row, y) => {
    const first = tileAt(grid, 0, y);
    for (let x = 0; x < row.length; x++) costs[first + x] = Math.max(bySymbol!.get(row[x]) ?? 1, 0);
  });
  return costs;
}
