import { MazeError } from "../../core/errors";
import { LIMITS } from "../../core/limits";

/**
 * The symbols of a maze, one UTF-16 unit each. A longer one, such as an emoji or "255", has a
 * stand-in from the private use area. Rows may be ragged.
 */
export interface Drawing {
  readonly rows: readonly string[];
  readonly width: number;
  readonly alphabet: Alphabet;
  readonly captions: readonly string[];
  /** Whether the file separates its symbols, which are then one a tile. */
  readonly separated: boolean;
  /** Where a symbol is in the file, such as "Line 3, column 5". */
  placeOf(x: number, y: number): string;
}

/** How many there are of each symbol, by name, commonest first. */
export type Census = ReadonlyMap<string, number>;

const FIRST_STAND_IN = 0xe000;

/** Turns the names of symbols, as the file spells them, into the units of a drawing and back. */
export class Alphabet {
  private readonly longNames: string[] = [];
  private readonly standIns = new Map<string, string>();

  symbolOf(name: string): string {
    if (name.length === 1) return name;
    const known = this.standIns.get(name);
    if (known) return known;
    if (this.longNames.length === LIMITS.longSymbols) {
      throw new MazeError("The input has too many different values. A maze needs only wall, floor and ends.");
    }
    const standIn = String.fromCharCode(FIRST_STAND_IN + this.longNames.push(name) - 1);
    this.standIns.set(name, standIn);
    return standIn;
  }

  codeOf(name: string): number {
    return this.symbolOf(name).charCodeAt(0);
  }

  nameOf(symbol: string): string {
    const standIn = symbol.charCodeAt(0) - FIRST_STAND_IN;
    return standIn < 0 ? symbol : (this.longNames[standIn] ?? symbol);
  }

  pack(names: readonly string[]): string {
    return names.map((name) => this.symbolOf(name)).join("");
  }

  /** The same for a text in which each character is a symbol. */
  packCharacters(text: string): string {
    return /[\ud800-\udbff]/.test(text) ? this.pack([...text]) : text;
  }

  /** By code: 1 for each of `names`. */
  tableOf(names: Iterable<string>): Uint8Array {
    const table = new Uint8Array(0x10000);
    for (const name of names) table[this.codeOf(name)] = 1;
    return table;
  }
}

export function widthOf(rows: readonly string[]): number {
  return rows.reduce((most, row) => Math.max(most, row.length), 0);
}

export function censusOf({ rows, alphabet }: Drawing): Census {
  const counts = new Uint32Array(0x10000);
  const seen: number[] = [];
  for (const row of rows) {
    for (let x = 0; x < row.length; x++) if (counts[row.charCodeAt(x)]++ === 0) seen.push(row.charCodeAt(x));
  }
  seen.sort((a, b) => counts[b] - counts[a]);
  return new Map(seen.map((code) => [alphabet.nameOf(String.fromCharCode(code)), counts[code]]));
}

/** A row from the codes of its symbols, which is far quicker than joining them. */
export function rowOfCodes(length: number, codeAt: (x: number) => number): string {
  const codes = new Uint16Array(length);
  for (let x = 0; x < length; x++) codes[x] = codeAt(x);
  return Buffer.from(codes.buffer).toString("utf16le");
}

export function everyNth(row: string, gap: number): string {
  return gap === 1 ? row : rowOfCodes(Math.ceil(row.length / gap), (x) => row.charCodeAt(x * gap));
}
