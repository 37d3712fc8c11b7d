import { MazeError } from "../../../core/errors";
import { LIMITS } from "../../../core/limits";
import { tooLarge } from "../decode";

/** A row of symbols. It is a string unless a symbol, such as "255" or an emoji, is longer than one UTF-16 unit. */
export type Row = string | readonly string[];

/** The symbols of a maze, before they have a meaning. Rows may differ in length. */
export interface Drawing {
  readonly rows: readonly Row[];
  readonly width: number;
  /** How many there are of each symbol, commonest first. */
  readonly census: Census;
  /** Whether the file separates its symbols, so that each is surely one tile. */
  readonly separated?: boolean;
  /** What the summary calls a drawing that had to be turned into tiles. */
  readonly format?: string;
  /** The symbols that the format itself makes wall. */
  readonly walls?: readonly string[];
  /** Says where a symbol is in the file, such as "Line 3, column 5". */
  placeOf(x: number, y: number): string;
}

export type Census = ReadonlyMap<string, number>;

export function drawingOf(
  rows: readonly Row[],
  details: Omit<Drawing, "rows" | "width" | "census">,
): Drawing {
  return { ...details, rows, width: widthOf(rows), census: censusOf(rows) };
}

export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((most, row) => Math.max(most, row.length), 0);
}

/** Shared by every census, which leaves it all zero again. */
const countsByCode = new Uint32Array(0x10000);

function censusOf(rows: readonly Row[]): Census {
  const counts = new Map<string, number>();
  const add = (symbol: string, count: number): unknown =>
    counts.set(symbol, (counts.get(symbol) ?? 0) + count);
  for (const row of rows) {
    if (typeof row !== "string") for (const symbol of row) add(symbol, 1);
    else for (let x = 0; x < row.length; x++) if (countsByCode[row.charCodeAt(x)]++ === 0) add(row[x], 0);
    if (counts.size > LIMITS.symbols) break;
  }
  for (const symbol of counts.keys()) {
    if (symbol.length > 1) continue;
    add(symbol, countsByCode[symbol.charCodeAt(0)]);
    countsByCode[symbol.charCodeAt(0)] = 0;
  }
  if (counts.size > LIMITS.symbols)
    throw tooLarge("The input is too varied", LIMITS.symbols, "different values");
  return new Map([...counts].sort((a, b) => b[1] - a[1]));
}

export function rowOfText(text: string): Row {
  return /[\ud800-\udbff]/.test(text) ? [...text] : text;
}

export function rowOfSymbols(symbols: readonly string[]): Row {
  return symbols.every((symbol) => symbol.length === 1) ? symbols.join("") : symbols;
}

/** Builds a row from character codes, which is far quicker than joining characters. */
export function rowOfCodes(length: number, codeAt: (x: number) => number): string {
  const codes = new Uint16Array(length);
  for (let x = 0; x < length; x++) codes[x] = codeAt(x);
  return Buffer.from(codes.buffer).toString("utf16le");
}

export function everyNth(row: Row, step: number): Row {
  if (typeof row !== "string") return row.filter((_, x) => x % step === 0);
  return rowOfCodes(Math.ceil(row.length / step), (x) => row.charCodeAt(x * step));
}

export function isNumber(symbol: string): boolean {
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(symbol);
}

/** Says where a symbol first stands in the file. */
export function placeOfSymbol({ rows, placeOf }: Drawing, symbol: string): string {
  const y = rows.findIndex((row) => (symbol.length === 1 || typeof row !== "string") && row.includes(symbol));
  return placeOf(rows[y].indexOf(symbol), y);
}

export function refuse(place: string, fault: string, advice: string): never {
  throw new MazeError(`${place}: ${fault}.\n${advice}.`);
}

export function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, 0])[0];
}
