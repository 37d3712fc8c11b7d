import { MazeError } from "../../core/errors";
import { LIMITS } from "../../core/limits";
import { grouped } from "../../core/words";
import { type Line, quoted } from "./lines";

/** The lines of a file that draw the maze, and the titles, headers and notes round them. */
export interface Page {
  readonly lines: readonly Line[];
  readonly captions: readonly string[];
}

/** Room for the widest maze at eight characters a tile. */
const LONGEST_LINE = LIMITS.sideInTiles * 8;

const FENCE = /^\s*(```|~~~(?=[a-z]*$))/;
const NUMBERS = /^[\s,;(]*\d+(?:[\s,;x×*()]+\d+){0,5}[\s,;)]*$/;

/** Finds the drawing: the lines that are not words, sizes or Markdown fences. */
export function findDrawing(all: readonly Line[], { keepBlankLines = false } = {}): Page {
  for (const line of all) checkIsText(line);
  const filled = all.filter(({ text }) => /[^\s,;"]/.test(text));
  if (filled.length === 0) throw new MazeError("The input is empty. Give a file with a maze drawn in it.");
  const rows = withoutHeaders(longestRun(filled));
  if (rows.length === 0) {
    const [{ text, number }] = filled;
    throw new MazeError(
      `Line ${number}, column 1: ${quoted(text)} is not part of a maze, and no maze follows it.\n` +
        "Draw one with # for wall, S for start and E for exit.",
    );
  }
  const isRow = new Set(rows);
  const width = rows.reduce((most, { text }) => Math.max(most, text.trimEnd().length), 0);
  // Spaces right across are a row of floor. Any other blank line is only spacing.
  const isFloorRow = (text: string): boolean => text.length >= width && !/[^ ]/.test(text);
  const lines = all
    .slice(rows[0].number - 1, rows[rows.length - 1].number)
    .filter((line) => isRow.has(line) || isFloorRow(line.text) || (keepBlankLines && !line.text.trim()));
  return { lines, captions: filled.filter((line) => !isRow.has(line)).map(({ text }) => text.trim()) };
}

function checkIsText({ text, number }: Line): void {
  const column = text.search(/[^\t\f\P{Cc}]/u);
  if (column >= 0) {
    throw new MazeError(
      `Line ${number}, column ${column + 1}: this is not text. A maze file must be text or a PNG picture.`,
    );
  }
  if (text.length > LONGEST_LINE) {
    throw new MazeError(
      `Line ${number} is too long. A maze has at most ${grouped(LIMITS.sideInTiles)} tiles a side.`,
    );
  }
}

/** A word is three different letters together, not all of which are used for tiles, or any in another script. */
function isCaption(text: string): boolean {
  if (FENCE.test(text) || /^\s*(\/\/ |;|--\s)\s*\p{L}/u.test(text) || /\p{Lo}/u.test(text)) return true;
  for (const [word] of text.matchAll(/\p{L}{2,}/gu)) {
    if (/^(true|false)$/i.test(word)) continue;
    if (/^(is|of|by|no|my)$/i.test(word)) return true;
    if (/[^segwxocpvSEGWXOCPVAB]/.test(word) && new Set(word.toLowerCase()).size > 2) return true;
  }
  return false;
}

/** The longest stretch with no caption in it. Two drawings in a file would be a guess. */
function longestRun(lines: readonly Line[]): Line[] {
  const runs: Line[][] = [[]];
  lines.forEach((line, at) => {
    const isUnderline =
      /^\s*([=~-])\1{2,}\s*$/.test(line.text) && runs.length > 1 && runs.at(-1)?.length === 0;
    const isRule =
      isUnderline && !lines[at + 1]?.text.includes(line.text.trim()[0]) && !/\|/.test(lines[at + 1]?.text);
    if (isRule || (isCaption(line.text) && !liesBetweenRows(lines, at))) runs.push([]);
    else runs[runs.length - 1].push(line);
  });
  const size = (run: Line[]): number => run.reduce((sum, { text }) => sum + text.length, 0);
  const [longest, next] = runs.sort((a, b) => size(b) - size(a));
  if (next?.length > 1 && next.some(({ text }) => !NUMBERS.test(text))) {
    const [first, second] = [longest[0].number, next[0].number].sort((a, b) => a - b);
    throw new MazeError(
      `There seem to be two mazes, at lines ${first} and ${second}. Keep one maze to a file.`,
    );
  }
  return longest;
}

/** A row can hold a word, such as a label beside a gap, and still be part of the drawing. */
function liesBetweenRows(lines: readonly Line[], at: number): boolean {
  const [above, line, below] = [at - 1, at, at + 1].map((row) => lines[row]?.text ?? "");
  const hasRoom = line.trimEnd().length >= Math.min(above.trimEnd().length, below.trimEnd().length);
  return [above, below].every((text) => text && !isCaption(text) && !NUMBERS.test(text)) && hasRoom;
}

/** Drops sizes and positions above and below: a few numbers, on a line unlike the drawing's own. */
function withoutHeaders(lines: Line[]): Line[] {
  const numbersIn = (text: string): string[] => text.match(/\d+/g) ?? [];
  const typical = lines[Math.floor(lines.length * 0.6)]?.text.trim();
  const isHeader = (line?: Line): boolean => {
    const text = line?.text.trim() ?? "";
    if (!NUMBERS.test(text) || text === typical) return false;
    if (!/\d/.test(typical)) return /[2-9]/.test(text) || text.length !== typical.length;
    if (/[\s,;]/.test(typical))
      return numbersIn(text).length !== typical.split(/[\s,;]+/).filter(Boolean).length;
    return /\D/.test(text) || (text.length !== typical.length && text.length <= 4);
  };
  let [from, to] = [0, lines.length];
  while (from < 4 && isHeader(lines[from])) from++;
  while (to > lines.length - 3 && isHeader(lines[to - 1])) to--;
  return lines.slice(from, to);
}
