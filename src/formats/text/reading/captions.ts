import type { Line } from "../decode";

/** A header such as `5x7* o12` gives the size, and then the wall, floor, route, start and exit. */
export const SIZE_AND_LEGEND = /^\d+x\d+(\D)(.)(.)(.)(.)$/;
/** People spell tiles with these letters, so a run of them is not a word. */
const TILE_LETTERS = "segwxocvSEGWXOCPVAB";
const RULE = /^\s*([=~-])\1{2,}\s*$/;

/** Says of each line whether it is a title, a note, a fence or the like. A line like a row never is. */
export function captionsAmong(lines: readonly Line[], named: string): boolean[] {
  const texts = lines.map(({ text }) => text.trimEnd());
  const isWordy = texts.map((text) => /^\s*```/.test(text) || hasWords(text, TILE_LETTERS + named));
  const wordless = texts.filter((text, at) => !isWordy[at] && !RULE.test(text));
  const sample = wordless.filter((_, at) => at % Math.ceil(wordless.length / 20) === 0);
  const symbols = new Set(sample.map((text) => signsOf(text.slice(0, 500))).join(""));
  const row = typicalOf(wordless);
  return texts.map((text, at) => {
    const beside = [at - 1, at + 1].filter((other) => isWordy[other] === false).map((other) => texts[other]);
    const isBetweenItsLike = beside.length === 2 && beside.every((other) => other.length === text.length);
    if (isWordy[at])
      return SIZE_AND_LEGEND.test(text) || !(isBetweenItsLike || isLikeRow(text, row, symbols));
    if (/^ +[↓↑v^]$/.test(text)) return beside.length === 1 && beside[0][text.length - 1] === " ";
    // A rule is the line under a title, or a fence, unless it could be an outer wall or a row of floor.
    const stroke = texts.length > 2 && RULE.exec(text)?.[1];
    if (!stroke || beside.some((other) => other.includes("|"))) return false;
    if (!beside.some((other) => Math.abs(other.length - text.length) <= 1))
      return lines[at].text.length !== (lines[at + 1] ?? lines[at - 1]).text.length;
    return (
      stroke !== "~" &&
      beside.length < 2 &&
      (!symbols.has(stroke) || (/^\s*\+-.*\+$/.test(beside[0]) && symbols.has("|")))
    );
  });
}

function typicalOf(texts: readonly string[]): string {
  const middle = texts.slice(texts.length >> 1, (texts.length >> 1) + 3);
  return middle.reduce((longest, text) => (text.length > longest.length ? text : longest), "");
}

/** A word has three different letters, not all of which are used for tiles. */
function hasWords(text: string, tileLetters: string): boolean {
  if (/[a-z] ?[=:] ?[(\d]/i.test(text) || SIZE_AND_LEGEND.test(text)) return true;
  // Unicode properties are slow to look up, and most rows have no two letters together.
  if (!/[A-Za-z\u00c0-\u1fff\u2c00-\ud7ff]{2}/.test(text)) return false;
  if (/(\p{Lo})(?!\1)\p{Lo}/u.test(text) || /\b(is|of|by|no|my)\b|^\s*(\/\/|;) \p{L}/iu.test(text))
    return true;
  return (text.match(/\p{L}{3,}/gu) ?? []).some((word) => {
    const letters = [...new Set(word)];
    return (
      letters.length > 2 &&
      !letters.every((letter) => tileLetters.includes(letter)) &&
      !/^(true|false)$/i.test(word)
    );
  });
}

/** Leaves out the spaces, and spells every digit alike. */
function signsOf(text: string): string {
  return text.replace(/\s/g, "").replace(/\d/g, "0");
}

/** Whether `text` is a row with a word in it or beside it, such as a label at a gap or a mistyped value. */
function isLikeRow(text: string, row: string, symbols: Set<string>): boolean {
  if (/[|│]/.test(text) && ["-", "─", "_"].some((stroke) => symbols.has(stroke))) return true;
  const foreignIn = (part: string): number => [...signsOf(part)].filter((sign) => !symbols.has(sign)).length;
  const foreign = foreignIn(text);
  const shared = signsOf(text).length - foreign;
  if (shared < 2 || text.length < row.length - 1) return false;
  const hasItsValues = /[,;]/.test(row) && shared * 5 >= signsOf(row).length * 4 && shared * 3 > foreign * 2;
  const hasItsLength = text.length <= row.length + 1 && shared >= foreign;
  return (
    hasItsValues ||
    hasItsLength ||
    (/\S/.test(text.slice(0, row.length)) && foreignIn(text.slice(0, row.length)) === 0)
  );
}

export function isNumbers(text: string): boolean {
  return (
    text.length < 80 &&
    !/\b0\d|\d{5}/.test(text) &&
    /^[\s,;(]*-?\d+(?:[\s,;x×*()]+-?\d+){0,5}[\s,;)]*$/.test(text)
  );
}

/** Drops the sizes, positions and lists above and below a drawing. */
export function withoutHeaders(lines: Line[]): Line[] {
  const texts = lines.map(({ text }) => text.trim());
  const row = texts.findLast((text) => !isNumbers(text) && !/\d/.test(text)) ?? typicalOf(texts);
  const between = (isHeader: (text: string) => boolean): [number, number] => {
    const isRow = (text: string): boolean => !isNumbers(text) || !isHeader(text);
    return [texts.findIndex(isRow), texts.findLastIndex(isRow) + 1];
  };
  if (!/\d/.test(row))
    return lines.slice(...between((text) => text.length !== row.length || /[\s2-9]/.test(text)));

  // Among rows of numbers, a header must not be a row that lost a value, so it has to give the size or larger numbers.
  const isSeparated = /[\s,;]/.test(row) && !/0\d|1{4}/.test(row);
  const lengthOf = (text: string): number => (isSeparated ? numbersIn(text).length : text.length);
  const width = lengthOf(row);
  const isUnlike = (text: string): boolean =>
    text !== row &&
    (isSeparated
      ? lengthOf(text) !== width || (/^[2-9]\d* [2-9]\d*$/.test(text) && !/[2-9]/.test(row))
      : text.length < width || (/[^\d]/.test(text) && /[2-9]|\b1\d\b/.test(text)));
  const [from, to] = between(isUnlike);
  const numbers = numbersIn([...texts.slice(0, from), ...texts.slice(to)].join(" "));
  const sizes = [
    [to - from, width],
    [width, to - from],
  ].map(String);
  const givesSize =
    numbers.length === 1
      ? numbers[0] === to - from
      : numbers.some((_, at) => sizes.includes(String(numbers.slice(at, at + 2))));
  if (givesSize) return lines.slice(from, to);
  const hasLargerNumbers = (text: string): boolean =>
    /[2-9]/.test(text) &&
    !/[2-9]/.test(row) &&
    (Math.abs(lengthOf(text) - width) > 1 || (/\d\d/.test(text) && /\D/.test(text)));
  return lines.slice(...between(hasLargerNumbers));
}

export function numbersIn(text: string): number[] {
  return (text.match(/-?[\d.]+(e[-+]\d+)?/g) ?? []).map(Number);
}
