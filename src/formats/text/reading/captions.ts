import type { Line } from "../decode";
import { isNumber } from "./conventions";
import { SIZE_AND_LEGEND, typicalOf } from "./headers";

/** A Markdown fence, a lone arrow that points at a gap, or a named number such as `width = 7`. */
const NEVER_A_ROW = /^\s*```|^ +[↓↑v]$|^.{0,80}[a-z] ?[=:] ?[(\d]/i;
/** People spell tiles with these letters, so a run of them is not a word. */
const TILE_LETTERS = "segwxocvSEGWXOCPVAB";

/** Says of each line whether it is a title, a note or the like. A line that is like a row never is. */
export function captionsAmong(lines: readonly Line[], namedSymbols: string): boolean[] {
  const texts = lines.map(({ text }) => text.trimEnd());
  const isWordy = texts.map((text) => hasWords(text, TILE_LETTERS + namedSymbols));
  const isRule = (text: string): boolean => /^\s*([=-])\1{2,}$/.test(text);
  const rows = texts.filter((text, y) => !isWordy[y] && !isRule(text));
  const sample = rows.filter((_, y) => y % Math.ceil(rows.length / 9) === 0);
  const [row, symbols] = [typicalOf(rows), new Set(sample.map((text) => text.slice(0, 200)).join(""))];
  return texts.map((text, y) => {
    if (NEVER_A_ROW.test(text) || SIZE_AND_LEGEND.test(text)) return true;
    // Among rows that have no digits, a size is a header wherever it stands.
    if (/^\d+ \d+$/.test(text) && !/\d/.test(row) && text.length !== row.length) return true;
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
  const drawn = tiles.slice(0, length).filter((tile) => tile !== " ");
  const known = drawn.filter(
    (tile) => symbols.has(tile) || "SE".includes(tile) || (isTable && isNumber(tile)),
  ).length;
  const isAsLong = Math.abs(tiles.length - length) <= 1;
  return isAsLong ? known * 2 > drawn.length : tiles.length > length && known > 0 && known === drawn.length;
}
