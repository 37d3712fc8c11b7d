import { MazeError } from "../../../core/errors";
import { LIMITS } from "../../../core/limits";
import { tooLarge } from "../decode";
import { type Drawing, drawingOf, type Page, type PlaceOf, refuse } from "./drawing";
import { rowOfText } from "./rows";
import { asJavaScript, PAIR_UP, parseLiteral, placeAt, STRING } from "./source-code";
import { rowOfValues } from "./values";

const WHAT_ROWS_ARE = "A maze is an array of rows, each a string or an array of values";
const ROW_KEYS = ["rows", "grid", "maze", "map", "matrix", "tiles", "layout", "board", "data"];

/** Space, and perhaps a comment or two. */
const GAP = String.raw`\s*(?:(?:(?://|# ).{0,200}\r?\n|/\*[^*]{0,200}\*/)\s*){0,3}`;
/** A row begins with a bracket and a value, or is a string that is not a key. */
const ROW = String.raw`[[{(]\s*[-\w"']|(?:${STRING})(?!\s*:)`;
const OPENING = new RegExp(String.raw`(?:\{|(?<![\w\])])\[|\[(?=\s*\[))${GAP}(?:${ROW})|\(\s*\(\s*\d`, "g");
/** A whole row, or one that has lost its opening bracket. */
const ANOTHER_ROW = new RegExp(
  String.raw`^${GAP}(?:,${GAP})?(?:${ROW}|(?:\d+|[Tt]rue|[Ff]alse)\s*,|\d[\d .]*\])`,
);
const ANOTHER_MAZE = /[[{]\s*[[{]\s*(\d+\.?[\s,]+){2}/;
const LIST_OF_PAIRS = /^.\s*.\s*-?\d+\s*,\s*-?\d+\s*[\])}]/;
/** Rows that are printed one to a line, with no brackets round them all, are read like any table. */
const PRINTED_ROWS = /^.[^[{\n]*[\]}],?\s*\n\s*[[{]/;

/** Finds JSON, or an array as a programming language writes it. */
export function findArray(text: string): Page | undefined {
  if (![..."[{("].some((bracket) => text.includes(bracket))) return undefined;
  const object = text.includes(":") ? text.search(/^[ \t]*\{\s*"[^"\n]*"\s*:/m) : -1;
  if (object >= 0) return readObject(text, object);
  const from = openingIn(text);
  if (from === undefined || PRINTED_ROWS.test(text.slice(from))) return undefined;

  const { code, placeOf } = asJavaScript(text, from);
  const [end, after] = [from + code.length, text.slice(from + code.length)];
  if (ANOTHER_ROW.test(after))
    refuse(placeAt(text, end - 1), "this closes the array, but more rows follow", PAIR_UP);
  const second = after.search(ANOTHER_MAZE);
  if (second >= 0) refuse(placeAt(text, end + second), "a second maze begins", "Keep one maze to a file");
  const drawing = drawingOfRows(parseLiteral(code, text, from) as unknown[], placeOf);
  return { drawing, notes: `${text.slice(0, from)}\n${after}`.split("\n", LIMITS.inputLines) };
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

function readObject(text: string, from: number): Page {
  const fields = Object(parseLiteral(text.slice(from, text.lastIndexOf("}") + 1), text, from));
  const tables = Object.keys(fields).filter(
    (name) => Array.isArray(fields[name]?.[0]) && fields[name][0].length > 2,
  );
  const key = ROW_KEYS.find((name) => Array.isArray(fields[name])) ?? (tables.length === 1 && tables[0]);
  if (!key) throw new MazeError(`The JSON has no "rows", "grid" or "maze". ${WHAT_ROWS_ARE}.`);
  const placeOf: PlaceOf = (x, y) =>
    asJavaScript(text, text.indexOf("[", text.indexOf(`"${key}"`))).placeOf(x, y);
  return { drawing: drawingOfRows(fields[key], placeOf), notes: [], fields };
}

/** Each row is a string, or an array of values. */
export function drawingOfRows(array: unknown[], placeOf: PlaceOf): Drawing {
  const isTooLong = (side: unknown): boolean => Object(side).length > LIMITS.sideInTiles;
  if (isTooLong(array) || array.some(isTooLong))
    throw tooLarge("The array is too large", LIMITS.sideInTiles, "tiles a side");
  const rows = Array.from(array, (row, y) => {
    const symbols =
      typeof row === "string" ? rowOfText(row) : Array.isArray(row) ? rowOfValues(row) : undefined;
    return symbols ?? refuse(placeOf(0, y), "this is not a row of tiles", WHAT_ROWS_ARE);
  });
  if (rows.every((row) => row.length === 0)) throw new MazeError(`The array is empty. ${WHAT_ROWS_ARE}.`);
  return drawingOf(rows, placeOf, { separated: typeof array[0] !== "string" });
}
