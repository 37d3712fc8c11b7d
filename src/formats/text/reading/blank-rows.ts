import type { Line } from "../decode";
import { refuse } from "./drawing";
import { marginsOf } from "./rows";

const OUTER_WALL = /^[#%█+─-╿-]+( +[#%█+─-╿-]+)?$/;
const POSTS_AND_WALLS = /^(?:[#SE][# SE])+#$/;

/** Most blank lines between the `rows` of a drawing are only spacing. This puts back those that are floor. */
export function withBlankRows(rows: Line[], all: readonly Line[]): Line[] {
  if (rows.at(-1)!.number - rows[0].number < rows.length) return rows;
  const [left, right] = marginsOf(rows.map(({ text }) => text));
  const drawn = rows.map(({ text }) => text.slice(left).trimEnd());
  const isDoubleSpaced = rows.length > 3 && rows.every((row, y) => row.number - 1 !== rows[y - 1]?.number);
  // With no marks and no gaps, the only way in and out is along a line whose spaces were trimmed.
  const hasSides = drawn.every((row) => row.length === right - left && /^#[# ]*#$/.test(row));
  const isShut = hasSides && !(drawn[0] + drawn.at(-1)).includes(" ");
  const fullLength = Math.min(right, Math.max(right - 2, left + 2));
  const runsAcross = ({ text }: Line): boolean => text.length >= fullLength || /\S/.test(text);
  const isOuterWall = (row: string): boolean =>
    OUTER_WALL.test(row) && row.replaceAll(" ", "").length * 2 > right - left;

  return rows.flatMap((row, y) => {
    const blanks = y > 0 ? all.slice(rows[y - 1].number, row.number - 1) : [];
    if (blanks.length === 0 || blanks.some(runsAcross)) return [...blanks.filter(runsAcross), row];
    const pair = [drawn[y - 1], drawn[y]];
    const isBreak = blanks.length >= rows[1].number - rows[0].number && y > 2 && y < rows.length - 2;
    if (isBreak && pair.every(isOuterWall)) {
      refuse(`Line ${row.number}, column 1`, "a second maze seems to begin here", "Keep one maze to a file");
    }
    const isInField = pair.every((text) => /^ \D*$/.test(text));
    const lacksCells = y % 2 === 1 && pair.every((text) => POSTS_AND_WALLS.test(text));
    return !isDoubleSpaced && (isShut || isInField || lacksCells) ? [...blanks, row] : row;
  });
}
