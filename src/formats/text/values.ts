import { type Alphabet, everyNth } from "./drawing";
import type { Line } from "./decode";
import type { Page } from "./page";

const NUMBER = /^[-+]?\d+([.,]\d+)?(e[-+]?\d+)?$/i;
const BLANKS = /\s+/;
/** The line under the first row of a Markdown table. */
const TABLE_RULE = /^[\s|:]*---[\s|:-]*$/;

/** One spelling for each value: no quotes or padding, 1 for 1.0 and for true, a space for nothing. */
export function spelled(value: string): string {
  if (value.length === 1 && value > " " && value <= "~") return value;
  const bare = value
    .normalize("NFKC")
    .trim()
    .replace(/^(["'])(.*)\1$/, "$2")
    .trim();
  if (/^(true|false)$/i.test(bare)) return /^t/i.test(bare) ? "1" : "0";
  return NUMBER.test(bare) ? String(Number(bare.replace(",", "."))) : bare || " ";
}

/** The values between the separators of `text`, as a row of a drawing. */
export function packValues(text: string, separator: string | RegExp, alphabet: Alphabet): string {
  // The usual case by far is one digit a value, evenly spaced.
  const even = /^\d([,; \t] ?)\d/.exec(text)?.[1];
  if (even && /\d$/.test(text) && !new RegExp(`\\d(?!${even}\\d|$)`).test(text))
    return everyNth(text, even.length + 1);
  // A row has few different values, and spelling one is slow.
  const symbols = new Map<string, string>();
  const symbolOf = (value: string): string =>
    symbols.get(value) ?? symbols.set(value, alphabet.symbolOf(spelled(value))).get(value)!;
  return text.split(separator).map(symbolOf).join("");
}

/** The lines with their values packed, if they are separated values. */
export function valuesOf({ lines, captions }: Page, alphabet: Alphabet): Line[] | undefined {
  const filled = lines.filter(({ text }, at) => text.trim() && !(at === 1 && TABLE_RULE.test(text)));
  const separator = separatorOf(filled.map(({ text }) => text));
  if (!separator) return undefined;
  const rows = filled.map(({ text, number }) => ({
    text: packValues(separator === BLANKS ? text.trim() : text, separator, alphabet),
    number,
  }));
  // A spreadsheet or a data frame may label its columns, and then number its rows too.
  const names = (symbols: string): string[] => Array.from(symbols, (symbol) => alphabet.nameOf(symbol));
  const isLabels = (symbols: string): boolean =>
    countsUp(names(symbols)) && !captions.some((text) => text.includes("is wall"));
  const body = rows.slice(rows.length > 1 && isLabels(rows[0].text.trim()) ? 1 : 0);
  const isNumbered = isLabels(body.map(({ text }) => text[0]).join(""));
  return isNumbered ? body.map((row) => ({ ...row, text: row.text.slice(1) })) : body;
}

function separatorOf(texts: string[]): string | RegExp | undefined {
  const sample = texts[texts.length >> 1]?.trim() ?? "";
  const isValue = (value: string): boolean => [...value].length === 1 || NUMBER.test(value);
  const mostlyValues = (fields: string[]): boolean =>
    fields.length > 1 && fields.map(spelled).filter(isValue).length * 4 >= fields.length * 3;
  const separates = (separator: string): boolean =>
    texts.every((text) => text.includes(separator)) &&
    mostlyValues(sample.split(separator)) &&
    !sample.includes("|");
  const found = ["\t", ";", ","].find(separates);
  if (found) return found;
  // Bars are walls, unless one stands between every two values.
  const isBarred = (text: string): boolean =>
    /\S ?\| ?\S/.test(text) && !/[^|]{4}|[^\s|] ?[^\s|]|\| *\||[-_+]/.test(text.trim());
  if (texts.length > 1 && texts.every(isBarred)) return "|";
  // Spaces can also be the floor between walls of digits, which then come in long runs.
  const isPacked = texts.some((text) => /(^|\s)(0\d|\d{5})|[#|─-▟]/.test(text));
  const hasZero = !isPacked && texts.some((text) => /(^|\s)(0|false)\b/i.test(text));
  return hasZero && mostlyValues(sample.split(BLANKS)) ? BLANKS : undefined;
}

/** Such as 0, 1, 2, 3, or V1, V2, V3, V4, or A, B, C, D. */
function countsUp(labels: string[]): boolean {
  const ranks = labels.map((label) => Number(/\d+$/.exec(label.slice(-9))?.[0] ?? parseInt(label, 36) - 10));
  return ranks.length > 3 && ranks[0] <= 1 && ranks.slice(0, 26).every((rank, at) => rank === ranks[0] + at);
}
