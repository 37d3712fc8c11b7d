import type { Line } from "./decode";

/** Whether a line is a title, a note, a fence or the like, going by it and the lines next to it. */
export function isCaption(lines: readonly Line[], at: number): boolean {
  const { text } = lines[at];
  if (/^\s*```/.test(text)) return true;
  const isWordy = hasWords(text);
  if (!isWordy && !/^[\s=~↓↑v^-]+$/.test(text)) return false;
  const beside = [lines[at - 1], lines[at + 1]].flatMap((line) =>
    line && !hasWords(line.text) ? [line.text] : [],
  );
  if (!isWordy) return lines.length > 2 && isDecoration(text, beside);
  // A row can hold a word too, such as a label beside a gap or a mistyped value.
  const isBetweenItsLike = beside.length === 2 && beside.every((row) => row.length === text.length);
  return !isBetweenItsLike && !beside.some((row) => isShapedLike(text, row));
}

/** An arrow that points at a gap, a fence of tildes, or the line under a title. */
function isDecoration(text: string, beside: string[]): boolean {
  if (/^ +[↓↑v^] *$/.test(text)) return beside.length === 1 && beside[0][text.search(/\S/)] === " ";
  const stroke = /^([=~-])\1{2,}$/.exec(text.trim())?.[1];
  if (!stroke) return false;
  const asLong = beside.filter((row) => row.length === text.length);
  if (stroke === "~") return asLong.length === 0;
  const isTopWall = beside.some((row) => row.includes("|"));
  return !isTopWall && !asLong.some((row) => row.includes(stroke) && !row.includes("+"));
}

/** A word has three different letters, not all of which are used for tiles. */
function hasWords(text: string): boolean {
  if (/[a-z] ?= ?\d/i.test(text)) return true;
  // Unicode properties are slow to look up, and most rows have no two letters together.
  if (!/[A-Za-z\u00c0-\u1fff\u2c00-\ud7ff]{2}/.test(text)) return false;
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
  const bare = (line: string): string[] => [...line.replace(/[\s,;"]/g, "").replace(/\d/g, "0")];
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
