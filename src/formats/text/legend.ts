import { MazeError, printable } from "../../core/errors";
import { outerWallOf, type Values } from "./which-is-wall";

export type Census = ReadonlyMap<string, number>;

/** Wall wherever they are drawn. Where a drawing has several, the earliest here is. */
export const SOLIDS = [..."#█▓%■▇🧱"];
/** Wall unless the drawing shows otherwise. */
const USUAL_WALLS = [...SOLIDS, ..."XxWw@▒⬛🟫"];
const PLAIN_FLOORS = [..." ._~·"];
/** Floor beside any wall: the ways that people draw a route, or tiles that a search has seen. */
export const TRAILS = [...PLAIN_FLOORS, ..."*+ox:,'`-^v<>•∙°○●░←↑→↓⇦⇧⇨⇩🟨🟡🟦🔵👣"];

/** In the order that they are looked for. Those after the first string must be the only one of their kind. */
const STARTS = [[..."Ss🟩🟢🐭🐁"], [..."AaPp@2Oo"]];
const GOALS = [[..."EeGg🟥🔴🏁🚩🧀3"], [..."BbTtFfDd$Xx9"]];
export const START_AND_GOAL = ["&", "6"];

export interface Marks {
  readonly start?: string;
  readonly goal?: string;
}

/** The symbols that mark the ends, among those that are not `terrain`. */
export function marksOf(census: Census, terrain: readonly string[]): Marks {
  const has = (name: string): boolean => census.has(name) && !terrain.includes(name);
  const find = ([many, single]: string[][]): string | undefined =>
    many.find(has) ?? single.find((name) => has(name) && census.get(name) === 1);
  const both = START_AND_GOAL.find((name) => has(name) && census.get(name) === 1);
  const [start, goal] = [find(STARTS), find(GOALS)];
  if (both && !start) return { start: both, goal };
  // Pacman eats dots, and G is a ghost.
  const isPacman = start === "P" && census.has(".") && goal !== "E" && (terrain.includes("%") || !goal);
  if (isPacman) return { start, goal: "." };
  // A lone o or x is as likely to be a route one tile long, so each needs the other end to be marked.
  if (!start && goal === "x") return {};
  return !goal && start === "o" ? {} : { start, goal };
}

/** The one or two commonest symbols, leaving out the few that are marks. */
export function terrainOf(census: Census): string[] {
  const total = [...census.values()].reduce((sum, count) => sum + count, 0);
  const isMark = ([name, count]: [string, number]): boolean =>
    "SE&".includes(name) ||
    ([...STARTS[0], ...GOALS[0]].includes(name) && count <= Math.max(4, total / 5)) ||
    ([...STARTS[1], ...GOALS[1], "6"].includes(name) && count === 1 && !USUAL_WALLS.includes(name));
  const names = [...census].filter((entry) => !isMark(entry)).map(([name]) => name);
  // However long a route drawn over a matrix is, its values are still 0 and 1.
  const isMatrix = census.has("0") && census.has("1") && /\d/.test(names[0]);
  return isMatrix ? ["1", "0"] : names.slice(0, 2);
}

/** The walls that --wall or a note such as "1 is wall" names. */
export function namedWalls(census: Census, captions: readonly string[], wall?: string): string[] | undefined {
  if (wall === undefined) {
    const note = /(?:^|\s)(\S) ?(?:is|=|:) ?(?:an? )?(?:wall|obstacle)|walls? ?[=:] ?(\S)(?!\w)/i;
    const [, before, after] = note.exec(captions.join("\n")) ?? [];
    const name = before ?? after;
    return census.has(name) || name === "1" ? [name] : undefined;
  }
  const whole = wall.split(",").filter((name) => name.length > 1 && census.has(name));
  const names = [...whole, ...wall.split(",").flatMap((name) => (whole.includes(name) ? [] : [...name]))];
  const walls = (wall === "," ? [wall] : names).filter((name) => census.has(name));
  const terrain = terrainOf(census);
  if (walls.length > 0 || terrain.length < 2) return walls;
  throw new MazeError(
    `The maze has no "${printable(wall)}" in it. Give --wall the characters that are wall: ` +
      `it is mostly "${terrain.map(printable).join('" and "')}".`,
  );
}

/** The wall, if the symbols themselves show it: null for none, undefined where either of two could be. */
export function evidentWall(census: Census, terrain: string[], values: Values): string | null | undefined {
  const others = terrain.filter((name) => !PLAIN_FLOORS.includes(name));
  const rim = outerWallOf(values);
  const isDrawnInRim = rim && !PLAIN_FLOORS.includes(rim) && rim !== "0" && census.has(" ");
  if (isDrawnInRim) return rim;
  if (terrain.includes("⬛") && terrain.includes("⬜")) return undefined;
  const common = USUAL_WALLS.find((name) => terrain.includes(name));
  const solid = others.some((name) => /\d/.test(name)) ? undefined : SOLIDS.find((name) => census.has(name));
  if (solid ?? common) return solid ?? common;
  if (others.length === 2) return undefined;
  return terrain.length === 2 && others.length === 1 && !"•░".includes(others[0]) ? others[0] : null;
}
