import type { Line } from "./lines";

const FEW_NUMBERS = /^[\s,;(]*\d+(?:[\s,;x×*()]+\d+){0,5}[\s,;)]*$/;

/** Whether a line is a title, a note, a fence or the like, going by it and the lines next to it. */
export function isCaption(lines: readonly Line[], at: number): boolean {
  const { text } = lines[at];
  const beside = [lines[at - 1], lines[at + 1]].flatMap((line) =>
    line && !hasWords(line.text) ? [line.text] : [],
  );
  if (/^\s*```/.test(text)) return true;
  const arrow = /^ *[↓↑v^] *$/.test(text) ? text.search(/\S/) : -1;
  if (arrow > 0) return beside.length === 1 && beside[0][arrow] === " ";
  const rule = /^([=~-])\1{2,}$/.exec(text.trim())?.[1];
  if (rule === "~") return beside.every((row) => row.length !== text.length) && lines.length > 2;
  if (rule) return !beside.some((row) => row.includes(rule) || row.includes("|"));
  if (!hasWords(text)) return false;
  // A row can hold a word too, such as a label beside a gap or a mistyped value.
  if (beside.length === 2 && beside.every((row) => row.length === text.length)) return false;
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

/** Whether `text` is `row`'s kind of line, with a word in place of a symbol or beside it. */
function isShapedLike(text: string, row: string): boolean {
  if (/[|│]/.test(text) && /[-─_]/.test(row)) return true;
  const bare = (line: string): string[] => [...line.replace(/[\s,;"]/g, "")];
  const symbols = new Set(bare(row));
  const foreignIn = (line: string): number => bare(line).filter((char) => !symbols.has(char)).length;
  const foreign = foreignIn(text);
  const shared = bare(text).length - foreign;
  const extra = text.trimEnd().length - row.trimEnd().length;
  const isComment = text.startsWith("# ") && !symbols.has("#");
  if (isComment || extra < 0 || shared < 2 || shared * 3 < bare(row).length * 2) return false;
  const fieldsIn = (line: string): number => line.split(/[,;\t]/).length;
  const hasSameFields = fieldsIn(row) > 2 && fieldsIn(text) === fieldsIn(row);
  return (
    hasSameFields || (foreign <= shared && extra <= foreign) || foreignIn(text.slice(0, row.length)) === 0
  );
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
    // Walls of packed digits, with or without spaces for floor.
    if (/(^|\D)0\d|\d{5}|^[1 ]*111[1 ]*$/.test(text)) return false;
    const isShort = text.length < typical.length;
    const hasOtherDigits = /[2-9]/.test(text) && !/[2-9]/.test(typical);
    if (!/[\s,;]/.test(typical)) return isShort || /\D/.test(text);
    return (
      fieldsIn(text) < Math.min(fieldsIn(typical), /[2-9]/.test(text) ? 7 : 3) ||
      (hasOtherDigits && /\d\d/.test(text))
    );
  };
  let [from, to] = [0, lines.length];
  while (from < 4 && isHeader(lines[from])) from++;
  while (to > lines.length - 3 && isHeader(lines[to - 1])) to--;
  return lines.slice(from, to);
}
