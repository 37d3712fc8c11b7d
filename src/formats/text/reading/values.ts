import type { Line } from "../decode";
import { commonest, everyNth, isNumber, type Row, rowOfSymbols } from "./drawing";

const ZERO = "0".charCodeAt(0);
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
  const number = bare.replace(/(?<=\d),(?=\d)/, ".").replace("−", "-");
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
    const value = values[x] === true ? 1 : values[x] === false ? 0 : values[x];
    if (typeof value !== "number" || !Number.isInteger(value) || value < 0 || value > 9) return undefined;
    codes[x] = ZERO + value;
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
  const rows = lines.map(({ text }) => split(withoutBorders(text, separator), separator));
  const top = mayHaveLabels && rows.length > 1 && countsUp([...rows[0].slice(0, 27)]) ? 1 : 0;
  const firstColumn = rows.slice(top).map((row) => row[0]);
  const left = mayHaveLabels && countsUp(firstColumn) ? 1 : 0;
  return { lines: lines.slice(top), rows: rows.slice(top).map((row) => row.slice(left)) };
}

/** Spaces and bars may stand at the ends of a line too, where they separate nothing. */
function withoutBorders(text: string, separator: string | RegExp): string {
  return separator === BLANKS || separator === "|" ? text.trim().replace(/^\||\|$/g, "") : text;
}

/** Evenly spaced digits are picked out at once, which is far quicker than splitting. */
function split(text: string, separator: string | RegExp): Row {
  const gap = /^\d([,; \t] ?)\d/.exec(text)?.[1];
  const isEvenDigits = gap && /\d$/.test(text) && !new RegExp(`\\d(?!${gap}\\d|$)`).test(text);
  return isEvenDigits ? everyNth(text, gap.length + 1) : rowOfValues(text.split(separator))!;
}

/** Most of a sample of the lines must agree, so that a typo in one does not change how the rest are read. */
function separatorOf(texts: string[]): string | RegExp | undefined {
  const sample = texts.filter((_, y) => y % Math.ceil(texts.length / 9) === 0);
  const separates = (separator: string | RegExp, text: string): boolean => {
    const values = text.split(separator, 20).map(spelled);
    return values.length > 1 && most(values, (value) => isNumber(value) || [...value].length === 1);
  };
  const sign = [..."\t;,"].find((sign) =>
    most(sample, (text) => !text.includes("|") && separates(sign, text)),
  );
  if (sign) return sign;
  // Bars are walls, unless one stands between every two values.
  const isBarred = (text: string): boolean =>
    /\S ?\| ?\S/.test(text) && !/[^|]{4}|[^\s|] ?[^\s|]|\| *\||[-_+]/.test(text.trim());
  if (texts.length > 1 && texts.every(isBarred)) return "|";
  // Spaces may also be the floor between walls of digits, which then come in runs of all lengths.
  const isSpaced = (text: string): boolean =>
    /\d|true|false/i.test(text) && separates(BLANKS, text.trim()) && !/(^|\s)(0\d|1{5})|##/.test(text);
  if (!most(sample, isSpaced) || texts.some((text) => /[|─-▟]/.test(text))) return undefined;
  // Nor do they separate anything where the only digit also makes a solid line.
  const solid = /^ *(\d)\1\1+ *$/m.exec(`${texts[0]}\n${texts.at(-1)}`)?.[1];
  if (solid && texts.every((text) => text.replaceAll(solid, "").trim() === "")) return undefined;
  const counts = sample.map((text) => text.trim().split(BLANKS).length);
  const usual = commonest(counts);
  return counts[0] > 1 && most(counts, (count) => count === usual) ? BLANKS : undefined;
}

function most<Item>(items: Item[], test: (item: Item) => boolean): boolean {
  return items.filter(test).length * 3 >= items.length * 2;
}

/** Labels run 0, 1, 2, 3, or V1, V2, V3, V4, or A, B, C, D. */
function countsUp(labels: string[]): boolean {
  const ranks = labels
    .filter((label) => label !== " ")
    .map((label) => Number(/\d+$/.exec(label.slice(-9))?.[0] ?? parseInt(label, 36) - 10));
  const isCounting = ranks[0] <= 1 && ranks.slice(0, 26).every((rank, at) => rank === ranks[0] + at);
  return ranks.length > 3 && isCounting;
}
