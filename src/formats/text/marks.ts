import { MazeError, printable } from "../../core/errors";
import { LIMITS } from "../../core/limits";
import { grouped } from "../../core/words";
import type { Census } from "./drawing";

/** The names of the symbols that mark the ends. */
export interface Marks {
  readonly start?: string;
  readonly goal?: string;
  /** For the summary, where they are not usual marks. */
  readonly note?: string;
}

/** In the order that they are looked for. */
const STARTS = [..."Ss🟩🟢🐭🐁"];
const GOALS = [..."EeGg🟥🔴🏁🚩🧀"];
/** These have other uses too, so they are marks only where a drawing has just one. */
const LONE_STARTS = [..."AaPp@Oo"];
const LONE_GOALS = [..."TtFfBbDd$Xx9"];
/** Symbols that are never marks, however rare: floor, wall, parts of lines, and words. */
const NO_MARK = /[ ._~·•#%|/=+\\"'`,;─-◼🧱-]|\D\w\w|[a-z]{2}/iu;

/** One tile that is both ends. */
export const BOTH_ENDS = ["&", "6"];

/** The marks of a drawing, among the symbols that are not `terrain`. */
export function marksOf(census: Census, terrain: readonly string[]): Marks {
  const { start, goal } = knownMarksOf(census, terrain);
  if ((start && goal) || BOTH_ENDS.includes(start ?? "")) return { start, goal };
  // Any symbols mark the missing ends, if there are just enough that occur only once.
  const lone = [...census.keys()].filter(
    (name) => census.get(name) === 1 && ![...terrain, start, goal].includes(name) && !NO_MARK.test(name),
  );
  if (lone.length !== +!start + +!goal) return { start, goal };
  const [first, last] = [start ?? lone[0], goal ?? lone.at(-1)!];
  return { start: first, goal: last, note: printable(`${first} and ${last} are the ends`) };
}

function knownMarksOf(census: Census, terrain: readonly string[]): Marks {
  const has = (name: string): boolean => census.has(name) && !terrain.includes(name);
  const hasOne = (name: string): boolean => has(name) && census.get(name) === 1;
  const start = STARTS.find(has) ?? LONE_STARTS.find(hasOne);
  const goal = GOALS.find(hasOne) ?? GOALS.find(has) ?? LONE_GOALS.find(hasOne);
  if (!start && hasOne("&")) return { start: "&", goal };
  if (!start && hasOne("2") && (has("3") || goal)) return { start: "2", goal: goal ?? "3" };
  if (!start && hasOne("6") && !census.has("2")) return { start: "6", goal: has("3") ? "3" : undefined };
  // Pacman eats dots, and G is a ghost.
  const isPacman = start === "P" && census.has(".") && goal !== "E" && (terrain.includes("%") || !goal);
  if (isPacman) return { start, goal: "." };
  // A lone o or x is as likely to be something else, so each needs the other end to be marked.
  return /^[Oox]$/.test((start ?? "") + (goal ?? "")) ? {} : { start, goal };
}

export function checkMarks(count: number): void {
  if (count <= LIMITS.marks) return;
  throw new MazeError(`The maze marks too many ends. The limit is ${grouped(LIMITS.marks)}.`);
}

/** Whether so many of a symbol, among `total`, would be a mark rather than wall or floor. */
export function mayBeMark(name: string, count: number, total: number): boolean {
  if ("SE3".includes(name) || (name === "&" && count <= 2)) return true;
  if (STARTS.includes(name) || GOALS.includes(name)) return count <= Math.max(4, total / 5);
  return count === 1 && [...LONE_STARTS, ...LONE_GOALS, "2", "6"].includes(name) && !"Xx@".includes(name);
}
