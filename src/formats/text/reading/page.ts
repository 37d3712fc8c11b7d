import { MazeError } from "../../../core/errors";
import { type Line, quoted } from "../decode";
import { captionsAmong, isNumbers, withoutHeaders } from "./captions";
import { refuse } from "./drawing";

/** The lines of a file that draw the maze, and the titles, headers and notes round them. */
export interface Page {
  readonly lines: readonly Line[];
  readonly notes: string[];
}

/** `symbols` are those that the user has named, and so are not letters of words. */
export function pageOf(all: readonly Line[], symbols = ""): Page {
  // eslint-disable-next-line no-control-regex
  checkIsText(all, /[\0-\b\x0e-\x1f\x7f-\x9f]/);
  const filled = all.filter(({ text }) => /[^\s,;"]/.test(text));
  if (filled.length === 0) throw new MazeError("The input is empty. Give a file with a drawing in it.");
  const rows = withoutHeaders(longestRun(filled, captionsAmong(filled, symbols)));
  const isRow = new Set(rows);
  const notes = filled.filter((line) => !isRow.has(line));
  // Any prose or program has a stray line or two of punctuation.
  if (rows.length === 0 || (rows.length < 3 && notes.filter(({ text }) => !isNumbers(text)).length > 3)) {
    const fault = `${quoted(notes[0].text)} is not part of a maze, and no drawing comes with it`;
    refuse(placeOf(notes[0]), fault, "Draw one in rows of # and spaces");
  }
  checkIsText(rows, /\ufffd/);
  return { lines: withoutQuoting(withBlankRows(rows, all)), notes: notes.map(({ text }) => text) };
}

function placeOf({ text, number }: Line, pattern = /\S/): string {
  return `Line ${number}, column ${text.search(pattern) + 1}`;
}

function checkIsText(lines: readonly Line[], notText: RegExp): void {
  const line = lines.find(({ text }) => notText.test(text));
  if (line) refuse(placeOf(line, notText), "this is not text", "Give a picture, or text saved as UTF-8");
}

/** Returns the longest stretch with no caption in it. To choose between two drawings would be a guess. */
function longestRun(lines: readonly Line[], isCaption: boolean[]): Line[] {
  const runs: Line[][] = [[]];
  lines.forEach((line, at) => (isCaption[at] ? runs.push([]) : runs.at(-1)!.push(line)));
  const sizes = runs.map((run) => run.reduce((sum, { text }) => sum + text.length, 0));
  const longest = runs[sizes.indexOf(sizes.reduce((a, b) => Math.max(a, b)))];
  const isDrawing = (run: Line[]): boolean =>
    run.some(
      ({ text }) =>
        text.length === longest[0].text.length || (run.length > 2 && /\S{3}/.test(text) && !isNumbers(text)),
    );
  const rival = longest.length > 1 && runs.find((run) => run !== longest && isDrawing(run));
  if (!rival) return longest;
  const between = lines[lines.indexOf((rival[0].number < longest[0].number ? rival : longest).at(-1)!) + 1];
  const fault = `${quoted(between.text)} stands between two drawings`;
  return refuse(placeOf(between), fault, "Keep one maze to a file, with no words inside it");
}

/** Most blank lines are only spacing, but one may be a row of floor whose spaces an editor trimmed. */
function withBlankRows(rows: Line[], all: readonly Line[]): Line[] {
  const width = rows.reduce((most, { text }) => Math.max(most, text.trimEnd().length), 0);
  const indent = rows.reduce((least, { text }) => Math.min(least, text.search(/\S/)), width);
  const isSolid = ({ text }: Line): boolean => /^[#%█+─-╿-]+( +[#%█+─-╿-]+)?$/.test(text.trim());
  const isOpen = ({ text }: Line): boolean => text[indent] === " " && !/\d/.test(text);
  const isAllWall = rows.every(({ text }) => /^\s*[#█]+\s*$/.test(text));
  const isDoubleSpaced =
    !isAllWall && rows.length > 3 && rows.every((row, y) => row.number - 1 !== rows[y - 1]?.number);
  // With no marks and no gaps, the only way in and out is along the blank line.
  const isShut = ({ text }: Line): boolean =>
    text.trimEnd().length === width && /^#([# ]*#)?\s*$/.test(text.slice(indent));
  const needsCorridor =
    rows.every(isShut) && ![rows[0], rows.at(-1)!].some(({ text }) => text.trim().includes(" "));
  return rows.flatMap((row, y) => {
    const above = rows[y - 1];
    if (!above || above.number + 1 === row.number) return [row];
    const isBreak =
      row.number - above.number > rows[1].number - rows[0].number && y > 2 && y < rows.length - 2;
    const blanks = all.slice(above.number, row.number - 1);
    // Where a table's floor is empty values, a line of only separators is a row.
    const hasEmptyValues = /\S(,,|;;|\t\t)/.test(above.text + row.text);
    const isAcross = ({ text }: Line): boolean =>
      /[,;\t]/.test(text) ? hasEmptyValues : text.length >= Math.min(width, Math.max(width - 2, indent + 6));
    if (isBreak && !isAllWall && !blanks.some(isAcross) && isSolid(above) && isSolid(row)) {
      refuse(placeOf(row), "a second maze seems to begin here", "Keep one maze to a file");
    }
    const isFloor = !isDoubleSpaced && (isAllWall || needsCorridor || (isOpen(above) && isOpen(row)));
    return [...blanks.filter((line) => isAcross(line) || (isFloor && !/[^ ]/.test(line.text))), row];
  });
}

const QUOTINGS = [
  /^\s*(?:>|\/\/(?!\/))(.*)/,
  /^(?:""\s)?[\s+]*"([^"]*?)(?:\\n)?"[\s,;+]*$/,
  /^\s*[[{(]([^[\]]+)[\]})][\s,;]*$/,
];

/** Blanks out the `>` of a quoted message, or the `//`, quotes or brackets on each line of a program. */
function withoutQuoting(lines: Line[]): Line[] {
  const quoting = QUOTINGS.find((form) => lines.every(({ text }) => form.test(text)));
  return quoting ? lines.map((line) => ({ ...line, text: line.text.replace(quoting, " $1") })) : lines;
}
