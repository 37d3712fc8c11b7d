import type { Line } from "./lines";

const NUMBER = /^[-+]?\d+([.,]\d+)?(e[-+]?\d+)?$/i;

/** One spelling for each value: no quotes or padding, 1 for 1.0 and for true, a space for nothing. */
export function spelled(value: string): string {
  if (value.length === 1) return value;
  const bare = value.trim().replace(/^(["'])(.*)\1$/, "$2");
  if (/^(true|false)$/i.test(bare)) return /^t/i.test(bare) ? "1" : "0";
  return NUMBER.test(bare) ? String(Number(bare.replace(",", "."))) : bare.trim() || " ";
}

/** The lines with their values packed, if they are separated values. */
export function valuesOf(lines: readonly Line[], pack: (names: string[]) => string): Line[] | undefined {
  const separator = separatorOf(lines.map(({ text }) => text).filter((text) => text.trim()));
  if (!separator) return undefined;
  const split = (text: string): string[] =>
    (separator === BLANKS ? text.trim() : text).split(separator).map(spelled);
  const filled = lines.filter(({ text }) => text.trim());
  // A spreadsheet or a data frame may number its columns, and then its rows too.
  const top = split(filled[0].text);
  const headed = countsUp(top[0] === " " ? top.slice(1) : top) && filled.length > 1;
  const body = headed ? filled.slice(1) : filled;
  const numbered = headed && countsUp(body.map(({ text }) => split(text)[0]));
  return body.map(({ text, number }) => ({ text: pack(split(text).slice(numbered ? 1 : 0)), number }));
}

const BLANKS = /\s+/;

function separatorOf(texts: string[]): string | RegExp | undefined {
  const sample = texts[texts.length >> 1];
  const isValue = (value: string): boolean => [...value].length === 1 || NUMBER.test(value);
  const separates = (separator: string): boolean =>
    texts.every((text) => text.includes(separator)) &&
    sample.trim().includes(separator) &&
    sample.split(separator).map(spelled).every(isValue);
  const found = ["\t", ";", ","].find(separates);
  if (found) return found;
  // Spaces are also floor between walls of 1, and those never stand beside a 0.
  const words = sample.trim().split(BLANKS);
  const spaced = words.length > 1 && words.every((word) => !/^0\d/.test(word) && isValue(spelled(word)));
  return spaced && texts.some((text) => /(^|\s)(0|false)\b/i.test(text)) && /^\s*[-\w]/.test(sample)
    ? BLANKS
    : undefined;
}

function countsUp(values: string[]): boolean {
  const first = Number(values[0]);
  return values.length > 3 && first <= 1 && values.every((value, at) => value === String(first + at));
}
