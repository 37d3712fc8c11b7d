import type { Line } from "../decode";
import { commonest } from "./drawing";

/** A header such as `5x7* o12` gives the size, and then the wall, floor, route, start and exit. */
export const SIZE_AND_LEGEND = /^\d{1,5}x\d{1,5}(\D)(.)(.)(.)(.)\W*$/;

const FEW_NUMBERS = /^[\s,;(]*-?\d+(?:[\s,;x×*()]+-?\d+){0,5}[\s,;)]*$/;
const PACKED_DIGITS = /\b0\d|\d{5}/;

export const isFewNumbers = (text: string): boolean =>
  text.length < 200 && FEW_NUMBERS.test(text) && !PACKED_DIGITS.test(text);
export const numbersIn = (text: string): number[] => (text.match(/-?\d+/g) ?? []).map(Number);

/** Returns a line of the length that takes up most of the text, which a header does not. */
export function typicalOf(texts: readonly string[]): string {
  const usual = commonest(
    texts.map(({ length }) => length),
    (length) => length,
  );
  const alike = texts.filter(({ length }) => length === usual);
  return alike[alike.length >> 1] ?? "";
}

/** Drops the sizes, positions and lists above and below a drawing. */
export function withoutHeaders(lines: Line[]): Line[] {
  const texts = lines.map(({ text }) => text.trim());
  const without = (isHeader: (text: string) => boolean): Line[] => {
    const isRow = (text: string): boolean => !(isFewNumbers(text) && isHeader(text));
    return lines.slice(texts.findIndex(isRow), texts.findLastIndex(isRow) + 1);
  };
  // Rows of one symbol, which may be 1, are not numbers however short they are.
  const isOneSymbol =
    texts.length > 2 && /\s/.test(texts[0]) && texts.slice(1).every((text) => /^[1\s]+$|^\D$/.test(text));
  if (isOneSymbol) return without((text) => /[2-9]/.test(text));
  const row = texts.findLast((text) => text.length > 1 && !/\d/.test(text)) ?? typicalOf(texts);
  if (!/\d/.test(row)) return without((text) => text.length !== row.length || /[\s2-9]/.test(text));

  // A row of numbers that lost a value must not pass for a header. So headers have to give the size of the
  // drawing, or else have larger digits than it and differ from its rows by more than a typo.
  const isSeparated = /[\s,;]/.test(row) && !/\b0\d|1111/.test(row);
  const lengthOf = (text: string): number => (isSeparated ? text.split(/[\s,;]+(?=\S)/) : text).length;
  const width = lengthOf(row);
  const hasLargerDigits = (text: string): boolean => /[2-9]/.test(text) && !/[2-9]/.test(row);
  // A size can be as long as a row of two values, or of a few packed digits.
  const isPair = (text: string): boolean => /^[1-9]\d*[ x][1-9]\d*$/.test(text) && hasLargerDigits(text);
  const body = without(
    (text) => lengthOf(text) !== width || isPair(text) || (!isSeparated && /0[ ,]|[ ,]0/.test(text)),
  );
  const isInBody = new Set(body);
  const numbers = numbersIn(texts.filter((_, y) => !isInBody.has(lines[y])).join(" "));
  // Contests may give just the side of a square maze, with the number of mazes before it.
  const sizes = [`,${width},${body.length},`, `,${body.length},${width},`];
  const isSide = [`${body.length}`, `1,${width === body.length && width}`].includes(String(numbers));
  if ((isSide && body.length > 1) || sizes.some((size) => `,${numbers},`.includes(size))) return body;
  return without(
    (text) =>
      (isPair(text) && !(isSeparated && width === 2)) ||
      (hasLargerDigits(text) && (Math.abs(lengthOf(text) - width) > 1 || /\d\d\D\d\d/.test(text))),
  );
}
