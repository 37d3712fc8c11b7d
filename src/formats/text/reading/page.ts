// Finds which lines of a file draw the maze.
import { MazeError } from "../../../core/errors";
import { type Line, quoted } from "../decode";
import { isNumber } from "./conventions";
import { refuse } from "./drawing";
import { isFewNumbers, SIZE_AND_LEGEND, typicalOf, withoutHeaders } from "./headers";

/** The `>` of a quoted message, or the `//`, quotes or brackets on each line of a program. */
const QUOTINGS = [
  /^\s*(?:>|\/\/(?!\/))(.*)/,
  /^(?:""\s)?[\s+]*"([^"]*?)(?:\\n)?"[\s,;+]*$/,
  /^\s*[[{(]([^[\]]+)[\]})][\s,;]*$/,
];
/** A Markdown fence, a lone arrow that points at a gap, or a named number such as `width = 7`. */
const NEVER_A_ROW = /^\s*```|^ +[↓↑v]$|^.{0,80}[a-z] ?[=:] ?[(\d]/i;
/** People spell tiles with these letters, so a run of them is not a word. */
const TILE_LETTERS = "segwxocvSEGWXOCPVAB";
const ONE_MAZE = "Keep one maze to a file, with no words inside it";

/** Parts the lines that draw the maze from the titles, headers and notes round them. */
export function findDrawnLines(all: readonly Line[], namedSymbols: string): [Line[], notes: string[]] {
  // eslint-disable-next-line no-control-regex
  checkIsText(all, /[\0-\b\x0e-\x1f\x7f-\x9f]/);
  const filled = all.filter(({ text }) => /[^\s,;"]/.test(text));
  if (filled.length === 0) throw new MazeError("The input is empty. Give a file with a drawing in it.");
  const rows = withoutHeaders(longestRun(filled, captionsAmong(filled, namedSymbols)));
  const isRow = new Set(rows);
  const notes = filled.filter((line) => !isRow.has(line));
  // Any prose or program has a stray line or two of punctuation.
  if (rows.length === 0 || (rows.length < 3 && notes.filter(({ text }) => !isFewNumbers(text)).length > 3)) {
    refuse(
      placeIn(notes[0]),
      `${quoted(notes[0].text)} is not part of a maze, and no drawing comes with it`,
      "Draw one in rows of # and spaces",
    );
  }
  checkIsText(rows, /\ufffd/);
  const quoting = QUOTINGS.find((form) => rows.every(({ text }) => form.test(text)));
  const unquoted = quoting && rows.map((line) => ({ ...line, text: line.text.replace(quoting, " $1") }));
  return [unquoted ?? rows, notes.map(({ text }) => text)];
}

function placeIn({ text, number }: Line, pattern = /\S/): string {
  return `Line ${number}, column ${text.search(pattern) + 1}`;
}

function checkIsText(lines: readonly Line[], notText: RegExp): void {
  const line = lines.find(({ text }) => notText.test(text));
  if (line) refuse(placeIn(line, notText), "this is not text", "Give a picture, or text saved as UTF-8");
}

/** Returns the longest stretch with no caption in it. To choose between two drawings would be a guess. */
function longestRun(lines: readonly Line[], isCaption: boolean[]): Line[] {
  const runs: Line[][] = [[]];
  lines.forEach((line, y) => (isCaption[y] ? runs.push([]) : runs.at(-1)!.push(line)));
  const sizes = runs.map((run) => run.reduce((sum, { text }) => sum + text.length, 0));
  const longest = runs[sizes.indexOf(sizes.reduce((a, b) => Math.max(a, b)))];
  const isDrawing = (run: Line[]): boolean =>
    run.some(({ text }) => text.length === longest[0].text.length) ||
    run.filter(({ text }) => text.trim().length > 2 && !isFewNumbers(text)).length > 2;
  const rival = longest.length > 1 && runs.find((run) => run !== longest && isDrawing(run));
  if (!rival) return longest;
  const between = lines[lines.indexOf((rival[0].number < longest[0].number ? rival : longest).at(-1)!) + 1];
  return refuse(placeIn(between), `${quoted(between.text)} stands between two drawings`, ONE_MAZE);
}

/** Says of each line whether it is a title, a note or the like. A line that is like a row never is. */
function captionsAmong(lines: readonly Line[], namedSymbols: string): boolean[] {
  const texts = lines.map(({ text }) => text.trimEnd());
  const isWordy = texts.map((text) => hasWords(text, TILE_LETTERS + namedSymbols));
  const isRule = (text: string): boolean => /^\s*([=-])\1{2,}$/.test(text);
  const rows = texts.filter((text, y) => !isWordy[y] && !isRule(text));
  const sample = rows.filter((_, y) => y % Math.ceil(rows.length / 9) === 0);
  const [row, symbols] = [typicalOf(rows), new Set(sample.map((text) => text.slice(0, 200)).join(""))];
  return texts.map((text, y) => {
    if (NEVER_A_ROW.test(text) || SIZE_AND_LEGEND.test(text)) return true;
    const beside = [y - 1, y + 1].filter((other) => isWordy[other] === false).map((other) => texts[other]);
    const isBetweenRows =
      beside.length === 2 && beside.every(({ length }) => Math.abs(length - text.length) <= 1);
    if (isWordy[y]) return !isBetweenRows && !isLikeRow(text, row, symbols);
    // A rule under a title is part of the drawing if bars stand on it, or if it is a row of the drawing's symbols.
    if (!isRule(text) || beside.length !== 1 || beside[0].includes("|")) return false;
    return symbols.has("|") || !symbols.has(text.at(-1)!) || Math.abs(text.length - row.length) > 1;
  });
}

/** A word has three different letters, not all of which are used for tiles. */
function hasWords(text: string, tileLetters: string): boolean {
  // Unicode properties are slow to look up, and most rows have no two letters together.
  if (!/[A-Za-z\u00c0-\u1fff\u2c00-\ud7ff]{2}/.test(text)) return false;
  const hasShortWords = /(\p{Lo})(?!\1)\p{Lo}|\b(is|of|by|no|my)\b|^\s*(\/\/|;) \p{L}/iu.test(text);
  const words = text.replace(/true|false/gi, " ").match(/\p{L}{3,}/gu) ?? [];
  const isWord = (word: string): boolean =>
    [...word].some((letter) => !tileLetters.includes(letter)) && new Set(word).size > 2;
  return hasShortWords || words.some(isWord);
}

/** Whether `text` is a row with a word in it or beside it, such as a mistyped value or a label at a gap. */
function isLikeRow(text: string, row: string, symbols: Set<string>): boolean {
  const isTable = /\d[\s,;]+\S/.test(row);
  const [tiles, { length }] = [text, row].map((line) => (isTable ? line.trim().split(/[\s,;]+/) : [...line]));
  const isKnown = tiles
    .slice(0, length)
    .flatMap((tile) =>
      tile === " " ? [] : symbols.has(tile) || "SE".includes(tile) || (isTable && isNumber(tile)),
    );
  const known = isKnown.filter(Boolean).length;
  if (Math.abs(tiles.length - length) > 1)
    return tiles.length > length && known > 0 && known === isKnown.length;
  return known * 2 > isKnown.length;
}
