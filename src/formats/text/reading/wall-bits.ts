// These formats give each cell four bits: 1 for a wall to the north, 2 east, 4 south and 8 west.
import { DX, DY, opposite, SIDES } from "../../../core/directions";
import { option } from "../../../core/errors";
import { createGrid, FLOOR, type Grid, type Point, tileAt } from "../../../core/grid";
import type { Input, Reading } from "../../types";
import type { Line } from "../decode";
import { type PlaceOf, refuse } from "./drawing";

const SIDE_NAMES = ["north", "east", "south", "west"];
const NUM_LINE = /^\s*(\d{1,5})\s+(\d{1,5})\s+([01])\s+([01])\s+([01])\s+([01])\s*$/;
const NUM_ADVICE = "Give each cell one line, with its x, its y and its four walls";
const HEX_END = /^[\s(]*(\d+), ?(\d+)[\s)]*(?:#.*)?$/;

interface NumCell {
  readonly x: number;
  readonly y: number;
  readonly bits: number;
  readonly line: Line;
}

/** Reads a binary .maz file: one byte a cell, column by column, from the south-west corner. */
export function readMaz(input: Input): Reading | undefined {
  const side = Math.sqrt(input.length);
  if (typeof input === "string" || ![16, 32].includes(side) || input.some((bits) => bits > 15))
    return undefined;
  const byteOf = (x: number, y: number): number => x * side + side - 1 - y;
  const cells = tableOf(side, side, (x, y) => input[byteOf(x, y)]);
  return fromCornerToCentre("micromouse .maz file", cells, (x, y) => `Byte ${byteOf(x, y) + 1}`);
}

/** Reads a .num file: a line for each cell, with its x, its y from the south, and a 0 or 1 for each side. */
export function readNum(lines: readonly Line[]): Reading | undefined {
  const cells = new Map<string, NumCell>();
  let [width, height] = [0, 0];
  const others = lines.filter((line) => {
    const cell = addCell(cells, line);
    if (!cell) return true;
    [width, height] = [Math.max(width, cell.x + 1), Math.max(height, cell.y + 1)];
    return false;
  });
  // A matrix that is six values wide begins its rows in only a few ways, so a few cells must also fit together.
  const isWhole = others.length === 0 && cells.size === width * height;
  const fitsTogether = (): boolean => isWhole && looseEndsOf(cells).length <= (cells.size > 2 ? 1 : 0);
  const isSure = cells.size > 0 && others.length * 4 <= cells.size && (cells.size >= 6 || fitsTogether());
  if (!isSure) {
    const odd = !isWhole && lines.length <= 6 && lines.find((line) => isOnlyMisfit(line, lines));
    const advice = `${NUM_ADVICE}. If the file is a matrix, give ${option("wall", "1")}`;
    return odd ? refuse(startOf(odd), "this is not the cell that the other lines lack", advice) : undefined;
  }
  if (others.length > 0) refuse(startOf(others[0]), "this line does not give a new cell", NUM_ADVICE);
  const shortfall = `the file ends with only ${cells.size} of ${width}x${height} cells`;
  if (cells.size < width * height) refuse(startOf(lines.at(-1)!), shortfall, NUM_ADVICE);
  const table = tableOf(width, height, (x, y) => cells.get(`${x},${height - 1 - y}`)!);
  const bits = table.map((row) => row.map((cell) => cell.bits));
  return fromCornerToCentre("micromouse .num file", bits, (x, y) => startOf(table[y][x].line));
}

/** Adds the cell that a line gives, and returns it, if it is a new one. */
function addCell(cells: Map<string, NumCell>, line: Line): NumCell | undefined {
  const [x, y, north, east, south, west] = (NUM_LINE.exec(line.text) ?? []).slice(1).map(Number);
  if (x === undefined || cells.has(`${x},${y}`)) return undefined;
  const cell = { x, y, bits: north + east * 2 + south * 4 + west * 8, line };
  cells.set(`${x},${y}`, cell);
  return cell;
}

/** Whether the lines besides this one are cells that fit together, and make a maze with one more. */
function isOnlyMisfit(line: Line, lines: readonly Line[]): boolean {
  const rest = new Map<string, NumCell>();
  if (!lines.every((other) => other === line || addCell(rest, other))) return false;
  // One cell shows too little to overrule a fair row of a matrix.
  if (rest.size < 2 && /^\s*\S(\s\S){5}\s*$/.test(line.text)) return false;
  const [gap, ...more] = looseEndsOf(rest);
  if (!gap || Math.min(...gap) < 0 || more.some((end) => String(end) !== String(gap))) return false;
  const places = [gap, ...[...rest.values()].map(({ x, y }) => [x, y])];
  const [width, height] = [0, 1].map((axis) => Math.max(...places.map((place) => place[axis])) + 1);
  return !rest.has(String(gap)) && width * height === places.length;
}

/** Returns where each open side leads, if that is out of the maze or into a neighbour's wall. */
function looseEndsOf(cells: ReadonlyMap<string, NumCell>): Point[] {
  const isOpen = (cell: NumCell | undefined, side: number): boolean => !!cell && !(cell.bits & (1 << side));
  const isLoose = (cell: NumCell, side: number): boolean =>
    isOpen(cell, side) && !isOpen(cells.get(`${cell.x + DX[side]},${cell.y - DY[side]}`), opposite(side));
  return [...cells.values()].flatMap((cell) =>
    SIDES.filter((side) => isLoose(cell, side)).map((side): Point => [cell.x + DX[side], cell.y - DY[side]]),
  );
}

function tableOf<Cell>(width: number, height: number, cellAt: (x: number, y: number) => Cell): Cell[][] {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => cellAt(x, y)));
}

function fromCornerToCentre(readAs: string, cells: number[][], placeOf: PlaceOf): Reading {
  const centreOf = ({ length }: unknown[]): number[] => [...new Set([(length - 1) >> 1, length >> 1])];
  const goals = centreOf(cells).flatMap((y) => centreOf(cells[0]).map((x) => middleOf(x, y)));
  return { grid: gridOf(cells, placeOf), starts: [middleOf(0, cells.length - 1)], goals, readAs };
}

/** Reads one hexadecimal digit a cell. The lines below may give the ends as x,y in cells, and then a route. */
export function readHex(lines: readonly Line[]): Reading | undefined {
  const end = lines.findIndex(({ text }) => !/^\s*[\da-f]+\s*$/i.test(text));
  const rows = lines.slice(0, end < 0 ? undefined : end).map(({ text }) => text.trim());
  // The first column has walls to the west, but for a gap or two. And no other grid mixes such digits.
  const gaps = rows.filter((row) => !/^[89a-f]/i.test(row)).length;
  const sample = rows.slice(0, 9).join("");
  const hasEnds = lines.slice(rows.length, rows.length + 2).some(({ text }) => HEX_END.test(text));
  const isMixed = hasEnds ? /[a-f]/i.test(sample) : /[4-7]/.test(sample) && /[a-d]/i.test(sample);
  if (gaps > 2 || gaps * 2 >= rows.length || !isMixed) return undefined;

  const [width, height] = [rows[0].length, rows.length];
  const placeOf: PlaceOf = (x, y) => `Line ${lines[y].number}, column ${x + 1}`;
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0) refuse(placeOf(0, odd), `this row is not ${width} cells long, as the first is`, "Correct it");
  const ends = lines.slice(height, height + 2).map((line): Point => {
    const [x, y] = (HEX_END.exec(line.text) ?? []).slice(1).map(Number);
    if (x < width && y < height) return middleOf(x, y);
    return refuse(startOf(line), "this is neither a row nor a cell", "Give each end as x,y from 0,0");
  });
  const cells = rows.map((row) => Uint8Array.from(row, (digit) => parseInt(digit, 16)));
  const grid = gridOf(cells, placeOf);
  return { grid, starts: ends.slice(0, 1), goals: ends.slice(1), readAs: "hexadecimal wall bits" };
}

function startOf({ number }: Line): string {
  return `Line ${number}, column 1`;
}

function middleOf(x: number, y: number): Point {
  return [x * 2 + 1, y * 2 + 1];
}

/** Each inner wall is given twice, once by the cell on each side, and the two must agree. */
function gridOf(cells: ArrayLike<number>[], placeOf: PlaceOf): Grid {
  const grid = createGrid(cells[0].length * 2 + 1, cells.length * 2 + 1);
  const hasWall = (x: number, y: number, side: number): number => (cells[y]?.[x] ?? 0) & (1 << side);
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
