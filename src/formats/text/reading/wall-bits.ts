// These formats give each cell four bits: 1 for a wall to the north, 2 east, 4 south and 8 west.
import { DX, DY, hasSide, opposite, SIDES } from "../../../core/directions";
import { option } from "../../../core/errors";
import { createGrid, FLOOR, type Grid, type Point, tileAt } from "../../../core/grid";
import type { Input, Reading } from "../../types";
import type { Line } from "../decode";
import { SECOND_MAZE } from "./blank-rows";
import { type PlaceOf, refuse } from "./drawing";

type BitsAt = (x: number, y: number) => number;

const SIDE_NAMES = ["north", "east", "south", "west"];
const NUM_LINE = /^\s*(\d{1,5})\s+(\d{1,5})\s+([01])\s+([01])\s+([01])\s+([01])\s*$/;
/** A row may have one typo, which is then reported. */
const HEX_ROW = /^(?=.)[\da-f]*(?:[^\da-f][\da-f]*)?$/i;
const HEX_END = /^[\s(]*(\d+), ?(\d+)[\s)]*(?:#.*)?$/;

/** Reads a binary .maz file: one byte a cell, column by column, from the south-west corner. */
export function readMaz(input: Input): Reading | undefined {
  const side = Math.sqrt(input.length);
  if (typeof input === "string" || ![16, 32].includes(side) || input.some((bits) => bits > 15))
    return undefined;
  const bitsAt: BitsAt = (x, y) => input[x * side + y];
  return fromCornerToCentre(".maz", [side, side], bitsAt, (x, y) => `Byte ${x * side + y + 1}`);
}

/** Reads a .num file: a line for each cell, with its x, its y from the south, and a 0 or 1 for each side. */
export function readNum(lines: readonly Line[]): Reading | undefined {
  const cells = new Map<string, { x: number; y: number; bits: number; line: Line }>();
  let [width, height] = [0, 0];
  const others = lines.filter((line) => {
    const [x, y, north, east, south, west] = (NUM_LINE.exec(line.text) ?? []).slice(1).map(Number);
    if (x === undefined || cells.has(`${x},${y}`)) return true;
    cells.set(`${x},${y}`, { x, y, bits: north + east * 2 + south * 4 + west * 8, line });
    [width, height] = [Math.max(width, x + 1), Math.max(height, y + 1)];
    return false;
  });
  // A matrix can be six values wide too, but its rows do not count through the cells of a walled rectangle.
  const open = [...cells.values()].filter(({ x, y, bits }) =>
    [y === height - 1, x === width - 1, y === 0, x === 0].some(
      (isEdge, side) => isEdge && !hasSide(bits, side),
    ),
  );
  const isWhole = cells.size === width * height;
  if ((others.length + open.length) * 4 > lines.length || cells.size < (isWhole ? 2 : 3)) return undefined;
  const advice = `Give each cell one line, with its x, its y and its four walls. If the file is a matrix, give ${option("wall", "1")}`;
  if (others.length > 0) refuse(startOf(others[0]), "this line does not give a new cell", advice);
  if (!isWhole)
    refuse(startOf(lines.at(-1)!), `the file has only ${cells.size} of ${width}x${height} cells`, advice);
  const bitsAt: BitsAt = (x, y) => cells.get(`${x},${y}`)!.bits;
  return fromCornerToCentre(".num", [width, height], bitsAt, (x, y) => startOf(cells.get(`${x},${y}`)!.line));
}

/** Micromouse files count their rows from the south. */
function fromCornerToCentre(kind: string, [width, height]: Point, bitsAt: BitsAt, placeOf: PlaceOf): Reading {
  const cells = Array.from({ length: height }, (_, y) => new Uint8Array(width).map((_, x) => bitsAt(x, y)));
  const grid = gridOf(cells.reverse(), (x, y) => placeOf(x, height - 1 - y));
  const centreOf = (side: number): number[] => [...new Set([(side - 1) >> 1, side >> 1])];
  const goals = centreOf(height).flatMap((y) => centreOf(width).map((x) => middleOf(x, y)));
  return { grid, starts: [middleOf(0, height - 1)], goals, readAs: `micromouse ${kind} file` };
}

/** Reads one hexadecimal digit a cell. The lines below may give the ends as x,y in cells, and then a route. */
export function readHex(lines: readonly Line[]): Reading | undefined {
  const end = lines.findIndex(({ text }) => !HEX_ROW.test(text.trim()) || HEX_END.test(text));
  const rows = lines.slice(0, end < 0 ? undefined : end).map(({ text }) => text.trim());
  // The first column has walls to the west, but for a gap or two. And no other grid mixes such digits.
  const gaps = rows.filter((row) => !/^[89a-f]/i.test(row)).length;
  const sample = rows.slice(0, 9).join("");
  const hasEnds = lines.slice(rows.length, rows.length + 2).some(({ text }) => HEX_END.test(text));
  const isMixed = hasEnds ? /[a-f]/i.test(sample) : /[4-7]/.test(sample) && /[a-d]/i.test(sample);
  if (gaps > 2 || gaps * 2 >= rows.length + Number(hasEnds) || !isMixed) return undefined;

  const [width, height] = [rows[0].length, rows.length];
  const placeOf: PlaceOf = (x, y) => `Line ${lines[y].number}, column ${x + 1}`;
  const typo = rows.findIndex((row) => /[^\da-f]/i.test(row));
  if (typo >= 0)
    refuse(placeOf(rows[typo].search(/[^\da-f]/i), typo), "this is not a hexadecimal digit", "Correct it");
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0) refuse(placeOf(0, odd), `this row is not ${width} cells long, as the first is`, "Correct it");
  const second = lines.find(({ text, number }, y) =>
    y < height
      ? y > 1 && number - lines[y - 1].number > lines[1].number - lines[0].number
      : text.length === width && /^[\da-f]+$/i.test(text) && /\d/.test(text) && /[a-f]/i.test(text),
  );
  if (second) refuse(startOf(second), ...SECOND_MAZE);
  const ends = lines.slice(height, height + 2).map((line): Point => {
    const [x, y] = (HEX_END.exec(line.text) ?? []).slice(1).map(Number);
    if (x < width && y < height) return middleOf(x, y);
    return refuse(startOf(line), "this is neither a row nor a cell", "Give each end as x,y from 0,0");
  });
  const cells = rows.map((row) => Uint8Array.from(row, (digit) => parseInt(digit, 16)));
  const grid = gridOf(cells, placeOf);
  return { grid, starts: ends.slice(0, 1), goals: ends.slice(1), readAs: "hexadecimal wall bits" };
}

const startOf = ({ number }: Line): string => `Line ${number}, column 1`;
const middleOf = (x: number, y: number): Point => [x * 2 + 1, y * 2 + 1];

/** Each inner wall is given twice, once by the cell on each side, and the two must agree. */
function gridOf(cells: ArrayLike<number>[], placeOf: PlaceOf): Grid {
  const grid = createGrid(cells[0].length * 2 + 1, cells.length * 2 + 1);
  const hasWall = (x: number, y: number, side: number): boolean => hasSide(cells[y]?.[x] ?? 0, side);
  cells.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      grid.tiles[tileAt(grid, x * 2 + 1, y * 2 + 1)] = FLOOR;
      for (const side of SIDES) {
        if (hasWall(x, y, side)) continue;
        if (hasWall(x + DX[side], y + DY[side], opposite(side))) {
          const fault = `this cell is open to the ${SIDE_NAMES[side]}, but its neighbour has a wall there`;
          refuse(placeOf(x, y), fault, "Make the two agree");
        }
        grid.tiles[tileAt(grid, x * 2 + 1 + DX[side], y * 2 + 1 + DY[side])] = FLOOR;
      }
    }
  });
  return grid;
}
