// Tables, whose values are separated by commas, spaces or the like.
import type { Line } from "../decode";
import { isNumber, spelled } from "./conventions";
import { commonest, type Drawing, drawingOf, type OnDoubt, type PlaceOf, refuse } from "./drawing";
import { checkMargins } from "./margins";
import { everyNth, marginsOf, type Row, rowOfSymbols } from "./rows";

const ZERO = "0".charCodeAt(0);
const BLANKS = /\s+/;
/** The line under the first row of a Markdown table. */
const TABLE_RULE = /^[\s|:]*---[\s|:-]*$/;

/** Returns the row that holds these values, unless one is an array or an object. */
export function rowOfValues(values: readonly unknown[]): Row | undefined {
  const digits = digitsOf(values);
  if (digits !== undefined || values.some((value) => value && typeof value === "object")) return digits;
  // Most rows have few different values, and spelling one is slow.
  const textOf = (value: unknown): string => (typeof value === "symbol" ? value.description! : String(value));
  const spellings = new Map(Array.from(new Set(values), (value) => [value, spelled(textOf(value))]));
  return rowOfSymbols(Array.from(values, (value) => spellings.get(value)!));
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

/** Splits the lines of a table into values, leaving out its labels and margins. Returns nothing for other lines. */
export function splitValues(
  drawn: readonly Line[],
  all: readonly Line[],
  mayHaveLabels: boolean,
  onDoubt: OnDoubt,
): Drawing | undefined {
  const filled = drawn.filter(({ text }, y) => !(y === 1 && TABLE_RULE.test(text)));
  const separator = separatorOf(filled.map(({ text }) => text));
  if (!separator) return undefined;
  const values = filled.map(({ text }) => split(text, separator));
  for (const [y, line] of filled.entries())
    if (line.text.length >= values[y].length * 2) checkDigits(line, separator);
  const top = mayHaveLabels && values.length > 1 && countsUp([...values[0].slice(0, 27)]) ? 1 : 0;
  const left = mayHaveLabels && countsUp(values.slice(top).map((row) => row[0])) ? 1 : 0;
  const rows = values.slice(top).map((row) => row.slice(left));
  return { ...withoutMargins(rows, filled.slice(top), all, onDoubt), mayBeOurs: separator === "," };
}

/** Makes a drawing of the `rows` that were on the `drawn` lines. Empty values matter only where they are the floor. */
function withoutMargins(rows: Row[], drawn: Line[], all: readonly Line[], onDoubt: OnDoubt): Drawing {
  const [left, right] = marginsOf(rows);
  const rowByNumber = new Map(drawn.map(({ number }, y) => [number, rows[y].slice(left, right)]));
  const isEmptyFloor = [...rowByNumber.values()].some((row) => row.includes(" "));
  const isEmptyRow = (line?: Line): boolean => isEmptyFloor && /^[ "]*[,;\t][\s,;"]*$/.test(line?.text ?? "");
  const [first, last] = [drawn[0].number, drawn.at(-1)!.number];
  const lines = all.slice(first - 1, last).filter((line) => rowByNumber.has(line.number) || isEmptyRow(line));
  const kept = lines.map(({ number }) => rowByNumber.get(number) ?? " ".repeat(right - left));
  const placeOf: PlaceOf = (x, y) => `Line ${lines[y].number}, value ${left + x + 1}`;
  const drawing = drawingOf(kept, placeOf, { separated: true });
  if (!isEmptyFloor) return drawing;

  // Trimming takes all the empty values off the end of a row, so one that still has some must be as long as the rest.
  const usual = commonest(rows.map((row) => row.length));
  const [odd, another] = [...rows.keys()].filter((y) => rows[y].length !== usual);
  if (another === undefined && rows[odd]?.at(-1) === " ") {
    const place = `Line ${drawn[odd].number}, value ${usual}`;
    onDoubt(place, `the other rows have ${usual} values`, "Give this one as many");
  }
  checkMargins(
    drawing,
    {
      left: left > 0 && placeOf(-1, 0),
      right: rows.some((row) => row.length > right) && placeOf(right - left, 0),
      top: isEmptyRow(all[first - 2]) && `Line ${first - 1}, value 1`,
      bottom: isEmptyRow(all[last]) && `Line ${last + 1}, value 1`,
    },
    onDoubt,
  );
  return drawing;
}

/** Among single digits, a value such as 01 is two of them run together, and not the number 1. */
function checkDigits({ text, number }: Line, separator: string | RegExp): void {
  const at = text.search(/0[1-9]/);
  const longer = at < 0 ? [] : text.split(separator).filter((value) => value.trim().length > 1);
  if (longer.length === 1 && /^0[1-9]$/.test(longer[0].trim()))
    refuse(
      `Line ${number}, column ${at + 1}`,
      "these two digits have nothing between them",
      "Part them, or delete one",
    );
}

function split(line: string, separator: string | RegExp): Row {
  // Spaces and bars may stand at the ends of a line too, where they separate nothing.
  const text = separator === BLANKS || separator === "|" ? line.trim().replace(/^\||\|$/g, "") : line;
  // Evenly spaced digits are picked out at once, which is far quicker than splitting.
  const gap = /^\d([,; \t] ?)\d/.exec(text)?.[1];
  const isEvenDigits = gap && /\d$/.test(text) && !new RegExp(`\\d(?!${gap}\\d|$)`).test(text);
  return isEvenDigits ? everyNth(text, gap.length + 1) : rowOfValues(text.split(separator))!;
}

/** Most of a sample of the lines must agree, so that a typo in one does not change how the rest are read. */
function separatorOf(texts: string[]): string | RegExp | undefined {
  const sample = texts.filter((_, y) => y % Math.ceil(texts.length / 9) === 0);
  const most = <Item>(items: Item[], test: (item: Item) => boolean): boolean =>
    items.filter(test).length * 3 >= items.length * 2;
  const isValue = (text: string): boolean => isNumber(spelled(text)) || [...spelled(text)].length === 1;
  const separates = (values: string[]): boolean => values.length > 1 && most(values, isValue);
  const sign = [..."\t;,"].find((sign) =>
    most(sample, (text) => !text.includes("|") && separates(text.split(sign, 20))),
  );
  if (sign) return sign;
  // Bars are walls, unless one stands between every two values.
  const isBarred = (text: string): boolean =>
    /\S ?\| ?\S/.test(text) && !/[^|]{4}|[^\s|] ?[^\s|]|\| *\||[-_+]/.test(text.trim());
  if (texts.length > 1 && texts.every(isBarred)) return "|";
  // Spaces may also be the floor between walls of digits, which are then all alike or come in long runs.
  const isSpaced = (text: string): boolean =>
    /\d|true|false/i.test(text) &&
    !/(^|\s)(0\d|1{5})|##/.test(text) &&
    separates(text.trim().split(BLANKS, 20));
  const isOneDigit = new Set(sample.join("").match(/[\d.-]/g)).size === 1;
  if (isOneDigit || sample.some((text) => /[|─-▟]/.test(text)) || !most(sample, isSpaced)) return undefined;
  const counts = sample.map((text) => text.trim().split(BLANKS).length);
  return counts[0] > 1 && most(counts, (count) => count === commonest(counts)) ? BLANKS : undefined;
}

/** Labels run 0, 1, 2, 3, or V1, V2, V3, V4, or A, B, C, D. */
function countsUp(labels: string[]): boolean {
  const rankOf = (label: string): number =>
    Number(/\d+$/.exec(label.slice(-9))?.[0] ?? parseInt(label, 36) - 10);
  const ranks = labels
    .filter((label) => label !== " ")
    .slice(0, 26)
    .map(rankOf);
  return ranks.length > 3 && ranks[0] <= 1 && ranks.every((rank, at) => rank === ranks[0] + at);
}
