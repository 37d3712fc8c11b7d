import type { Line } from "../decode";
import { refuse } from "./drawing";

const OUTER_WALL = /^\s*[#%█+─-╿-]+( +[#%█+─-╿-]+)?\s*$/;

/** Most blank lines between the rows of a drawing are only spacing. This puts back those that are floor. */
export function withBlankRows(rows: Line[], all: readonly Line[]): Line[] {
  if (rows.at(-1)!.number - rows[0].number < rows.length) return rows;
  const width = rows.reduce((most, { text }) => Math.max(most, text.trimEnd().length), 0);
  const indent = rows.reduce((least, { text }) => Math.min(least, text.search(/\S/)), width);
  const drawn = rows.map(({ text }) => text.slice(indent).trimEnd());

  const isDoubleSpaced = rows.length > 3 && rows.every((row, y) => row.number - 1 !== rows[y - 1]?.number);
  // With no marks and no gaps, the only way in and out is along a line whose spaces were trimmed.
  const isShut =
    drawn.every((row) => row.length === width - indent && /^#[# ]*#$/.test(row)) &&
    !(drawn[0] + drawn.at(-1)).includes(" ");
  const isAllWall = isShut && drawn.every((row) => !row.includes(" "));
  const isSpaced = drawn.every((row) => !/[^# A-Z]/.test(row));
  const hasEmptyValues =
    drawn.some((row) => /([,;\t]) *\1 *[^\s,;]/.test(row)) ||
    [/^ *[,;\t]/, /[,;\t] *$/].some((end) => new Set(rows.map(({ text }) => end.test(text))).size > 1);
  const isSeparated = rows.some(({ text }) => /[,;\t]/.test(text));
  const isOuterWall = (row: string): boolean =>
    OUTER_WALL.test(row) && row.replaceAll(" ", "").length * 2 > width - indent;
  const runsAcross = ({ text }: Line): boolean =>
    (isSeparated ? /[,;\t]/ : /\t/).test(text)
      ? hasEmptyValues
      : text.length >= Math.max(width - 2, Math.min(width - 1, indent + 6), Math.min(width, 3));

  return rows.flatMap((row, y) => {
    const blanks = y > 0 ? all.slice(rows[y - 1].number, row.number - 1) : [];
    if (blanks.length === 0 || blanks.some(runsAcross)) return [...blanks.filter(runsAcross), row];
    const pair = [drawn[y - 1], drawn[y]];
    const isBreak = blanks.length >= rows[1].number - rows[0].number && y > 2 && y < rows.length - 2;
    if (isBreak && !isAllWall && pair.every(isOuterWall)) {
      refuse(`Line ${row.number}, column 1`, "a second maze seems to begin here", "Keep one maze to a file");
    }
    const isInField = pair.every((text) => /^ \D*$/.test(text));
    // Two rows of posts and walls have a row of cells between them.
    const lacksCells = y % 2 === 1 && isSpaced && pair.every((text) => /^(?:[#SE].)+#$/.test(text));
    const isFloor = isAllWall || (!isDoubleSpaced && (isShut || isInField || lacksCells));
    return [...blanks.filter(({ text }) => isFloor && !/[^ ]/.test(text)), row];
  });
}
