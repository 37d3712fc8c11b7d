import { MazeError } from "../../core/errors";
import { isCaption } from "./captions";
import { isFewNumbers, withoutHeaders } from "./headers";
import { type Line, quoted } from "./decode";

/** The lines of a file that draw the maze, and the titles, headers and notes round them. */
export interface Page {
  readonly lines: readonly Line[];
  readonly captions: readonly string[];
}

export function pageOf(all: readonly Line[]): Page {
  for (const line of all) checkIsText(line);
  const filled = all.filter(({ text }) => /[^\s,;"]/.test(text));
  if (filled.length === 0) throw new MazeError("The input is empty. Give a file with a drawing in it.");
  const rows = withoutHeaders(longestRun(filled));
  const isRow = new Set(rows);
  const captions = filled.filter((line) => !isRow.has(line));
  // Any prose or program has a stray line or two of punctuation.
  if (rows.length === 0 || (rows.length < 3 && captions.length > 3)) {
    const [{ text, number }] = captions;
    throw new MazeError(
      `Line ${number}, column ${text.search(/\S/) + 1}: ${quoted(text)} is not part of a maze, and no drawing comes with it.\n` +
        "Draw one in rows of # and spaces.",
    );
  }
  const lines = withBlankRows(rows, all);
  checkIsOneMaze(lines);
  return { lines, captions: captions.map(({ text }) => text.trim()) };
}

/** Most blank lines are only spacing. One is floor if it has spaces right across, or is in an open field. */
function withBlankRows(rows: Line[], all: readonly Line[]): Line[] {
  const width = rows.reduce((most, { text }) => Math.max(most, text.trimEnd().length), 0);
  const indent = rows.reduce((least, { text }) => Math.min(least, text.search(/\S/)), width);
  const isDoubleSpaced = rows.length > 3 && rows.every((row, at) => row.number - 1 !== rows[at - 1]?.number);
  const isOpen = ({ text }: Line): boolean => text[indent] === " " && !/\d/.test(text);
  return rows.flatMap((row, at) => {
    if (at === 0) return [row];
    const inField = !isDoubleSpaced && isOpen(rows[at - 1]) && isOpen(row);
    const between = all.slice(rows[at - 1].number, row.number - 1);
    return [...between.filter(({ text }) => !/[^ ]/.test(text) && (inField || text.length >= width)), row];
  });
}

/** A blank line between two outer walls ends one maze and begins another. */
function checkIsOneMaze(rows: Line[]): void {
  const isOuterWall = ({ text }: Line): boolean => /^[#%█+─-╿-]+( +[#%█+─-╿-]+)?$/.test(text.trim());
  for (let at = 3; at < rows.length - 2; at++) {
    const isAfterBlank = rows[at].number - rows[at - 1].number > rows[1].number - rows[0].number;
    if (!isAfterBlank || !isOuterWall(rows[at - 1]) || !isOuterWall(rows[at])) continue;
    throw new MazeError(
      `Line ${rows[at].number}: a second maze seems to begin here. Keep one maze to a file.`,
    );
  }
}

function checkIsText({ text, number }: Line): void {
  // eslint-disable-next-line no-control-regex
  const column = text.search(/[\0-\b\x0e-\x1f\x7f-\x9f\ufffd]/);
  if (column >= 0 && (text[column] !== "\ufffd" || !/[a-z]{3}/.test(text))) {
    throw new MazeError(
      `Line ${number}, column ${column + 1}: this is not text. Give a PNG picture, or text saved as UTF-8.`,
    );
  }
}

/** The longest stretch with no caption in it. To choose between two drawings would be a guess. */
function longestRun(lines: readonly Line[]): Line[] {
  const runs: Line[][] = [[]];
  lines.forEach((line, at) => (isCaption(lines, at) ? runs.push([]) : runs[runs.length - 1].push(line)));
  const sizes = runs.map((run) => run.reduce((sum, { text }) => sum + text.length, 0));
  const longest = runs[sizes.indexOf(sizes.reduce((a, b) => Math.max(a, b)))];
  const isDrawing = (run: Line[]): boolean =>
    run.some(({ text }) => text.length === longest[0].text.length || (run.length > 2 && !isFewNumbers(text)));
  const rival = longest.length > 2 && runs.find((run) => run !== longest && isDrawing(run));
  if (!rival) return longest;
  const above = rival[0].number < longest[0].number ? rival : longest;
  const { text, number } = lines[lines.indexOf(above[above.length - 1]) + 1];
  throw new MazeError(
    `Line ${number}: ${quoted(text)} stands between two drawings.\nKeep one maze to a file, with no words inside it.`,
  );
}
