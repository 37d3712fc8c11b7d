import type { Line } from "./lines";

const FEW_NUMBERS = /^[\s,;(]*\d+(?:[\s,;x×*()]+\d+){0,5}[\s,;)]*$/;

/** Whether a line is a title, a note, a fence or the like, going by it and the lines next to it. */
export function isCaption(lines: readonly Line[], at: number): boolean {
  const { text } = lines[at];
  const beside = [lines[at - 1], lines[at + 1]].flatMap((line) =>
    line && !hasWords(line.text) ? [line.text] : [],
  );
  if (/^\s*(```|[↓↑⬇⬆v^][\s↓↑⬇⬆v^]*$)/.test(text)) return true;
  const rule = /^([=~-])\1{2,}$/.exec(text.trim())?.[1];
  if (rule === "~") return beside.every((row) => row.length !== text.length) && lines.length > 2;
  if (rule) return !beside.some((row) => row.includes(rule) || row.includes("|"));
  if (!hasWords(text)) return false;
  // A row can hold a word too, such as a label beside a gap or a mistyped value.
  const rows = beside.filter((row) => !isFewNumbers(row) || /\d/.test(text));
  return !rows.some((row) => isShapedLike(text, row));
}

/** A word has three different letters, not all of which are used for tiles. */
function hasWords(text: string): boolean {
  if (/(\p{Lo})(?!\1)\p{Lo}/u.test(text) || /\b(is|of|by|no|my)\b|^\s*(\/\/|;) \p{L}/iu.test(text))
    return true;
  for (const [word] of text.matchAll(/\p{L}{3,}/gu)) {
    const isTiles = !/[^segwxocvSEGWXOCPVAB]/.test(word) || /^(true|false)$/i.test(word);
    if (!isTiles && new Set(word.toLowerCase()).size > 2) return true;
  }
  return false;
}

/** Whether `text` has the length of `row`, and most of its symbols. */
function isShapedLike(text: string, row: string): boolean {
  const symbols = new Set(row.replace(/[\s,;"]/g, ""));
  const drawn = (line: string): number => [...line].filter((char) => symbols.has(char)).length;
  if (/[|│]/.test(text) && /[-─_]/.test(row)) return true;
  return text.trimEnd().length >= row.trimEnd().length && drawn(text) * 3 >= drawn(row) * 2;
}

export function isFewNumbers(text: string): boolean {
  return FEW_NUMBERS.test(text);
}

/** Drops sizes and positions above and below: a few numbers, on a line unlike the drawing's own. */
export function withoutHeaders(lines: Line[]): Line[] {
  const fieldsIn = (text: string): number => text.split(/[\s,;]+/).filter(Boolean).length;
  const longest = (a: Line, b: Line): Line => (b.text.trim().length > a.text.trim().length ? b : a);
  const middle = lines.slice(lines.length >> 1, (lines.length >> 1) + 3);
  const typical = middle.length > 0 ? middle.reduce(longest).text.trim() : "";
  const isHeader = (line?: Line): boolean => {
    const text = line?.text.trim() ?? "";
    if (!isFewNumbers(text) || text === typical) return false;
    if (!/\d/.test(typical)) return /[2-9\s]/.test(text) || text.length !== typical.length;
    if (/^\d+$/.test(text) && text.length > 4) return false;
    if (/[,;\t]|^\S( \S)+$/.test(typical))
      return fieldsIn(text) < Math.min(fieldsIn(typical), /[2-9]/.test(text) ? 7 : 3);
    return text.length < typical.length || (/\D/.test(text) && /[2-9]/.test(text) && !/[2-9]/.test(typical));
  };
  let [from, to] = [0, lines.length];
  while (from < 4 && isHeader(lines[from])) from++;
  while (to > lines.length - 3 && isHeader(lines[to - 1])) to--;
  return lines.slice(from, to);
}
