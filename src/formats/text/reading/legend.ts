import { MazeError, option, printable } from "../../../core/errors";
import type { TextOptions } from "../../types";
import { quoted } from "../decode";
import { type Census, type Drawing, isNumber, placeOfSymbol, refuse } from "./drawing";
import { BOTH_ENDS, findMarks, isPlainFloor, type Marks } from "./marks";
import type { Statement } from "./notes";
import { spelled } from "./values";
import { findWalls, outerWallOf, terrainOf, USUAL_FLOORS, type Walls } from "./walls";

/** What each symbol of a drawing means. Any that it does not list is floor that costs 1. */
export interface Legend {
  readonly walls: readonly string[];
  readonly starts?: readonly string[];
  readonly goals?: readonly string[];
  readonly gems?: readonly string[];
  readonly costs?: ReadonlyMap<string, number>;
  /** These are floor only if they draw a route. */
  readonly doubtful?: readonly string[];
  readonly summary: string;
}

/** Settles the legend by what the user says, then what the file says, then by convention and the outer wall. */
export function settleLegend(drawing: Drawing, statement: Statement, options: TextOptions): Legend {
  const { census } = drawing;
  const costs = costsOf(census, options);
  const named = options.wall === undefined ? undefined : wallsNamed(census, options.wall);
  const stated = (symbols: string[]): string[] =>
    symbols.filter((symbol) => !costs.has(symbol) && !named?.includes(symbol));
  const [statedWalls, statedFloors, statedStarts, statedGoals] = Object.values(statement.symbols).map(stated);
  const open = without(census, [...costs.keys(), ...statedFloors, ...statedStarts, ...statedGoals]);

  // Of 0 and 1, it is enough to say which is floor.
  const leftOver = census.has("0") && census.has("1") ? ["0", "1"].filter((value) => open.has(value)) : [];
  const known =
    named ??
    drawing.walls ??
    (statedWalls.length > 0 ? statedWalls : leftOver.length === 1 ? leftOver : undefined);
  const ends = statement.ends.versions.map(({ from, to }) => ({
    from: options.from ?? from,
    to: options.to ?? to,
  }));
  const found: Walls = known ? { symbols: known } : findWalls(drawing, open, ends);
  const walls = [...found.symbols, ...[...costs.keys()].filter((symbol) => costs.get(symbol)! <= 0)];

  const ground = statedFloors.some(isNumber) ? [] : groundOf(open, found, costs.size > 0);
  const unknown = without(open, [...walls, ...ground]);
  // With no outer wall, a number might be a cost, unless it is a usual mark on a floor of 0.
  const mayBeCost = (symbol: string): boolean =>
    isNumber(symbol) && !(ground[0] === "0" && /^[2369]$/.test(symbol));
  const numbers = [...unknown.keys()].filter(mayBeCost);
  const markable =
    numbers.length > 0 && !walls.includes(outerWallOf(drawing)) ? without(unknown, numbers) : unknown;
  const marks = findMarks(markable, { start: statedStarts[0], goal: statedGoals[0] });
  const { kind, goal = marks.goal, gems = [], floors = [] } = conventionOf(census, walls, marks);
  const starts = [...statedStarts, marks.start ?? ""];
  const goals = [...statedGoals, goal ?? "", ...starts.filter((symbol) => BOTH_ENDS.includes(symbol))];
  const rest = [...without(unknown, [...starts, ...goals, ...gems, ...floors]).keys()];
  const doubtful = named ? [] : rest.filter((symbol) => !isFloorAmong(drawing, symbol, ground));
  const number = doubtful.find(
    (symbol) => isNumber(symbol) && [...ground, ...doubtful].filter(isNumber).length > 1,
  );
  const isMatrix = [...census.keys()].slice(0, 1).concat(walls).every(isNumber);

  const summary = [kind ?? drawing.format ?? (isMatrix ? "matrix" : "text")];
  if (drawing.walls?.[0] !== "█")
    summary.push(describeWalls(walls.length > 0 || isMatrix ? walls : ["#"], kind ? undefined : found.other));
  if (costs.size > 0) summary.push("with costs");
  if (marks.areUnusual && !kind) summary.push(printable(`${marks.start} and ${marks.goal} are the ends`));
  if (number && !(ground.includes("0") && doubtful.length === 1)) refuseNumbers(drawing, number);
  return { walls, starts, goals, gems, costs, doubtful, summary: summary.join(", ") };
}

function without(census: Census, symbols: readonly string[]): Census {
  const rest = new Map(census);
  for (const symbol of symbols) rest.delete(symbol);
  return rest;
}

function costsOf(census: Census, { weighted, cost }: TextOptions): Map<string, number> {
  const numbers = weighted
    ? [...census.keys()].filter((symbol) => isNumber(symbol) && Number(symbol) < Infinity)
    : [];
  const costs = new Map(numbers.map((symbol) => [symbol, Number(symbol)]));
  for (const [name, value] of cost ?? []) if (census.has(spelled(name))) costs.set(spelled(name), value);
  return costs;
}

/** The option names characters, or whole values with commas between them. */
export function wallsNamed(census: Census, wall: string): string[] {
  const values = (wall.length > 1 ? wall.split(",") : [wall]).filter(Boolean);
  const symbols = values.flatMap((value) =>
    census.has(spelled(value)) || (/^-|\d\.\d/.test(value) && isNumber(value))
      ? [spelled(value)]
      : [...value],
  );
  const walls = symbols.filter((symbol) => census.has(symbol));
  const terrain = terrainOf(census);
  if (walls.length > 0 || terrain.length < 2 || terrain.every(isPlainFloor)) return walls;
  throw new MazeError(
    `The maze has no ${quoted(wall)} in it. Give ${option("wall")} the characters that are wall: ` +
      `it is mostly ${terrain.map((symbol) => `"${printable(symbol.slice(0, 20))}"`).join(" and ")}.`,
  );
}

/** Returns the symbol of the floor itself, where that is not spaces or dots that other symbols lie on. */
function groundOf(census: Census, { symbols: walls, other }: Walls, hasCosts: boolean): string[] {
  if (other) return [other];
  const isPlain = census.has(" ") || census.has(".") || hasCosts;
  const isGround = (symbol: string): boolean =>
    /^[01]$/.test(symbol)
      ? !isPlain || hasCosts || walls.some(isNumber)
      : !isPlain && (walls.length > 0 || USUAL_FLOORS.includes(symbol));
  return terrainOf(census)
    .filter((symbol) => !walls.includes(symbol) && isGround(symbol))
    .slice(0, 1);
}

/** Whether a symbol is floor without doubt. A gap in a matrix is a missing value, and `~` in a field of dots may be water. */
function isFloorAmong({ rows, census }: Drawing, symbol: string, ground: string[]): boolean {
  if (ground.some(isNumber) && census.get(ground[0])! > census.get(symbol)!) return false;
  const hasSquareOfDots = (row: Drawing["rows"][0], y: number): boolean =>
    [...row].some((_, x) => [x, x + 1].every((at) => row[at] === "." && rows[y + 1]?.[at] === "."));
  return isPlainFloor(symbol) && !(symbol === "~" && !census.has(" ") && rows.some(hasSquareOfDots));
}

/** Two games give `P` and the symbols round it their own meanings. */
function conventionOf(
  census: Census,
  walls: string[],
  { start, goal }: Marks,
): { kind?: string; goal?: string; gems?: string[]; floors?: string[] } {
  if (start === "P" && goal === "E" && walls.includes("1")) return { kind: ".ber map", gems: ["C"] };
  const isPacman = start === "P" && census.has(".") && goal !== "E" && (walls.includes("%") || !goal);
  return isPacman ? { kind: "Pacman layout", goal: ".", floors: [..."Go1234"] } : {};
}

function describeWalls(walls: string[], other?: string): string {
  const names = printable(walls.slice(0, 9).join(" ")) || "nothing";
  const change = other ? ` (${option("wall", other)} changes that)` : "";
  return `${names} ${walls.length > 1 ? "are" : "is"} wall${change}`;
}

function refuseNumbers(drawing: Drawing, number: string): never {
  const advice = `Give ${option("weighted", true)} if they are costs, or name the ones that are wall with ${option("wall")}`;
  return refuse(
    placeOfSymbol(drawing, number),
    `${quoted(number)} is one of several numbers in the grid`,
    advice,
  );
}
