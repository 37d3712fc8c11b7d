// Finds which lines of a file draw the maze.
import { MazeError } from "../../../core/errors";
import { type Line, quoted } from "../decode";
import { captionsAmong } from "./captions";
import { refuse } from "./drawing";
import { isFewNumbers, withoutHeaders } from "./headers";

/** The `>` of a quoted message, or the `//`, quotes or brackets on each line of a program. */
const QUOTINGS = [
  /^\s*(?:>|\/\/(?!\/))(.*)/,
  /^(?:""\s)?[\s+]*"([^"]*?)(?:\\n)?"[\s,;+]*$/,
  /^\s*[[{(]([^[\]]+)[\]})][\s,;]*$/,
];
const ONE_MAZE = "Keep one maze to a file, with no words inside it";

/** Parts the lines that draw the maze from the titles, headers and notes round them. */
export function findDrawnLines(all: readonly Line[], namedSymbols: string): [Line[], notes: Line[]] {
  // eslint-disable-next-line no-control-regex
  checkIsText(all, /[\0-\b\x0e-\x1f\x7f-\x9f]/);
  const filled = all.filter(({ text }) => /[^\s,;"]/.test(text));
  if (filled.length === 0) throw new MazeError("The input is empty. Give a file with a drawing in it.");
  const rows = withoutHeaders(longestRun(filled, captionsAmong(filled, namedSymbols)));
  const isRow = new Set(rows);
  const notes = filled.filter((line) => !isRow.has(line));
  // Any prose or program has a stray line or two of punctuation.
  if (rows.length === 0 || (rows.length < 3 && notes.filter(({ text }) => !isFewNumbers(text)).length > 3)) {
    const fault = `${quoted(notes[0].text)} is not part of a maze, and no drawing comes with it`;
    refuse(placeIn(notes[0]), fault, "Draw one in rows of # and spaces");
  }
  checkIsText(rows, /\ufffd/);
  const quoting = QUOTINGS.find((form) => rows.every(({ text }) => form.test(text)));
  const unquoted = quoting && rows.map((line) => ({ ...line, text: line.text.replace(quoting, " $1") }));
  return [unquoted ?? rows, notes];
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
