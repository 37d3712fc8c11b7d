// Arrays as programs write them. They are rewritten as JavaScript and parsed, and nothing is ever run.
import type { Expression, Property, SpreadElement } from "acorn";
import { MazeError } from "../../../core/errors";
import { LIMITS } from "../../../core/limits";
import { tooLarge } from "../decode";
import { type Drawing, drawingOf, type Page, type PlaceOf, refuse, rowOfText } from "./drawing";
import { rowOfValues } from "./values";

// eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on use
const acorn = (): typeof import("acorn") => require("acorn");

const WHAT_ROWS_ARE = "A maze is an array of rows, each a string or an array of values";
const PAIR_UP = "Pair up the brackets";
const ROW_KEYS = ["rows", "grid", "maze", "map", "matrix", "tiles", "layout", "board", "data"];

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
/** A `#` is no comment before the end of a row of C, nor before a lone quote, where a row has lost its opening one. */
const COMMENT = String.raw`(?:#(?![^"'\n]*["'}],?\r?\n)|//).*|/\*[^]*?(?:\*/|$)`;
const TOKEN = new RegExp(String.raw`(${STRING})|([[{(])|([\]})])|${COMMENT}|,(?=\s*[\]})])`, "g");
/** Space, and perhaps a comment or two. */
const GAP = String.raw`\s*(?:(?:(?://|# ).{0,200}\r?\n|/\*[^*]{0,200}\*/)\s*){0,3}`;
/** A row begins with a bracket and a value, or is a string that is not a key. */
const ROW = String.raw`[[{(]\s*[-\w"']|(?:${STRING})(?!\s*:)`;
const OPENING = new RegExp(String.raw`(?:\{|(?<![\w\])])\[|\[(?=\s*\[))${GAP}(?:${ROW})|\(\s*\(\s*\d`, "g");
/** A whole row, or one that has lost its opening bracket. */
const ANOTHER_ROW = new RegExp(
  String.raw`^${GAP}(?:,${GAP})?(?:${ROW}|(?:\d+|[Tt]rue|[Ff]alse)\s*,|\d[\d .]*\])`,
);
const ANOTHER_MAZE = /[[{]\s*[[{](\s*\d+\s*,){2}/;
const LIST_OF_PAIRS = /^.\s*.\s*-?\d+\s*,\s*-?\d+\s*[\])}]/;
/** Rows that are printed one to a line, with no brackets round them all, are read like any table. */
const PRINTED_ROWS = /^.[^[{\n]*[\]}],?\s*\n\s*[[{]/;

/** Finds JSON, or an array as a programming language writes it. */
export function findArray(text: string): Page | undefined {
  if (![..."[{("].some((bracket) => text.includes(bracket))) return undefined;
  const object = text.includes(":") ? text.search(/^[ \t]*\{\s*"[^"\n]*"\s*:/m) : -1;
  if (object >= 0) return readObject(text, object);
  // A program may list pairs, such as its four directions, before its maze.
  const isMaze = ({ index }: RegExpExecArray): boolean => !LIST_OF_PAIRS.test(text.slice(index, index + 60));
  let from: number | undefined;
  for (const opening of text.matchAll(OPENING)) {
    if (from === undefined || isMaze(opening)) from = opening.index;
    if (isMaze(opening)) break;
  }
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

function placeAt(text: string, offset: number): string {
  const lines = text.slice(0, offset).split("\n");
  return `Line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
}

/** Rewrites the Python, NumPy or C array that opens at `from`, and keeps every character in its place. */
function asJavaScript(text: string, from: number): { code: string; placeOf: PlaceOf } {
  const source = text.slice(from);
  const lacksCommas = !/^[^\])}]*,/.test(source);
  const [awaited, rowStarts]: [string[], number[]] = [[], []];
  const placeOf: PlaceOf = (x, y) => `${placeAt(text, rowStarts[y] ?? from)}, value ${x + 1}`;
  let [code, count] = ["", 0];
  for (const { 0: token, 1: string, 2: opens, 3: closes, index } of source.matchAll(TOKEN)) {
    let values = source.slice(code.length, index);
    if (/True|False/.test(values)) values = values.toLowerCase();
    if (lacksCommas)
      values = withCommas(values, /[\]"']/.test(source[code.length - 1]), Boolean(string ?? opens));
    code +=
      values +
      (opens ? "[" : closes ? "]" : (string?.replace(/^'([^"\\]*)'$/, '"$1"') ?? " ".repeat(token.length)));
    if (awaited.length === 1 && (string ?? opens)) rowStarts.push(from + index);
    if (opens) awaited.push("]})"["[{(".indexOf(opens)]);
    if (closes && closes !== awaited.pop())
      refuse(placeAt(text, from + index), "this closes another kind of bracket", PAIR_UP);
    if (awaited.length === 0) return { code, placeOf };
    checkCount(++count);
  }
  return refuse(placeAt(text, from), "this bracket is never closed", PAIR_UP);
}

/** NumPy prints only spaces between values. This turns the first space after each into a comma. */
function withCommas(values: string, followsValue: boolean, precedesValue: boolean): string {
  const [space, comma] = Buffer.from(" ,");
  const bytes = Buffer.from(values);
  const end = precedesValue ? bytes.length : Buffer.byteLength(values.trimEnd());
  for (let at = 0; at < end; at++) {
    if (bytes[at] <= space && followsValue) bytes[at] = comma;
    followsValue = bytes[at] > space && bytes[at] !== comma;
  }
  return bytes.toString();
}

/** JSON.parse is far quicker than Acorn, which takes over for the rest of JavaScript and to find mistakes. */
function parseLiteral(code: string, text: string, from: number): unknown {
  let count = 0;
  for (const sign of code.length > LIMITS.jsonValues ? ",[{" : "") {
    for (let at = code.indexOf(sign); at >= 0; at = code.indexOf(sign, at + 1)) checkCount(++count);
  }
  // Any other code, such as WALL or -1, becomes a Symbol, which can be a tile but not a row.
  const valueOf = (node: Expression | SpreadElement | null): unknown => {
    if (node?.type === "ArrayExpression") return node.elements.map(valueOf);
    if (node?.type === "ObjectExpression") return Object.fromEntries(node.properties.flatMap(entriesOf));
    return node?.type === "Literal" ? node.value : node && Symbol(code.slice(node.start, node.end));
  };
  const entriesOf = (field: Property | SpreadElement): [unknown, unknown][] =>
    field.type === "Property" ? [[valueOf(field.key), valueOf(field.value)]] : [];
  try {
    return JSON.parse(code);
  } catch {
    try {
      const tree = acorn().parseExpressionAt(code, 0, { ecmaVersion: 2022 });
      if (/^(Array|Object)Expression$/.test(tree.type) && tree.end === code.length) return valueOf(tree);
    } catch (error) {
      from += (error as { pos?: number }).pos ?? 0;
    }
    return refuse(
      placeAt(text, from),
      "this is not a valid array, nor valid JSON",
      "Check its commas, quotes and brackets",
    );
  }
}

function checkCount(count: number): void {
  if (count > LIMITS.jsonValues)
    throw tooLarge("The array or JSON is too large", LIMITS.jsonValues, "values");
}
