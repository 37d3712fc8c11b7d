import { DX, DY, firstOf, opposite, SIDE_COUNT, SIDES } from "../../core/directions";
import type { Point } from "../../core/grid";
import { ringOf } from "../ends";
import { type Census, type Drawing, rowOfCodes } from "./drawing";
import { marksOf } from "./marks";

const SPACE = 32;

/**
 * The drawing without a route that is drawn in box characters, if it has one: a line with no branch
 * from mark to mark or, where there are none, in through one gap and out through another.
 */
export function withoutBoxRoute(drawing: Drawing, census: Census, arms: Uint8Array): Drawing | undefined {
  const { rows, width, alphabet } = drawing;
  const marks = marksOf(census, []);
  const [start, goal] = [marks.start, marks.goal].map((name) => name && alphabet.symbolOf(name));
  const codeAt = (x: number, y: number): number => rows[y]?.charCodeAt(x) || SPACE;
  const isEnd = (x: number, y: number): boolean =>
    goal ? rows[y]?.[x] === goal : x < 0 || y < 0 || x >= width || y >= rows.length;

  const follow = ([x, y]: Point, side: number): Point[] | undefined => {
    const line: Point[] = [];
    // A space may stand between a mark and the line.
    if (codeAt(x + DX[side], y + DY[side]) === SPACE && start) [x, y] = [x + DX[side], y + DY[side]];
    for (;;) {
      [x, y] = [x + DX[side], y + DY[side]];
      const code = codeAt(x, y);
      const onward = arms[code] ^ (1 << opposite(side));
      if (code < 0x2500 || SIDE_COUNT[arms[code]] !== 2 || SIDE_COUNT[onward] !== 1) break;
      if (line.length > 0 && x === line[0][0] && y === line[0][1]) return undefined;
      line.push([x, y]);
      side = firstOf(onward);
    }
    const arrives = isEnd(x, y) || (codeAt(x, y) === SPACE && isEnd(x + DX[side], y + DY[side]));
    return arrives && line.length > 1 ? line : undefined;
  };

  const startRow = start ? rows.findIndex((row) => row.includes(start)) : -1;
  const outside = (): Point[] => ringOf(width + 2, rows.length + 2).map(([x, y]) => [x - 1, y - 1]);
  const isInside = ([x, y]: Point): boolean => x > 0 && y > 0 && x < width - 1 && y < rows.length - 1;
  for (const from of start ? [[rows[startRow].indexOf(start), startRow] as const] : outside()) {
    for (const side of SIDES) {
      const line = follow(from, side);
      // A line along the edge is the outer wall.
      if (!line?.slice(1, -1).every(isInside)) continue;
      const erased = new Set(line.map(([x, y]) => y * width + x));
      const clean = (row: string, y: number): string =>
        rowOfCodes(row.length, (x) => (erased.has(y * width + x) ? SPACE : row.charCodeAt(x)));
      return { ...drawing, rows: rows.map(clean) };
    }
  }
  return undefined;
}
