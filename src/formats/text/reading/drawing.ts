import { MazeError } from "../../../core/errors";
import type { Point } from "../../../core/grid";
import { LIMITS } from "../../../core/limits";
import { type Line, tooLarge } from "../decode";
import type { Row } from "./rows";

/** How many there are of each symbol, commonest first. */
export type Census = ReadonlyMap<string, number>;
/** Says where something is in the file, such as "Line 3, column 5". */
export type PlaceOf = (x: number, y: number) => string;

/** The symbols of a maze, before they have a meaning. Rows may differ in length. */
export interface Drawing {
  readonly rows: readonly Row[];
  readonly width: number;
  readonly census: Census;
  readonly placeOf: PlaceOf;
  /** Whether the file separates its symbols, so that each is surely one tile. */
  readonly separated?: boolean;
  /** Whether it is written as our own matrix format is. */
  readonly mayBeOurs?: boolean;
  /** What the summary calls a drawing that had to be turned into tiles. */
  readonly format?: string;
  /** The symbols that the format itself makes wall. */
  readonly walls?: readonly string[];
}

/** A drawing, with the lines of text round it or the other fields of its JSON object. */
export interface Page {
  readonly drawing: Drawing;
  readonly notes: readonly string[];
  /** The notes above the drawing that may give its size. */
  readonly header?: readonly Line[];
  readonly fields?: Record<string, unknown>;
}

export function drawingOf(rows: readonly Row[], placeOf: PlaceOf, details?: Partial<Drawing>): Drawing {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  return { ...details, rows, width, census: censusOf(rows), placeOf };
}

/** Characters are counted here, which is far quicker than in a Map. Each census leaves it all zero again. */
const countsByCode = new Uint32Array(0x10000);

function censusOf(rows: readonly Row[]): Census {
  const counts = new Map<string, number>();
  const add = (symbol: string, more: number): unknown => counts.set(symbol, (counts.get(symbol) ?? 0) + more);
  for (const row of rows) {
    if (typeof row !== "string") for (const symbol of row) add(symbol, 1);
    else for (let x = 0; x < row.length; x++) if (countsByCode[row.charCodeAt(x)]++ === 0) add(row[x], 0);
    if (counts.size > LIMITS.symbols) break;
  }
  for (const character of [...counts.keys()].filter((symbol) => symbol.length === 1)) {
    add(character, countsByCode[character.charCodeAt(0)]);
    countsByCode[character.charCodeAt(0)] = 0;
  }
  if (counts.size > LIMITS.symbols) throw tooLarge("There are too many values", LIMITS.symbols, "kinds");
  return new Map([...counts].sort((a, b) => b[1] - a[1]));
}

/** Returns a value for each character of a census, indexed by its code, which is far quicker to look up than a Map. */
export function tableOf(census: Census, valueOf: (character: string) => number): Uint16Array {
  const codes = [" ", ...census.keys()].map((symbol) => symbol.charCodeAt(0));
  const table = new Uint16Array(codes.reduce((a, b) => Math.max(a, b)) + 1);
  for (const code of codes) table[code] = valueOf(String.fromCharCode(code));
  return table;
}

export function commonest<Value>(values: readonly Value[], weightOf?: (value: Value) => number): Value {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + (weightOf?.(value) ?? 1));
  return values.reduce((best, value) => (counts.get(value)! > counts.get(best)! ? value : best), values[0]);
}

export function pointOfSymbol({ rows }: Drawing, symbol: string): Point {
  const y = rows.findIndex((row) => [...row].includes(symbol));
  return [rows[y].indexOf(symbol), y];
}

/** Says where a symbol first stands in the file. */
export function placeOfSymbol(drawing: Drawing, symbol: string): string {
  return drawing.placeOf(...pointOfSymbol(drawing, symbol));
}

/** Is told of a fault that would change the routes of a maze, though the drawing can be read as it stands. */
export type OnDoubt = (place: string, fault: string, advice: string) => void;

export function refuse(place: string, fault: string, advice: string): never {
  throw new MazeError(`${place}: ${fault}.\n${advice}.`);
}
