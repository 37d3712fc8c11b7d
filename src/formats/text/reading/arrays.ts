import { MazeError } from "../../../core/errors";
import { LIMITS } from "../../../core/limits";
import { tooLarge } from "../decode";
import { type Drawing, drawingOf, type Found, type PlaceOf, refuse, type Row, rowOfText } from "./drawing";
import {
  asJavaScript,
  checkValues,
  PAIR_UP,
  parseLiteral,
  type PlaceAt,
  placeOfValue,
  STRING,
} from "./source-code";
import { rowOfValues } from "./values";

const WHAT_ROWS_ARE = "A maze is an array of rows, each a string or an array of values";
const ROW_KEYS = ["rows", "grid", "maze", "map", "matrix", "tiles", "layout", "board", "data"];
/** Space, and perhaps a comment or two. */
const GAP = String.raw`\s*(?:(?:(?://|# ).{0,200}\r?\n|/\*[^*]{0,200}\*/)\s*){0,3}`;
/** A bracket and a value, or a string that is not a key. */
const ROW = String.raw`[[{(]\s*[-\w"']|(?:${STRING})(?!\s*:)`;
const OPENING = new RegExp(String.raw`(?:\{|(?<![\w\])])\[|\[(?=\s*\[))${GAP}(?:${ROW})|\(\s*\(\s*\d`, "g");
/** A whole row, or one that has lost its opening bracket. */
const ANOTHER_ROW = new RegExp(String.raw`^${GAP}(?:,${GAP})?(?:${ROW}|\d+\s*,|\d[\d .]*\])`);
const ANOTHER_MAZE = /[[{]\s*[[{](\s*\d+\s*,){2}/;
const LIST_OF_PAIRS = /^.\s*.\s*-?\d+\s*,\s*-?\d+\s*[\])}]/;
/** Rows that are printed one to a line, with no brackets round them all, are read like any table. */
const PRINTED_ROWS = /^.[^[{\n]*[\]}],?\s*\n\s*[[{]/;

/** Finds JSON, or an array as a programming language writes it. */
export function findArray(text: string): Found | undefined {
  if (![..."[{("].some((bracket) => text.includes(bracket))) return undefined;
  const object = text.includes(":") ? text.search(/^[ \t]*\{\s*"[^"\n]*"\s*:/m) : -1;
  if (object >= 0) return readObject(text.slice(object, text.lastIndexOf("}") + 1), placesIn(text, object));
  const from = openingIn(text);
  if (from === undefined || PRINTED_ROWS.test(text.slice(from))) return undefined;

  const placeAt = placesIn(text, from);
  const code = asJavaScript(text.slice(from), placeAt);
  const after = text.slice(from + code.length);
  if (ANOTHER_ROW.test(after)) {
    refuse(placeAt(code.length - 1), "this closes the array, but more rows follow", PAIR_UP);
  }
  const second = after.search(ANOTHER_MAZE);
  if (second >= 0) refuse(placeAt(code.length + second), "a second maze begins", "Keep one maze to a file");
  const drawing = drawingOfRows(parseLiteral(code, placeAt) as unknown[], (x, y) =>
    placeOfValue(code, placeAt, x, y),
  );
  return { drawing, notes: `${text.slice(0, from)}\n${after}`.split("\n", LIMITS.inputLines) };
}

function placesIn(text: string, from: number): PlaceAt {
  return (offset) => {
    const lines = text.slice(0, from + offset).split("\n");
    return `Line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
  };
}

/** A program may list pairs, such as its four directions, before its maze. */
function openingIn(text: string): number | undefined {
  let firstList;
  for (const { index } of text.matchAll(OPENING)) {
    if (!LIST_OF_PAIRS.test(text.slice(index, index + 60))) return index;
    firstList ??= index;
  }
  return firstList;
}

function readObject(json: string, placeAt: PlaceAt): Found {
  checkValues(json);
  const fields = parseLiteral(json, placeAt) as Record<string, unknown>;
  const key = ROW_KEYS.find((name) => Array.isArray(fields[name]));
  if (!key) throw new MazeError(`The JSON has no "rows", "grid" or "maze". ${WHAT_ROWS_ARE}.`);
  const placeOf: PlaceOf = (x, y) => {
    const from = json.indexOf("[", json.indexOf(`"${key}"`));
    const placeInRows: PlaceAt = (offset) => placeAt(from + offset);
    return placeOfValue(asJavaScript(json.slice(from), placeInRows), placeInRows, x, y);
  };
  return { drawing: drawingOfRows(fields[key] as unknown[], placeOf), notes: [], fields };
}

/** Each row is a string, or an array of values. */
export function drawingOfRows(array: unknown[], placeOf: PlaceOf): Drawing {
  const rows = Array.from(checkSide(array), (row, y): Row => {
    if (typeof row === "string") return rowOfText(checkSide(row));
    const values = Array.isArray(row) ? rowOfValues(checkSide(row)) : undefined;
    return values ?? refuse(placeOf(0, y), "this is not a row of tiles", WHAT_ROWS_ARE);
  });
  if (rows.every((row) => row.length === 0)) throw new MazeError(`The array is empty. ${WHAT_ROWS_ARE}.`);
  return drawingOf(rows, { separated: typeof array[0] !== "string", placeOf });
}

function checkSide<Side extends { length: number }>(side: Side): Side {
  if (side.length <= LIMITS.sideInTiles) return side;
  throw tooLarge("The array is too large", LIMITS.sideInTiles, "tiles a side");
}
