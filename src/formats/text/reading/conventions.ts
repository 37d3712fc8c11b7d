// What people usually mean by each symbol.
import type { Census } from "./drawing";

export const SOLID_WALLS = [..."#█▓%■▇🧱"];
export const USUAL_WALLS = [..."XxWw@▒🟫"];
export const USUAL_FLOORS = [..."0oOF⬜□*-"];
export const STARTS = [..."Ss🟩🟢🐭🐁", "START", "Start", "start"];
export const GOALS = [
  ..."EeGg🟥🔴🏁🚩🧀",
  "END",
  "End",
  "end",
  "EXIT",
  "Exit",
  "exit",
  "GOAL",
  "Goal",
  "goal",
];
/** These have other uses too, so they are marks only where a drawing has just one. */
export const LONE_STARTS = [..."AaPp@Oo&"];
export const LONE_GOALS = [..."TtFfBbDd$Xx9"];
/** Floor, wall, parts of lines and words are never marks, however rare. */
export const NEVER_A_MARK = /[ ._~·•#%|/=+\\"'`,;()[\]{}─-◼🧱-]|\D.|.\D/u;

export const isNumber = (symbol: string): boolean => /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(symbol);
export const isUsualMark = (symbol: string): boolean => STARTS.includes(symbol) || GOALS.includes(symbol);
export const isPlainFloor = (symbol: string): boolean => /^[ ._~·•←↑→↓⇦⇧⇨⇩]$/.test(symbol);

/** Whether these are the symbols that our own `text` format writes, with its one start and an exit. */
export function mayBeOurText(census: Census): boolean {
  const hasEnds = census.get("&") === 1 || (census.get("S") === 1 && census.has("E"));
  return hasEnds && hasOnlyOurSymbols(census);
}

export const hasOnlyOurSymbols = (census: Census): boolean =>
  [...census.keys()].every((symbol) => "# SE.~&_".includes(symbol));

/** People draw routes with these, and the tiles that a search has seen. */
export function isTrail(symbol: string): boolean {
  return isPlainFloor(symbol) || /^[*+o:,'`^v<>∙°○●░🟨🟡🟦🔵👣|─-╿-]$/u.test(symbol);
}

/** Returns the one or two commonest symbols, leaving out those that are more likely to be marks. */
export function mainSymbolsOf(census: Census): string[] {
  const total = [...census.values()].reduce((sum, count) => sum + count, 0);
  const mayBeMark = (symbol: string, count = census.get(symbol)!): boolean =>
    isUsualMark(symbol)
      ? "SE".includes(symbol) || count <= Math.max(4, total / 5)
      : count === 1 &&
        [...LONE_STARTS, ...LONE_GOALS, ..."23"].includes(symbol) &&
        !USUAL_WALLS.includes(symbol);
  const symbols = [...census.keys()].filter((symbol) => !mayBeMark(symbol));
  // However long a route or however many gems a matrix has, its values are still 0 and 1.
  return census.has("0") && census.has("1") && /^[0145C]$/.test(symbols[0])
    ? ["1", "0"]
    : symbols.slice(0, 2);
}

/** Gives each value one spelling: no quotes or padding, 1 for 1.0 and for true, and a space for nothing. */
export function spelled(value: string): string {
  if (/^[!-~]$/.test(value)) return value;
  const bare = value
    .normalize("NFKC")
    .trim()
    .replace(/^(["'])\s*(.*?)\s*\1$/, "$2");
  if (/^(true|false)$/i.test(bare)) return /^t/i.test(bare) ? "1" : "0";
  const number = bare.replace(/(?<=\d),(?=\d)/, ".").replace("−", "-");
  return isNumber(number) ? String(Number(number)) : bare || " ";
}
