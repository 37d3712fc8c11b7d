import type { Line } from "../decode";
import { commonest, type OnDoubt } from "./drawing";
import { marginsOf } from "./rows";

const WALL = /[#%█▀▄+_|─-╿-]/;
export const SECOND_MAZE = [
  "a second maze seems to begin here",
  "Keep one maze to a file, with no blank line inside it",
] as const;
const POSTS_AND_WALLS = /^(?:[#SE][# SE])+#$/;

/**
 * Most blank lines between the `rows` of a drawing are only spacing. This puts back those that are floor,
 * and doubts those that may part two mazes.
 */
export function withBlankRows(
  rows: Line[],
  all: readonly Line[],
  mayBeFloor: boolean,
  onDoubt: OnDoubt,
): Line[] {
  if (rows.at(-1)!.number - rows[0].number < rows.length) return rows;
  const [left, right] = marginsOf(rows.map(({ text }) => text));
  const drawn = rows.map(({ text }) => text.slice(left).trimEnd());
  const spacing = rows.reduce(
    (least, row, y) => Math.min(least, row.number - (rows[y - 1]?.number ?? -Infinity)),
    Infinity,
  );
  const isDoubleSpaced = rows.length > 3 && spacing > 1;
  // With no marks and no gaps, the only way in and out is along a line whose spaces were trimmed.
  const hasSides = drawn.every((row) => row.length === right - left && /^#[# ]*#$/.test(row));
  const isShut = hasSides && !(drawn[0] + drawn.at(-1)).includes(" ");
  const fullLength = Math.min(right, Math.max(right - 2, left + 2));
  const runsAcross = ({ text }: Line): boolean =>
    mayBeFloor && (text.length >= fullLength || /\S/.test(text));
  const wallsIn = wallFinder(drawn[0]);
  const isMostlyWall = (row: string): boolean =>
    wallsIn(row).replaceAll(" ", "").length * 2 > wallsIn(row).length;
  const isOuterWall = (row: string): boolean => isMostlyWall(row) && /^#+( +#+)?$/.test(wallsIn(row));
  const hasSideWalls = (row: string): boolean => /^#.*#$/.test(wallsIn(row));
  const isWalled = isMostlyWall(drawn[0]) && isMostlyWall(drawn.at(-1)!);

  return rows.flatMap((row, y) => {
    const blanks = y > 0 ? all.slice(rows[y - 1].number, row.number - 1) : [];
    if (blanks.length === 0 || blanks.some(runsAcross)) return [...blanks.filter(runsAcross), row];
    const pair = [drawn[y - 1], drawn[y]];
    const isInField = pair.every((text) => /^ \D*$/.test(text));
    const lacksCells = y % 2 === 1 && pair.every((text) => POSTS_AND_WALLS.test(text));
    const isFloor = !isDoubleSpaced && (isShut || isInField || lacksCells);
    // Only an outer wall that is still open shows that one maze goes on. It takes three rows to close one.
    const shorterPart = blanks.length < spacing ? 0 : Math.min(y, rows.length - y);
    const isClosed = shorterPart > 2 && pair.every(isFloor ? isOuterWall : isMostlyWall);
    if (isClosed || (shorterPart > 1 && !isFloor && !(isWalled && pair.every(hasSideWalls))))
      onDoubt(`Line ${row.number}, column 1`, ...SECOND_MAZE);
    return isFloor ? [...blanks, row] : row;
  });
}

/** Returns a function that redraws a row in `#` and spaces. Symbols have no meaning yet, so the `top` row shows the wall. */
function wallFinder(top: string): (row: string) => string {
  const wall = commonest([...top.replace(/[\s,;.0]/g, "")]);
  const separators = /^(\S[,;\t ] ?){3}/u.test(top) ? /(?<=\S)[,;\t ] ?/g : /[,;]/g;
  return (row) =>
    Array.from(row.replace(separators, ""), (symbol) =>
      symbol === wall || WALL.test(symbol) || "SE".includes(symbol) ? "#" : " ",
    ).join("");
}
