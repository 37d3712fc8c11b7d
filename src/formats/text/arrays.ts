import { MazeError } from "../../core/errors";
import type { Point } from "../../core/grid";
import { LIMITS } from "../../core/limits";
import type { Ends } from "../../core/maze";
import { grouped } from "../../core/words";
import { Alphabet, type Drawing, widthOf } from "./drawing";
import { packValues, spelled } from "./values";

const WHAT_ROWS_ARE = "A maze is an array of rows, each a string or an array of values.";
const ROW_KEYS = ["rows", "grid", "maze", "map", "matrix", "tiles", "layout", "board", "data"];

/** Rows of values, or rows that are strings. */
export function drawingOfRows(rows: unknown[]): Drawing {
  const alphabet = new Alphabet();
  const packed = Array.from(checked(rows), (row, y) => {
    if (typeof row === "string") return alphabet.packCharacters(checked(row));
    if (Array.isArray(row) && !row.some((value) => value && typeof value === "object")) {
      return alphabet.pack(Array.from(checked(row), (value) => spelled(String(value))));
    }
    throw new MazeError(`Row ${y + 1} is not a row of tiles. ${WHAT_ROWS_ARE}`);
  });
  return arrayDrawing(packed, alphabet, typeof rows[0] !== "string");
}

function checked<Side extends { length: number }>(side: Side, most: number = LIMITS.sideInTiles): Side {
  if (side.length <= most) return side;
  throw new MazeError(`The array is too large. The limit is ${grouped(LIMITS.sideInTiles)} tiles a side.`);
}

function arrayDrawing(rows: string[], alphabet: Alphabet, separated: boolean): Drawing {
  const width = widthOf(rows);
  if (width === 0) throw new MazeError(`The array is empty. ${WHAT_ROWS_ARE}`);
  return {
    rows,
    width,
    alphabet,
    captions: [],
    separated,
    placeOf: (x, y) => `Row ${y + 1}, value ${x + 1}`,
  };
}

/** JSON, or an array as a programming language writes it, if that is what the text holds. */
export function arrayIn(text: string): { drawing: Drawing; ends?: Ends } | undefined {
  if (![..."[{("].some((bracket) => text.includes(bracket))) return undefined;
  const object = text.search(/^[ \t]*\{\s*"[^"\n]*"\s*:/m);
  if (object >= 0) return fromJson(text.slice(object, text.lastIndexOf("}") + 1));
  const nested = text.search(/[[{]\s*(?:[[{(]\s*[-\w"']|["'])|\(\s*\(\s*\d/);
  const bare = nested < 0 ? text.search(/^[ \t]*[[{] ?\d+,/m) : -1;
  if (nested < 0 && bare < 0) return undefined;
  return { drawing: fromLiteral(text, Math.max(nested, bare), nested < 0 ? 1 : 0) };
}

/** The array that opens at `from`. At a `firstDepth` of 1 its rows have no brackets round them all. */
function fromLiteral(text: string, from: number, firstDepth: number): Drawing {
  const alphabet = new Alphabet();
  const rows: string[] = [];
  const token = /"([^"\n]*)"|'([^'\n]*)'|(?:\/\/|#).*|([[{(])|([\]})])|([^\s,;"'#/[\]{}()][^"'#/[\]{}()]*)/g;
  token.lastIndex = from;
  let [depth, row, separated] = [firstDepth, "", false];
  for (let match; (match = token.exec(text));) {
    const [, double, single, opens, closes, values] = match;
    const string = double ?? single;
    if (opens) depth++;
    if (depth > 2) throw new MazeError(`Row ${rows.length + 1} is not a row of tiles. ${WHAT_ROWS_ARE}`);
    if (depth === 1 && string !== undefined) rows.push(alphabet.packCharacters(checked(string)));
    if (depth === 2 && string !== undefined) row += alphabet.symbolOf(spelled(string));
    if (depth === 2 && values)
      row += packValues(checked(values, LIMITS.lineLength).trim().replace(/,$/, ""), /[\s,]+/, alphabet);
    if (closes && --depth === 0) break;
    if (closes) [row, separated] = ["", rows.push(row) > 0];
    checked(rows.length > row.length ? rows : row);
  }
  if (depth > firstDepth)
    throw new MazeError(`The array is cut short in row ${rows.length + 1}. Close its brackets.`);
  return arrayDrawing(rows, alphabet, separated);
}

function fromJson(json: string): { drawing: Drawing; ends: Ends } {
  checkValues(json);
  let fields: Record<string, unknown>;
  try {
    fields = JSON.parse(json);
  } catch {
    throw new MazeError("The input begins as JSON, but is not valid. Check its commas, quotes and brackets.");
  }
  const rows = ROW_KEYS.map((key) => fields[key]).find(Array.isArray);
  if (!rows) throw new MazeError(`The JSON has no "rows", "grid" or "maze". ${WHAT_ROWS_ARE}`);
  const to = pointIn(fields.goal ?? fields.end ?? fields.exit ?? fields.finish);
  return { drawing: drawingOfRows(rows), ends: { from: pointIn(fields.start), to } };
}

function checkValues(json: string): void {
  let count = 0;
  for (const sign of ",[{") {
    for (let at = json.indexOf(sign); at >= 0; at = json.indexOf(sign, at + 1)) {
      if (++count <= LIMITS.jsonValues) continue;
      throw new MazeError(
        `The JSON is too large. The limit is ${grouped(LIMITS.jsonValues)} values: give its array of rows alone.`,
      );
    }
  }
}

function pointIn(value: unknown): Point | undefined {
  const { x, y, col, row, 0: first, 1: second } = Object(value);
  const point = [x ?? col ?? first, y ?? row ?? second] as const;
  return point.every(Number.isInteger) ? point : undefined;
}
