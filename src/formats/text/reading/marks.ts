import type { Census } from "./drawing";

/** The symbols that mark the ends. */
export interface Marks {
  readonly start?: string;
  readonly goal?: string;
  /** Whether they are marks only because they occur once, which the summary then says. */
  readonly areUnusual?: boolean;
}

/** These are looked for in this order. */
const STARTS = [..."Ss🟩🟢🐭🐁", "START", "Start", "start"];
const GOALS = [..."EeGg🟥🔴🏁🚩🧀", "END", "End", "end", "EXIT", "exit", "GOAL", "goal"];
/** These have other uses too, so they are marks only where a drawing has just one. */
const LONE_STARTS = [..."AaPp@Oo"];
const LONE_GOALS = [..."TtFfBbDd$Xx9"];
/** Floor, wall, parts of lines and words are never marks, however rare. */
const NEVER_A_MARK = /[ ._~·•#%|/=+\\"'`,;()[\]{}─-◼🧱-]|\D\w\w|[a-z]{2}/iu;
/** These mark one tile as both ends. */
export const BOTH_ENDS = ["&", "6"];

export function isPlainFloor(symbol: string): boolean {
  return /^[ ._~·•←↑→↓⇦⇧⇨⇩]$/.test(symbol);
}

/** People draw routes with these, and the tiles that a search has seen. */
export function isTrail(symbol: string): boolean {
  return isPlainFloor(symbol) || /^[*+o:,'`^v<>∙°○●░🟨🟡🟦🔵👣|─-╿-]$/u.test(symbol);
}

export function isUsualMark(symbol: string): boolean {
  return STARTS.includes(symbol) || GOALS.includes(symbol);
}

/** Whether these are the symbols that the `text` format writes, with its one start and an exit. */
export function mayBeOurText(census: Census): boolean {
  const hasEnds = census.get("&") === 1 || (census.get("S") === 1 && census.has("E"));
  return hasEnds && [...census.keys()].every((symbol) => "# SE.~&_".includes(symbol));
}

/** Whether so many of a symbol, among `total`, would be a mark rather than wall or floor. */
export function mayBeMark(symbol: string, count: number, total: number): boolean {
  if (["S", "E"].includes(symbol) || (symbol === "&" && count <= 2)) return true;
  if (isUsualMark(symbol)) return count <= Math.max(4, total / 5);
  return count === 1 && [...LONE_STARTS, ...LONE_GOALS, ..."23"].includes(symbol) && !"Xx@".includes(symbol);
}

/** Finds the marks among the `unknown` symbols of a drawing. Its file may have named them already. */
export function findMarks(unknown: Census, start?: string, goal?: string): Marks {
  const has = (symbol: string): boolean => unknown.has(symbol);
  const hasOne = (symbol: string): boolean => unknown.get(symbol) === 1;
  start ??= STARTS.find(has) ?? [...LONE_STARTS, "&"].find(hasOne);
  goal ??= GOALS.find(hasOne) ?? GOALS.find(has) ?? LONE_GOALS.find(hasOne);
  if (!start && hasOne("2") && (has("3") || goal)) [start, goal] = ["2", goal ?? "3"];
  // A lone o or x is as likely to be something else, so each needs the other end to be marked.
  if (/^[Oox]$/.test((start ?? "") + (goal ?? ""))) start = goal = undefined;
  if ((start && goal) || BOTH_ENDS.includes(start ?? "")) return { start, goal };

  // Any symbols mark the missing ends, if there are just enough that occur only once.
  const isFree = (symbol: string): boolean => ![start, goal].includes(symbol) && !NEVER_A_MARK.test(symbol);
  const lone = [...unknown.keys()].filter(hasOne).filter(isFree);
  if (lone.length !== Number(!start) + Number(!goal)) return { start, goal };
  return { start: start ?? lone[0], goal: goal ?? lone.at(-1), areUnusual: true };
}
