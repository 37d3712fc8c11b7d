// These formats give each cell four bits: 1 for a wall to the north, 2 east, 4 south and 8 west.
import { DX, DY, opposite, SIDES } from "../../../core/directions";
import { createGrid, FLOOR, type Grid, type Point, tileAt } from "../../../core/grid";
import type { Input, Reading } from "../../types";
import type { Line } from "../decode";
import { refuse } from "./drawing";

const SIDE_NAMES = ["north", "east", "south", "west"];
const MICROMOUSE_SIDES = [16, 32];

/** Reads a binary .maz file: one byte a cell, column by column, from the south-west corner. */
export function readMaz(input: Input): Reading | undefined {
  const side = Math.sqrt(input.length);
  if (typeof input === "string" || !MICROMOUSE_SIDES.includes(side) || input.some((bits) => bits > 15))
    return undefined;
  return micromouse(
    ".maz",
    side,
    side,
    (x, y) => input[x * side + y],
    (x, y) => `Byte ${x * side + y + 1}`,
  );
}

/** Reads a .num file: a line for each cell, with its x and y and then a 0 or 1 for each side. */
export function readNum(all: readonly Line[]): Reading | undefined {
  const lines = all.filter(({ text }) => /\S/.test(text));
  const cells = lines.map(({ text }) => /^\s*(\d+)\s+(\d+)((?:\s+[01]){4})\s*$/.exec(text.slice(0, 80)));
  const positions = new Map(
    cells.flatMap((cell, at) => (cell ? [[`${Number(cell[1])},${Number(cell[2])}`, at]] : [])),
  );
  // A matrix that is six values wide begins its rows in only a few different ways.
  if (positions.size < 6 || positions.size < lines.length * 0.8) return undefined;
  const odd = cells.findIndex(
    (cell, at) => !cell || positions.get(`${Number(cell[1])},${Number(cell[2])}`) !== at,
  );
  if (odd >= 0)
    refuse(
      `Line ${lines[odd].number}, column 1`,
      "this is not the one line for a cell",
      "Give each cell a line of x, y and four walls",
    );
  const [width, height] = [1, 2].map((axis) =>
    cells.reduce((most, cell) => Math.max(most, Number(cell![axis]) + 1), 0),
  );
  if (width * height !== cells.length)
    refuse(
      `Line ${lines.at(-1)!.number}, column 1`,
      `the file ends with only ${cells.length} of ${width}x${height} cells`,
      "Give each cell a line",
    );
  const lineOf = (x: number, y: number): number => positions.get(`${x},${y}`)!;
  const bitsAt = (x: number, y: number): number =>
    parseInt(cells[lineOf(x, y)]![3].match(/\d/g)!.reverse().join(""), 2);
  return micromouse(".num", width, height, bitsAt, (x, y) => `Line ${lines[lineOf(x, y)].number}, column 1`);
}

type ByCell<Value> = (x: number, y: number) => Value;

/** A mouse runs from the south-west corner to the centre. Its files count rows northwards. */
function micromouse(
  extension: string,
  width: number,
  height: number,
  bitsAt: ByCell<number>,
  placeOf: ByCell<string>,
): Reading {
  const grid = gridOfCells(
    width,
    height,
    (x, y) => bitsAt(x, height - 1 - y),
    (x, y) => placeOf(x, height - 1 - y),
  );
  const [columns, rows] = [width, height].map((side) => [...new Set([(side - 1) >> 1, side >> 1])]);
  const goals = rows.flatMap((y) => columns.map((x) => middleOf(x, y)));
  return { grid, starts: [middleOf(0, height - 1)], goals, readAs: `micromouse ${extension} file` };
}

/** Reads one hexadecimal digit a cell. The lines below may give the ends as x,y in cells, and then a route. */
export function readHex(all: readonly Line[]): Reading | undefined {
  const lines = all.map((line) => ({ ...line, text: line.text.trim() })).filter(({ text }) => text);
  const end = lines.findIndex(({ text }) => !/^[\da-f]+$/i.test(text));
  const rows = end < 0 ? lines : lines.slice(0, end);
  // Every cell of the first column has a wall to the west, and the digits vary far more than any other grid's.
  const isWalled = rows.filter(({ text }) => /^[89a-f]/i.test(text)).length >= Math.max(rows.length - 2, 1);
  const digits = new Set(rows.slice(0, 9).flatMap(({ text }) => [...text.slice(0, 99)]));
  if (
    !isWalled ||
    digits.size < 4 ||
    !/[2-7]/.test([...digits].join("")) ||
    !/[a-f]/i.test([...digits].join(""))
  )
    return undefined;

  const width = rows[0].text.length;
  const placeOf: ByCell<string> = (x, y) => `Line ${rows[y].number}, column ${x + 1}`;
  const odd = rows.findIndex(({ text }) => text.length !== width);
  if (odd >= 0)
    refuse(
      placeOf(0, odd),
      `this row has ${rows[odd].text.length} cells, but the first has ${width}`,
      "Make the rows the same length",
    );
  const ends = lines.slice(rows.length, rows.length + 2).map(({ text, number }): Point => {
    const [x, y] = (/^\(?(\d+), ?(\d+)\)?$/.exec(text) ?? []).slice(1).map(Number);
    if (x < width && y < rows.length) return middleOf(x, y);
    return refuse(
      `Line ${number}, column 1`,
      "this is neither a row of hexadecimal digits nor a cell of the maze",
      "Give each end as x,y, from 0,0",
    );
  });
  const grid = gridOfCells(width, rows.length, (x, y) => parseInt(rows[y].text[x], 16), placeOf);
  return { grid, starts: ends.slice(0, 1), goals: ends.slice(1), readAs: "hexadecimal wall bits" };
}

function middleOf(x: number, y: number): Point {
  return [x * 2 + 1, y * 2 + 1];
}

/** Each inner wall is given twice, once by the cell on each side, and the two must agree. */
function gridOfCells(width: number, height: number, bitsAt: ByCell<number>, placeOf: ByCell<string>): Grid {
  const grid = createGrid(width * 2 + 1, height * 2 + 1);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const bits = bitsAt(x, y);
      grid.tiles[tileAt(grid, x * 2 + 1, y * 2 + 1)] = FLOOR;
      for (const side of SIDES) {
        if (bits & (1 << side)) continue;
        const [nextX, nextY] = [x + DX[side], y + DY[side]];
        const isInner = nextX >= 0 && nextY >= 0 && nextX < width && nextY < height;
        if (isInner && bitsAt(nextX, nextY) & (1 << opposite(side))) {
          refuse(
            placeOf(x, y),
            `this cell is open to the ${SIDE_NAMES[side]}, but its neighbour has a wall there`,
            "Make the two agree",
          );
        }
        grid.tiles[tileAt(grid, x + nextX + 1, y + nextY + 1)] = FLOOR;
      }
    }
  }
  return grid;
}
