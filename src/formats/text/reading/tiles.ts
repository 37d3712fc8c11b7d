import { option, printable } from "../../../core/errors";
import { type Costs, createGrid, FLOOR, type Grid, type Point, tileAt, WALL } from "../../../core/grid";
import { LIMITS } from "../../../core/limits";
import type { Ends } from "../../../core/maze";
import { unmarkedEnds } from "../../ends";
import type { Reading } from "../../types";
import { quoted, tooLarge } from "../decode";
import { commonest, type Drawing, isNumber, placeOfSymbol, refuse, type Row } from "./drawing";
import type { Legend } from "./legend";
import { isTrail } from "./marks";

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

/**
 * Returns what short rows end in: floor where an editor may have trimmed spaces, and otherwise wall.
 * Refuses a row of another length where the rows are not ragged.
 */
export function paddingOf(
  { rows, width, census, separated, placeOf }: Drawing,
  { walls, starts = [], goals = [] }: Legend,
): number {
  const ends = [...starts, ...goals];
  const hasOtherFloor = [...census.keys()].some(
    (symbol) => !walls.includes(symbol) && !ends.includes(symbol),
  );
  const isSpaced = !walls.includes(" ") && (census.has(" ") || !hasOtherFloor);
  if (rows.every((row) => row.length === width)) return FLOOR;
  const usual = commonest(rows.map((row) => row.length));
  const endsInWall = (row: Row): boolean => walls.includes(row.at(-1)!);
  const isStraight =
    rows.filter((row) => row.length === usual && (!isSpaced || endsInWall(row) || ends.includes(row.at(-1)!)))
      .length *
      2 >
    rows.length;
  const mayStandOutside = (symbol: string): boolean => [...ends, ..." →⇨←"].includes(symbol);
  // Trimming explains a short row, but not one that stops just short with a wall, nor one that sticks out.
  const isOdd = (row: Row): boolean =>
    isSpaced
      ? (row.length === usual - 1 && endsInWall(row)) || ![...row.slice(usual)].every(mayStandOutside)
      : row.length !== usual;
  const odd = rows.filter(isOdd);
  const mayBeRagged = isSpaced || !(separated || walls.some(isNumber) || [...census.keys()].every(isNumber));
  if (odd.length === 0 || (mayBeRagged && !(isStraight && odd.length <= 2))) return isSpaced ? FLOOR : WALL;
  const fault = `this row has ${odd[0].length} tiles, but others have ${usual}`;
  return refuse(
    placeOf(Math.min(odd[0].length, usual), rows.indexOf(odd[0])),
    fault,
    "Make the rows the same length",
  );
}

/** Refuses a symbol that has no meaning, unless it draws a route from one end to the other. */
export function checkDoubtful(
  drawing: Drawing,
  { walls, doubtful = [] }: Legend,
  reading: Reading,
  given: Ends,
): void {
  if (doubtful.length === 0) return;
  const { rows, census } = drawing;
  const unmarked = unmarkedEnds(reading.grid).map(({ at }) => at);
  const ends = [reading.starts, reading.goals].map((marked, which) =>
    marked.length > 0 ? marked : [unmarked[which], [given.from, given.to][which] ?? unmarked[which]],
  );
  // In a line drawing, a route may be drawn in the cells alone, which are two tiles apart.
  const reach = drawing.walls ? 2 : 1;
  const isRoute = (symbols: string[], isKnown: boolean): boolean => {
    const touches = ([x, y]: Point): boolean =>
      rows
        .slice(Math.max(y - reach, 0), y + reach + 1)
        .some((row) =>
          [...row.slice(Math.max(x - reach, 0), x + reach + 1)].some((near) => symbols.includes(near)),
        );
    const [from, to] = ends.map((places) => places.find(touches));
    const count = symbols.reduce((sum, symbol) => sum + census.get(symbol)!, 0);
    return (
      !!from &&
      !!to &&
      count > 1 &&
      (isKnown || (count + 1) * reach >= Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]))
    );
  };
  const trailsAreRoute = isRoute(doubtful.filter(isTrail), true);
  const symbol = doubtful.find(
    (symbol) =>
      /^[ ~]$/.test(symbol) ||
      (isTrail(symbol)
        ? !trailsAreRoute
        : walls.length === 0 || symbol.length > 2 || !isRoute([symbol], false)),
  );
  if (symbol === undefined) return;
  const place = placeOfSymbol(drawing, symbol);
  if (symbol === " ") refuse(place, "this value is empty", "Fill it in");
  const costs = (cost: number): string => option("cost", `${printable(symbol.slice(0, 20))}=${cost}`);
  const weighted = isNumber(symbol) ? `, or ${option("weighted", true)} if the numbers are costs` : "";
  refuse(
    place,
    `cannot tell what ${quoted(symbol)} is`,
    `Give ${costs(1)} if it is floor, ${weighted ? "" : "or "}${costs(0)} if it is wall${weighted}`,
  );
}
