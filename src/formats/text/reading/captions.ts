import type { Line } from "../decode";
import { SIZE_AND_LEGEND, typicalOf } from "./headers";

/** People spell tiles with these letters, so a run of them is not a word. */
const TILE_LETTERS = "segwxocvSEGWXOCPVAB";
/** The line under a title. */
const RULE = /^\s*([=~-])\1{2,}$/;
const POINTER = /^ +[↓↑v^]$/;

/** Says of each line whether it is a title, a note, a fence or the like. A line like a row never is. */
export function captionsAmong(lines: readonly Line[], namedSymbols: string): boolean[] {
  const texts = lines.map(({ text }) => text.trimEnd());
  const isWordy = texts.map((text) => isFenceOrLegend(text) || hasWords(text, TILE_LETTERS + namedSymbols));
  const rows = texts.filter((text, y) => !isWordy[y] && !RULE.test(text));
  const sample = rows.filter((_, y) => y % Math.ceil(rows.length / 9) === 0);
  const symbols = new Set(sample.map((text) => signsOf(text.slice(0, 200))).join(""));
  const typical = typicalOf(rows);
  return texts.map((text, y) => {
    const beside = [y - 1, y + 1].filter((other) => isWordy[other] === false);
    const isAsLong = (other: number): boolean =>
      lines[other].text.length === lines[y].text.length || Math.abs(texts[other].length - text.length) < 2;
    if (isFenceOrLegend(text)) return true;
    if (beside.length === 2 && (!isWordy[y] || beside.every(isAsLong))) return false;
    if (isWordy[y]) return !isLikeRow(text, typical, symbols);
    const neighbour = texts[beside[0]] ?? "";
    if (POINTER.test(text)) return neighbour[text.length - 1] === " ";
    const stroke = RULE.exec(text)?.[1];
    if (!stroke || texts.length < 3 || neighbour.includes("|")) return false;
    // A rule as long as the rows is one of them if they use its symbol, unless it lies on a line of posts.
    const isOnPosts = symbols.has("|") && neighbour.trimStart().startsWith("+");
    return !beside.some(isAsLong) || isOnPosts || !(symbols.has(stroke) || stroke === "~");
  });
}

function isFenceOrLegend(text: string): boolean {
  return /^\s*```/.test(text) || SIZE_AND_LEGEND.test(text);
}

/** A word has three different letters, not all of which are used for tiles. */
function hasWords(text: string, tileLetters: string): boolean {
  const mayNameValue = text.includes("=") || text.includes(":");
  if (mayNameValue && /[a-z] ?[=:] ?[(\d]/i.test(text)) return true;
  // Unicode properties are slow to look up, and most rows have no two letters together.
  if (!/[A-Za-z\u00c0-\u1fff\u2c00-\ud7ff]{2}/.test(text)) return false;
  const hasShortWords = /(\p{Lo})(?!\1)\p{Lo}|\b(is|of|by|no|my)\b|^\s*(\/\/|;) \p{L}/iu.test(text);
  const words = text.replace(/true|false/gi, " ").match(/\p{L}{3,}/gu) ?? [];
  const isWord = (word: string): boolean =>
    [...word].some((letter) => !tileLetters.includes(letter)) && new Set(word).size > 2;
  return hasShortWords || words.some(isWord);
}

/** Leaves out the spaces, and spells every number alike. */
function signsOf(text: string): string {
  return text.replace(/\s/g, "").replace(/-?\d(\.\d)?/g, "0");
}

/** Whether `text` is a row with a word in it or beside it, such as a mistyped value or a label at a gap. */
function isLikeRow(text: string, row: string, symbols: Set<string>): boolean {
  if (/[|│]/.test(text) && ["-", "─", "_"].some((stroke) => symbols.has(stroke))) return true;
  const foreignIn = (part: string): number => [...signsOf(part)].filter((sign) => !symbols.has(sign)).length;
  const foreign = foreignIn(text);
  const shared = signsOf(text).length - foreign;
  const valuesIn = (line: string): string[] => line.trim().split(/[,;\t]/.test(row) ? /[,;\t]/ : /\s+/);
  const [values, width] = [valuesIn(text), valuesIn(row).length];
  const known = values.filter((value) => /\S/.test(value) && foreignIn(value) === 0).length;
  const hasItsValues = /\d/.test(row) && known >= Math.max(width - 1, 2) && known * 2 > values.length;
  const hasItsLength = Math.abs(text.length - row.length) <= 1 && shared >= foreign;
  const hasLabel =
    text.length > row.length && text.search(/\S/) < row.length && foreignIn(text.slice(0, row.length)) === 0;
  return shared > 1 && (hasItsValues || hasItsLength || hasLabel);
}
