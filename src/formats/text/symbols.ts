import { MazeError } from "../../core/errors";
import type { Page } from "./drawing";
import { gcd } from "./gcd";
import type { Line } from "./lines";
import { valuesOf } from "./values";

/**
 * A drawing with no margins, one UTF-16 unit a symbol. A longer symbol, such as an emoji or "255",
 * has a stand-in from the private use area. Rows may be ragged.
 */
export interface Drawing {
  readonly rows: readonly string[];
  readonly width: number;
  /** What each stand-in stands for. */
  readonly longNames: readonly string[];
  readonly captions: readonly string[];
  /** Whether the file separates its symbols, which are then one a tile. */
  readonly separated: boolean;
  /** Where a symbol is in the file, such as "Line 3, column 5". */
  placeOf(x: number, y: number): string;
}

const FIRST_STAND_IN = 0xe000;
const MOST_STAND_INS = 4096;

export function nameOf(drawing: Drawing, symbol: string): string {
  const standIn = symbol.charCodeAt(0) - FIRST_STAND_IN;
  return standIn < 0 ? symbol : (drawing.longNames[standIn] ?? symbol);
}

/** Packs rows of names, and collects the long ones. */
export function packer(): { longNames: string[]; pack(names: readonly string[]): string } {
  const longNames: string[] = [];
  const standIns = new Map<string, string>();
  const symbolOf = (name: string): string => {
    if (name.length <= 1) return name || " ";
    if (!standIns.has(name)) {
      standIns.set(name, String.fromCharCode(FIRST_STAND_IN + longNames.length));
      if (longNames.push(name) > MOST_STAND_INS) {
        throw new MazeError(
          "The input has too many different values. A maze needs only wall, floor and ends.",
        );
      }
    }
    return standIns.get(name) as string;
  };
  return { longNames, pack: (names) => names.map(symbolOf).join("") };
}

export function toSymbols({ lines, captions }: Page): Drawing {
  const { longNames, pack } = packer();
  const values = valuesOf(lines, pack);
  const texts = (values ?? lines).map((line) => (values ? line.text : charactersOf(line, pack)).trimEnd());
  const indent = texts.reduce((least, text) => (text ? Math.min(least, text.search(/\S/)) : least), Infinity);
  const gap = values ? 1 : spacingOf(texts, indent);
  const rows = texts.map((text) => everyNth(text.slice(indent), gap));
  return {
    rows,
    width: rows.reduce((most, row) => Math.max(most, row.length), 0),
    longNames,
    captions,
    separated: values !== undefined || gap > 1,
    placeOf: (x, y) =>
      `Line ${(values ?? lines)[y].number}, ${values ? "value" : "column"} ${indent + x * gap + 1}`,
  };
}

function charactersOf({ text }: Line, pack: (names: string[]) => string): string {
  let grown = 0;
  const spaced = text.replace(/\t/g, (_, at: number) => {
    const spaces = 8 - ((at + grown) % 8);
    grown += spaces - 1;
    return " ".repeat(spaces);
  });
  if (!/[\p{Emoji_Presentation}\u{10000}-\u{10ffff}\u3000]/u.test(spaced)) return spaced;
  // These are as wide as two spaces.
  return pack([...spaced.replace(/ {2}|\u3000/g, " ")]);
}

/** 2 or more where only every second column, or third, has anything in it. */
function spacingOf(rows: readonly string[], indent: number): number {
  let spacing = 0;
  for (const row of rows) {
    for (let x = indent; x < row.length && spacing !== 1; x++)
      if (row[x] !== " ") spacing = gcd(spacing, x - indent);
  }
  return spacing || 1;
}

function everyNth(row: string, gap: number): string {
  return gap === 1 ? row : row.replace(new RegExp(`(.) {${gap - 1}}`, "g"), "$1");
}

/** How many there are of each symbol, by name, commonest first. */
export function censusOf(drawing: Drawing): Map<string, number> {
  const counts = new Uint32Array(0x10000);
  const seen: number[] = [];
  for (const row of drawing.rows) {
    for (let x = 0; x < row.length; x++) if (counts[row.charCodeAt(x)]++ === 0) seen.push(row.charCodeAt(x));
  }
  seen.sort((a, b) => counts[b] - counts[a]);
  return new Map(seen.map((code) => [nameOf(drawing, String.fromCharCode(code)), counts[code]]));
}

/** The symbol that stands for a name in the rows. */
export function symbolFor(drawing: Drawing, name: string): string {
  return name.length === 1 ? name : String.fromCharCode(FIRST_STAND_IN + drawing.longNames.indexOf(name));
}
