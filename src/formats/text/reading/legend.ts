import { MazeError, option, printable } from "../../../core/errors";
import type { TextOptions } from "../../types";
import { quoted } from "../decode";
import { type Census, type Drawing, isNumber, type Row } from "./drawing";
import { BOTH_ENDS, findMarks, isPlainFloor } from "./marks";
import type { Statement } from "./notes";
import { spelled } from "./values";
import { findWall, outerWallOf, terrainOf, USUAL_FLOORS } from "./walls";

/** What the symbols of a drawing mean. Any that it does not list is floor that costs 1. */
export interface Legend {
  readonly walls: readonly string[];
  readonly starts?: readonly string[];
  readonly goals?: readonly string[];
  readonly gems?: readonly string[];
  readonly costs?: ReadonlyMap<string, number>;
  /** These have no meaning, and are floor only if they draw a route. */
  readonly unknown?: readonly string[];
  readonly summary: string;
}

/** Gives each symbol the first meaning that claims it: the user's, the file's, and then a convention's. */
export function settleLegend(drawing: Drawing, statement: Statement, options: TextOptions): Legend {
  const unknown = new Map(drawing.census);
  const claim = (symbols: Iterable<string | undefined>): string[] =>
    [...symbols].filter((symbol): symbol is string => unknown.delete(symbol!));

  const costs = costsOf(drawing.census, options);
  const named = options.wall === undefined ? undefined : claim(wallsNamed(drawing.census, options.wall));
  const blocked = claim(costs.keys()).filter((symbol) => costs.get(symbol)! <= 0);
  const [starts, goals, floors] = [statement.starts, statement.goals, statement.floors].map(claim);
  const stated = named ?? drawing.walls ?? wallsStated(drawing.census, unknown, statement);
  const ends = statement.ends.versions.map(({ from, to }) => ({
    from: options.from ?? from,
    to: options.to ?? to,
  }));
  const [found, other] = stated ? [] : findWall(drawing, unknown, ends);
  const [ground] = floors.some(isNumber)
    ? floors
    : claim([other ?? groundOf(unknown, stated ?? [found], costs)]);
  const walls = [...(named ?? claim(stated ?? [found])), ...blocked];

  // With no outer wall, a number might be a cost, unless it is a usual mark on a floor of 0.
  const isCost = (symbol: string): boolean =>
    isNumber(symbol) && !(ground === "0" && /^[2369]$/.test(symbol));
  const mayBeCosts = [...unknown.keys()].some(isCost) && !walls.includes(outerWallOf(drawing));
  const markable = new Map([...unknown].filter(([symbol]) => !(mayBeCosts && isCost(symbol))));
  const marks = findMarks(markable, starts[0], goals[0]);
  const isBer = marks.start === "P" && marks.goal === "E" && walls.includes("1");
  const isPacman =
    marks.start === "P" && marks.goal !== "E" && unknown.has(".") && (walls[0] === "%" || !marks.goal);
  starts.push(...claim([marks.start]));
  goals.push(...claim([isPacman ? "." : marks.goal]), ...starts.filter((start) => BOTH_ENDS.includes(start)));
  const gems = claim(isBer ? "C" : "");
  // Pacman's ghosts and capsules lie on the floor. So does everything else where the user has named the walls.
  claim(named ? unknown.keys() : isPacman ? "Go1234" : "");
  const lacksCost = (symbol: string): boolean =>
    symbol === " " && Boolean(options.weighted && drawing.separated);
  claim([...unknown.keys()].filter((symbol) => isSurelyFloor(drawing, symbol, ground) && !lacksCost(symbol)));

  const isMatrix = [ground ?? walls[0] ?? [...costs.keys()][0] ?? "", ...walls].every(isNumber);
  const format = isBer
    ? ".ber map"
    : isPacman
      ? "Pacman layout"
      : (drawing.format ?? (isMatrix ? "matrix" : "text"));
  const summary = [
    format,
    !(drawing.format && drawing.walls) &&
      describeWalls(walls, isMatrix ? "nothing" : "#", isBer ? undefined : other),
    costs.size > 0 && "with costs",
    marks.areUnusual && !isPacman && printable(`${marks.start} and ${marks.goal} are the ends`),
  ];
  return {
    walls,
    starts,
    goals,
    gems,
    costs,
    unknown: [...unknown.keys()],
    summary: summary.filter(Boolean).join(", "),
  };
}

function costsOf(census: Census, { weighted, cost }: TextOptions): Map<string, number> {
  const numbers = [...(weighted ? census.keys() : [])].filter((name) => isNumber(name) && +name < Infinity);
  const costs = new Map(numbers.map((symbol) => [symbol, Number(symbol)]));
  for (const [name, value] of cost ?? []) if (census.has(spelled(name))) costs.set(spelled(name), value);
  return costs;
}

/** The option names characters, or whole values with commas between them. */
function wallsNamed(census: Census, wall: string): string[] {
  const values = (wall.length > 1 ? wall.split(",") : [wall]).filter(Boolean);
  const isWhole = (value: string): boolean => census.has(spelled(value)) || /^-\d|\d\.\d/.test(value);
  const symbols = values.flatMap((value) => (isWhole(value) ? [spelled(value)] : [...value]));
  const terrain = terrainOf(census);
  const isOpenField = terrain.length < 2 || terrain.every(isPlainFloor);
  if (isOpenField || symbols.some((symbol) => census.has(symbol))) return symbols;
  throw new MazeError(
    `The maze has no ${quoted(wall)} in it. Give ${option("wall")} the characters that are wall: ` +
      `it is mostly "${terrain.map((symbol) => printable(symbol.slice(0, 20))).join('" and "')}".`,
  );
}

/** Of 0 and 1, it is enough to have said which is floor. */
function wallsStated(census: Census, unknown: Census, { walls }: Statement): string[] | undefined {
  const left = census.has("0") && census.has("1") ? ["0", "1"].filter((value) => unknown.has(value)) : [];
  if (walls.some((wall) => unknown.has(wall))) return walls;
  return left.length === 1 ? left : undefined;
}

/** Returns the symbol of the floor itself, where that is not spaces or dots that other symbols lie on. */
function groundOf(
  unknown: Census,
  walls: readonly (string | undefined)[],
  costs: Census,
): string | undefined {
  const isPlain = unknown.has(" ") || unknown.has(".");
  const hasWall = walls[0] !== undefined;
  const isGround = (symbol: string): boolean => {
    if (/^[01]$/.test(symbol)) return !isPlain || walls.some((wall) => wall && isNumber(wall));
    return !isPlain && costs.size === 0 && (hasWall || USUAL_FLOORS.includes(symbol));
  };
  return terrainOf(unknown).find((symbol) => !walls.includes(symbol) && isGround(symbol));
}

/** Among numbers, a rare space or dot is a missing value. */
function isSurelyFloor(drawing: Drawing, symbol: string, ground = ""): boolean {
  const isMissing = isNumber(ground) && drawing.census.get(ground)! > drawing.census.get(symbol)!;
  return isPlainFloor(symbol) && !isMissing && !(symbol === "~" && isFieldOfDots(drawing));
}

/** Our own text draws a route in dots and a search in `~`. But where the dots are open ground, `~` may be water. */
function isFieldOfDots({ rows, census }: Drawing): boolean {
  if (census.has(" ") || (census.get(".") ?? 0) < census.get("~")! * 1.5) return false;
  const hasDots = (row: Row = "", x: number): boolean => [x, x + 1, x + 2].every((at) => row[at] === ".");
  return rows.some((row, y) => [...row].some((_, x) => hasDots(row, x) && hasDots(rows[y + 1], x)));
}

function describeWalls(walls: string[], none: string, other?: string): string {
  const names = printable(walls.slice(0, 9).join(" ")) || none;
  const change = other ? ` (${option("wall", other)} changes that)` : "";
  return `${names} ${walls.length > 1 ? "are" : "is"} wall${change}`;
}
