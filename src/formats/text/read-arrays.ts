import { MazeError } from "../../core/errors";
import type { Point } from "../../core/grid";
import { LIMITS } from "../../core/limits";
import type { ParseOptions } from "../parse";
import type { Reading } from "../types";
import { readDrawing, withStatedEnds } from "./read-drawing";
import { packer } from "./symbols";
import { spelled } from "./values";

const NO_ROWS =
  "A maze is an array of rows, each a string or an array of values, or an object that holds one.";

/** Rows of values, or rows that are strings. */
export function readRows(rows: unknown[], options: ParseOptions): Reading {
  const { longNames, pack } = packer();
  const packed = rows.map((row, y) => {
    if (typeof row === "string") return pack([...row]);
    if (Array.isArray(row) && row.every((value) => typeof value !== "object"))
      return pack(row.map((value) => spelled(String(value))));
    throw new MazeError(`Row ${y + 1} is not a row of tiles. ${NO_ROWS}`);
  });
  const width = packed.reduce((most, row) => Math.max(most, row.length), 0);
  if (width === 0) throw new MazeError(`The array is empty. ${NO_ROWS}`);
  const placeOf = (x: number, y: number): string => `Row ${y + 1}, value ${x + 1}`;
  const separated = typeof rows[0] !== "string";
  return readDrawing({ rows: packed, width, longNames, captions: [], separated, placeOf }, options);
}

/** JSON, or an array as a programming language writes it, if that is what the text holds. */
export function readArrays(text: string, options: ParseOptions): Reading | undefined {
  const object = /^\s*\{\s*"[^"\n]*"\s*:/m.exec(text);
  if (object) return readObject(text.slice(object.index, text.lastIndexOf("}") + 1), options);
  const open = text.search(/[[{(]\s*(?:[[{(]\s*[-\w"']|["'])/);
  const rows = open < 0 ? text.match(/^\s*[[{].*,.*[\]}]/m)?.index : open;
  return rows === undefined ? undefined : readRows(literalRows(text, rows, open < 0 ? 1 : 0), options);
}

/** The rows of the array that opens at `from`. With a `depth` of 1 they have no brackets round them all. */
function literalRows(text: string, from: number, depth: number): unknown[] {
  const outermost = depth;
  const rows: (string | string[])[] = [];
  const token = /"[^"\n]*"|'[^'\n]*'|(?:\/\/|# ).*|[[\]{}()]|[^\s,;[\]{}()]+/g;
  token.lastIndex = from;
  let row: string[] | undefined;
  for (let found; (found = token.exec(text)?.[0]) && rows.length <= LIMITS.sideInTiles;) {
    if ("[{(".includes(found)) [depth, row] = [depth + 1, []];
    else if ("]})".includes(found)) {
      if (depth > 1 && row) rows.push(row);
      [depth, row] = [depth - 1, undefined];
      if (depth === 0) return rows;
    } else if (/^(\/\/|# )/.test(found)) continue;
    else if (depth > 1) row?.push(found);
    else if (/^["']/.test(found)) rows.push(found.slice(1, -1));
  }
  if (depth === outermost || rows.length > LIMITS.sideInTiles) return rows;
  throw new MazeError(`The array is cut short after row ${rows.length}. Close its brackets.`);
}

function readObject(json: string, options: ParseOptions): Reading {
  let fields: Record<string, unknown>;
  try {
    fields = JSON.parse(json);
  } catch {
    throw new MazeError("The input begins as JSON, but is not valid. Check its commas, quotes and brackets.");
  }
  const isRows = (value: unknown): value is unknown[] =>
    Array.isArray(value) && (typeof value[0] === "string" || Array.isArray(value[0]));
  const rows = ["rows", "grid", "maze", "map", "matrix", "tiles", "layout", "board", "data"]
    .map((key) => fields[key])
    .find(isRows);
  if (!rows) throw new MazeError(`The JSON has no "rows", "grid" or "maze". ${NO_ROWS}`);
  const from = pointIn(fields.start);
  const to = pointIn(fields.goal ?? fields.end ?? fields.exit ?? fields.finish);
  return withStatedEnds({ from, to }, options, (clues) => readRows(rows, clues));
}

function pointIn(value: unknown): Point | undefined {
  const { x, y, col, row, 0: first, 1: second } = Object(value);
  const point = [x ?? col ?? first, y ?? row ?? second] as const;
  return point.every(Number.isInteger) ? point : undefined;
}
