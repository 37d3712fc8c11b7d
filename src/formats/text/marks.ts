import type { Census } from "./drawing";

/** The names of the symbols that mark the ends. */
export interface Marks {
  readonly start?: string;
  readonly goal?: string;
}

/** In the order that they are looked for. */
const STARTS = [..."Ss🟩🟢🐭🐁"];
const GOALS = [..."EeGg🟥🔴🏁🚩🧀"];
/** These have other uses too, so they are marks only where a drawing has just one. */
const LONE_STARTS = [..."AaPp@Oo"];
const LONE_GOALS = [..."BbTtFfDd$Xx9"];

/** One tile that is both ends. */
export const BOTH_ENDS = ["&", "6"];

/** The marks of a drawing, among the symbols that are not `terrain`. */
export function marksOf(census: Census, terrain: readonly string[]): Marks {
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

/** Whether so many of a symbol, among `total`, would be a mark rather than wall or floor. */
export function mayBeMark(name: string, count: number, total: number): boolean {
  if ("SE&3".includes(name)) return true;
  if (STARTS.includes(name) || GOALS.includes(name)) return count <= Math.max(4, total / 5);
  return count === 1 && [...LONE_STARTS, ...LONE_GOALS, "2", "6"].includes(name) && !"Xx@".includes(name);
}
