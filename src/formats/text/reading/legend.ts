import { MazeError, option, printable } from "../../../core/errors";
import type { TextOptions } from "../../types";
import { quoted } from "../decode";
import { isNumber, isPlainFloor, spelled, USUAL_FLOORS } from "./conventions";
import type { Census, Drawing } from "./drawing";
import { BOTH_ENDS, findMarks, mainSymbolsOf } from "./marks";
import type { Statement } from "./notes";
import { gapsInEdge, outerWallOf } from "./two-values";
import { findWall } from "./walls";
import { mayHaveWater } from "./water";

/** What the symbols of a drawing mean. Any that it does not list is floor that costs 1. */
export interface Legend {
  readonly walls: readonly string[];
  readonly starts?: readonly string[];
  readonly goals?: readonly string[];
  readonly gems?: readonly string[];
  readonly costs?: ReadonlyMap<string, number>;
  /** These have no meaning, and are floor only if they draw a route. */
  readonly unknown?: readonly string[];
  /** These occur once, and an option has made them floor without saying whether they are ends. */
  readonly possibleEnds?: readonly string[];
  readonly summary: string;
}

/** These start at `P`, and their other symbols are known once the wall and the exit show the game. */
const GAMES = [
  { name: ".ber map", wall: "1", goal: "E", gems: "C", floors: "" },
  { name: "Pacman layout", wall: "%", goal: ".", gems: "", floors: "Go1234" },
];

/** Gives each symbol the first meaning that claims it: the user's, the file's, and then a convention's. */
export function settleLegend(drawing: Drawing, statement: Statement, options: TextOptions): Legend {
  const { census } = drawing;
  const unknown = new Map(census);
  const claim = (symbols: Iterable<string | undefined> = []): string[] =>
    [...symbols].filter((symbol): symbol is string => unknown.delete(symbol!));

  const costs = costsOf(census, options);
  const named = options.wall === undefined ? undefined : claim(wallsNamed(census, options.wall));
  const blocked = claim(costs.keys()).filter((symbol) => costs.get(symbol)! <= 0);
  const [starts, goals, floors] = [statement.starts, statement.goals, statement.floors].map(claim);
  const stated = named ?? drawing.walls ?? wallsStated(census, unknown, statement);
  const [found, other] = stated ? [] : findWall(drawing, unknown, statement.ends);
  const walls = [...(named ?? claim(stated ?? [found])), ...blocked];
  const ground = floors.find(isNumber) ?? claim([other ?? groundOf(unknown, walls, costs)])[0];

  // A number might be a cost, unless an outer wall or the user shows otherwise, or it is a usual mark on a floor of 0.
  const isWalledIn = walls.includes(outerWallOf(drawing) ?? "");
  const mayAnyNumberMark = isWalledIn || (named && unknown.size === 2);
  const candidates = [...unknown].filter(
    ([symbol]) => !isNumber(symbol) || mayAnyNumberMark || (ground === "0" && /^[239]$/.test(symbol)),
  );
  // A 2 with nothing else is an end too, where no two gaps could be the ends instead.
  const hasOnlyTwo = unknown.size === 1 && unknown.get("2") === 1 && !starts[0] && !goals[0];
  if (hasOnlyTwo && isWalledIn && gapsInEdge(drawing, walls[0]) < 2) goals.push(...claim(["2"]));
  const { start, goal, areUnusual } = findMarks(new Map(candidates), { start: starts[0], goal: goals[0] });
  const exit = ["E", "."].find((symbol) => unknown.has(symbol));
  const game = GAMES.find(({ wall, goal }) => start === "P" && goal === exit && walls.includes(wall));
  starts.push(...claim([start]));
  goals.push(...claim([game?.goal ?? goal]), ...starts.filter((start) => BOTH_ENDS.includes(start)));
  const gems = claim(game?.gems);

  // Where the user has named the walls, all else is floor.
  const leftOver = claim(named ? unknown.keys() : game?.floors);
  const madeFloor = [
    ...leftOver,
    ...[...(options.cost ?? [])].flatMap(([name, cost]) => (cost === 1 ? spelled(name) : [])),
  ];
  const possibleEnds = madeFloor.filter((symbol) => census.get(symbol) === 1 && !isPlainFloor(symbol));
  claim([...unknown.keys()].filter((symbol) => isSurelyFloor(drawing, symbol, ground, options)));

  const isMatrix = [ground ?? walls[0] ?? [...costs.keys()][0] ?? "", ...walls].every(isNumber);
  const names = printable(walls.slice(0, 9).join(" ")) || (isMatrix ? "nothing" : "#");
  const change = other && !game ? ` (${option("wall", other)} changes that)` : "";
  const parts = [
    game?.name ?? drawing.format ?? (isMatrix ? "matrix" : "text"),
    !(drawing.format && drawing.walls) && `${names} ${walls.length > 1 ? "are" : "is"} wall${change}`,
    costs.size > 0 && "with costs",
    areUnusual && !game && printable(`${start} and ${goal} are the ends`),
  ];
  const summary = parts.filter(Boolean).join(", ");
  return { walls, starts, goals, gems, costs, unknown: [...unknown.keys()], possibleEnds, summary };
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
  const terrain = mainSymbolsOf(census);
  if (terrain.length < 2 || terrain.every(isPlainFloor) || symbols.some((symbol) => census.has(symbol)))
    return symbols;
  const mostly = terrain.map(quoted).join(" and ");
  throw new MazeError(
    `The maze has no ${quoted(wall)} in it. Give ${option("wall")} the characters that are wall: it is mostly ${mostly}.`,
  );
}

/** Of 0 and 1, it is enough to have said which is floor. */
function wallsStated(census: Census, unknown: Census, { walls }: Statement): string[] | undefined {
  const left = census.has("0") && census.has("1") ? ["0", "1"].filter((value) => unknown.has(value)) : [];
  return walls.some((wall) => unknown.has(wall)) ? walls : left.length === 1 ? left : undefined;
}

/** Returns the symbol of the floor itself, where that is not spaces or dots that other symbols lie on. */
function groundOf(unknown: Census, walls: readonly string[], costs: Census): string | undefined {
  const isPlain = unknown.has(" ") || unknown.has(".");
  return mainSymbolsOf(unknown).find((symbol) =>
    /^[01]$/.test(symbol)
      ? !isPlain || walls.some(isNumber)
      : !isPlain && costs.size === 0 && (walls.length > 0 || USUAL_FLOORS.includes(symbol)),
  );
}

/** Among numbers, a space or a rare dot is a missing value, and so is any empty cost. */
function isSurelyFloor(drawing: Drawing, symbol: string, ground = "", { weighted }: TextOptions): boolean {
  const isRare = isNumber(ground) && drawing.census.get(ground)! > drawing.census.get(symbol)!;
  const isMissing = isRare || (symbol === " " && (isNumber(ground) || (weighted && drawing.separated)));
  return isPlainFloor(symbol) && !isMissing && !(symbol === "~" && mayHaveWater(drawing));
}
