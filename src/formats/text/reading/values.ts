import type { Line } from "../decode";
import { commonest, everyNth, isNumber, type Row, rowOfSymbols } from "./drawing";

const BLANKS = /\s+/;
/** The line under the first row of a Markdown table. */
const TABLE_RULE = /^[\s|:]*---[\s|:-]*$/;

/** Gives each value one spelling: no quotes or padding, 1 for 1.0 and for true, and a space for nothing. */
export function spelled(value: string): string {
  if (value.length === 1 && value > " " && value <= "~") return value;
  const bare = value
    .normalize("NFKC")
    .replace(/^\s*(["'])(.*)\1\s*$/, "$2")
    .trim();
  if (/^(true|false)$/i.test(bare)) return /^t/i.test(bare) ? "1" : "0";
  const number = bare.replace(/(?<=\d),(?=\d)/, ".");
  return isNumber(number) ? String(Number(number)) : bare || " ";
}

/** Returns the row that holds these values, unless one is an array or an object. */
export function rowOfValues(values: readonly unknown[]): Row | undefined {
  const digits = digitsOf(values);
  if (digits !== undefined) return digits;
  if (values.some((value) => value && typeof value === "object")) return undefined;
  // Most rows have few different values, and spelling one is slow.
  const known = new Map<unknown, string>();
  const symbols = Array.from(values, (value) => {
    if (!known.has(value))
      known.set(value, spelled(typeof value === "symbol" ? value.description! : String(value)));
    return known.get(value)!;
  });
  return rowOfSymbols(symbols);
}

/** Single digits, true and false are by far the commonest values, and need no spelling. */
function digitsOf(values: readonly unknown[]): string | undefined {
  const codes = Buffer.allocUnsafe(values.length);
  for (let x = 0; x < values.length; x++) {
    const value = typeof values[x] === "boolean" ? Number(values[x]) : values[x];
    if (typeof value !== "number" || value >>> 0 !== value || value > 9) return undefined;
    codes[x] = 48 + value;
  }
  return codes.toString("latin1");
}

/** Splits lines of separated values into rows, leaving out a table's labels. Returns nothing for other lines. */
export function splitValues(
  all: readonly Line[],
  mayHaveLabels: boolean,
): { lines: Line[]; rows: Row[] } | undefined {
  const lines = all.filter(({ text }, y) => /[^ ]/.test(text) && !(y === 1 && TABLE_RULE.test(text)));
  const separator = separatorOf(lines.map(({ text }) => text));
  if (!separator) return undefined;
  const rows = lines.map(({ text }) => split(separator === BLANKS ? text.trim() : text, separator));
  const top = mayHaveLabels && rows.length > 1 && countsUp([...rows[0].slice(0, 27)]) ? 1 : 0;
  const firstColumn = rows.slice(top).map((row) => row[0]);
  const left = mayHaveLabels && countsUp(firstColumn) ? 1 : 0;
  return { lines: lines.slice(top), rows: rows.slice(top).map((row) => row.slice(left)) };
}

function split(text: string, separator: string | RegExp): Row {
  const gap = /^\d([,; \t] ?)\d/.exec(text)?.[1];
  const isEvenDigits = gap && /\d$/.test(text) && !new RegExp(`\\d(?!${gap}\\d|$)`).test(text);
  return isEvenDigits ? everyNth(text, gap.length + 1) : rowOfValues(text.split(separator))!;
}

/** Most of a sample of the lines must agree, so that a typo in one does not change how the rest are read. */
function separatorOf(texts: string[]): string | RegExp | undefined {
  const sample = texts
    .filter((_, y) => y % Math.ceil(texts.length / 9) === 0)
    .map((text) => text.slice(0, 400));
  const isMost = (count: number, total: number): boolean => count * 3 >= total * 2;
  const most = (test: (text: string) => boolean): boolean =>
    isMost(sample.filter(test).length, sample.length);
  const areValues = (fields: string[]): boolean =>
    fields.length > 1 &&
    isMost(
      fields.map(spelled).filter((value) => isNumber(value) || [...value].length === 1).length,
      fields.length,
    );
  const found = ["\t", ";", ","].find((separator) =>
    most((text) => text.includes(separator) && !text.includes("|") && areValues(text.split(separator))),
  );
  if (found) return found;
  // Bars are walls, unless one stands between every two values.
  const isBarred = (text: string): boolean =>
    /\S ?\| ?\S/.test(text) && !/[^|]{4}|[^\s|] ?[^\s|]|\| *\||[-_+]/.test(text.trim());
  if (texts.length > 1 && texts.every(isBarred)) return "|";
  // Spaces may also be the floor between walls of digits. Then the lines have unequal numbers of pieces.
  const piecesOf = (text: string): string[] => text.trim().split(BLANKS);
  if (!most((text) => /\d|true|false/i.test(text)) || piecesOf(texts[0]).length < 2) return undefined;
  const usual = commonest(texts.slice(0, 9).map((text) => piecesOf(text).length));
  const agreeing = texts.slice(0, 9).filter((text) => piecesOf(text).length === usual).length;
  const isSpaced = most((text) => !/(^|\s)(0\d|1{5})|[|─-▟]|##/.test(text) && areValues(piecesOf(text)));
  return isSpaced && isMost(agreeing, Math.min(texts.length, 9)) ? BLANKS : undefined;
}

/** Labels run 0, 1, 2, 3, or V1, V2, V3, V4, or A, B, C, D. */
function countsUp(labels: string[]): boolean {
  const ranks = labels
    .filter((label) => label !== " ")
    .map((label) => Number(/\d+$/.exec(label.slice(-9))?.[0] ?? parseInt(label, 36) - 10));
  const isCounting = ranks[0] <= 1 && ranks.slice(0, 26).every((rank, at) => rank === ranks[0] + at);
  return ranks.length > 3 && isCounting;
}
