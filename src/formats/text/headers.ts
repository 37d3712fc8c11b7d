import type { Line } from "./decode";

const MOST_ABOVE = 4;
const MOST_BELOW = 3;

export function isFewNumbers(text: string): boolean {
  return /^[\s,;(]*\d+(?:[\s,;x×*()]+\d+){0,5}[\s,;)]*$/.test(text);
}

/** Drops the sizes and positions above and below a drawing. */
export function withoutHeaders(lines: Line[]): Line[] {
  const texts = lines.map(({ text }) => text.trim());
  const middle = texts.slice(texts.length >> 1, (texts.length >> 1) + 3);
  const row = middle.reduce((longest, text) => (text.length > longest.length ? text : longest), "");
  let [from, to] = [0, lines.length];
  while (from < Math.min(to, MOST_ABOVE) && isHeader(texts[from], row, lines.length - 1)) from++;
  while (to > Math.max(from, lines.length - MOST_BELOW) && isHeader(texts[to - 1], row, 0)) to--;
  return lines.slice(from, to);
}

/** A header is a few numbers, on a line unlike a typical `row`. `height` is what it would give as the size. */
function isHeader(text: string, row: string, height: number): boolean {
  if (!isFewNumbers(text) || text === row) return false;
  const countsPastOne = /[2-9]/.test(text);
  if (!/\d/.test(row)) return countsPastOne || /\s/.test(text) || text.length !== row.length;

  const isPackedDigits = /(^|\D)0\d|\d{5}|^[1 ]*111[1 ]*$/.test(text);
  if (isPackedDigits) return false;
  if (!/[\s,;]/.test(row)) return text.length < row.length || /\D/.test(text);

  // A matrix row that is merely short has only 0 and 1, and more of them than a position has.
  const [values, rowValues] = [text, row].map((line) => line.split(/[\s,;]+/).filter(Boolean).length);
  if (values < rowValues && (countsPastOne || values < 3)) return true;
  const givesHeight = /^[2-9] [2-9]$/.test(text) && text.includes(String(height));
  return givesHeight || (countsPastOne && /\d\d/.test(text) && !/[2-9]/.test(row));
}
