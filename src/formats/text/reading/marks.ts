import { USUAL_WALLS } from "./conventions";
import type { Census } from "./drawing";

export const STARTS = [..."Ss🟩🟢🐭🐁"];
export const GOALS = [..."EeGg🟥🔴🏁🚩🧀"];
/** These have other uses too, so they are marks only where a drawing has just one. */
const LONE_STARTS = [..."AaPp@Oo&"];
const LONE_GOALS = [..."TtFfBbDd$Xx9"];
/** In our own formats, these mark one tile as both ends. */
export const BOTH_ENDS = ["&", "6"];
/** Floor, wall, parts of lines and words are never marks, however rare. */
const NEVER_A_MARK = /[ ._~·•#%|/=+\\"'`,;()[\]{}─-◼🧱-]|\D.|.\D/u;

export interface Marks {
  readonly start?: string;
  readonly goal?: string;
  readonly areUnusual?: boolean;
}

export const isUsualMark = (symbol: string): boolean => STARTS.includes(symbol) || GOALS.includes(symbol);

export const hasOnlyOurSymbols = (census: Census): boolean =>
  [...census.keys()].every((symbol) => "# SE.~&_".includes(symbol));

/** Our own `text` format always marks one start and an exit. */
export const mayBeOurText = (census: Census): boolean =>
  hasOnlyOurSymbols(census) && (census.get("&") === 1 || (census.get("S") === 1 && census.has("E")));

/** Returns the one or two commonest symbols, leaving out those that are more likely to be marks. */
export function mainSymbolsOf(census: Census): string[] {
  const total = [...census.values()].reduce((sum, count) => sum + count, 0);
  const isLoneMark = (symbol: string): boolean =>
    census.get(symbol) === 1 && [...LONE_STARTS, ...LONE_GOALS, ..."23"].includes(symbol);
  const mayBeMark = (symbol: string): boolean =>
    isUsualMark(symbol)
      ? "SE".includes(symbol) || census.get(symbol)! <= Math.max(4, total / 5)
      : isLoneMark(symbol) && !USUAL_WALLS.includes(symbol);
  const symbols = [...census.keys()].filter((symbol) => !mayBeMark(symbol));
  // However long a route or however many gems a matrix has, its values are still 0 and 1.
  const isBinary = census.has("0") && census.has("1") && /^[0145C]$/.test(symbols[0]);
  return isBinary ? ["1", "0"] : symbols.slice(0, 2);
}

/** Finds the marks among the `unknown` symbols, besides any that the file has named. */
export function findMarks(unknown: Census, { start, goal }: Marks): Marks {
  const has = (symbol: string): boolean => unknown.has(symbol);
  const hasOne = (symbol: string): boolean => unknown.get(symbol) === 1;
  start ??= STARTS.find(has) ?? LONE_STARTS.find(hasOne);
  goal ??= GOALS.find(hasOne) ?? GOALS.find(has) ?? LONE_GOALS.find(hasOne);
  if (!start && hasOne("2") && (has("3") || goal)) [start, goal] = ["2", goal ?? "3"];
  // A lone O or small letter is as likely to be something else, so each needs the other end to be marked.
  if (/^[Oabdfoptx]$/.test((start ?? "") + (goal ?? ""))) start = goal = undefined;
  if ((start && goal) || BOTH_ENDS.includes(start ?? "")) return { start, goal };
  // Any symbols mark the missing ends, if there are just enough that occur only once.
  const lone = [...unknown.keys()].filter(
    (symbol) => hasOne(symbol) && ![start, goal].includes(symbol) && !NEVER_A_MARK.test(symbol),
  );
  if (lone.length !== Number(!start) + Number(!goal)) return { start, goal };
  return { start: start ?? lone[0], goal: goal ?? lone.at(-1), areUnusual: true };
}
