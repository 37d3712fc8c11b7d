import type { Expression, SpreadElement } from "acorn";
import { MazeError } from "../../../core/errors";
import { LIMITS } from "../../../core/limits";
import { tooLarge } from "../decode";
import { type Drawing, drawingOf, refuse, type Row, rowOfText } from "./drawing";
import { rowOfValues } from "./values";

// eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on use
const acorn = (): typeof import("acorn") => require("acorn");

/** An array in a file, with the text round it, or with the other fields of its JSON object. */
export interface FoundArray {
  readonly drawing: Drawing;
  readonly notes: string[];
  readonly fields?: Record<string, unknown>;
}

type Place = (offset: number) => string;

const WHAT_ROWS_ARE = "A maze is an array of rows, each a string or an array of values";
const ROW_KEYS = ["rows", "grid", "maze", "map", "matrix", "tiles", "layout", "board", "data"];
/** Space, and perhaps a comment or two. */
const GAP = String.raw`\s*(?:(?://|# |/\*).{0,200}\s+){0,3}`;
const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
/** Two brackets and a value, or one bracket and a string. */
const OPENING = new RegExp(
  String.raw`[[{]${GAP}[[{(]\s*[-\w"']|\(\s*\(\s*\d|(?:\{|(?<![\w\])])\[)${GAP}(?:${STRING})(?!\s*:)`,
  "g",
);
const ANOTHER_ROW = new RegExp(String.raw`^${GAP},?${GAP}(?:[[{(]\s*[-\w"']|\d+\s*,|(?:${STRING})(?!\s*:))`);

/** A `#` before a lone closing quote is a row that lost its opening quote, and no comment. */
const COMMENT = String.raw`(?:#(?![^"'\n]*["'],?\r?\n)|//).*|/\*[^]*?(?:\*/|$)`;
const TOKEN = new RegExp(String.raw`${STRING}|([[{(])|([\]})])|(${COMMENT}|,(?=\s*[\]})]))`, "g");

/** Finds JSON, or an array as a programming language writes it. */
export function findArray(text: string): FoundArray | undefined {
  if (![..."[{("].some((bracket) => text.includes(bracket))) return undefined;
  const placeAt: Place = (offset) => {
    const lines = text.slice(0, offset).split("\n");
    return `Line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
  };
  const object = text.search(/^[ \t]*\{\s*"[^"\n]*"\s*:/m);
  if (object >= 0)
    return readObject(text.slice(object, text.lastIndexOf("}") + 1), (at) => placeAt(object + at));

  const from = openingIn(text);
  // Rows that are printed one to a line, with no brackets round them all, are read like any table.
  if (from === undefined || /^.[^[{\n]*[\]}],?\s*\n\s*[[{]/.test(text.slice(from))) return undefined;
  const code =
    asJavaScript(text.slice(from)) ?? refuse(placeAt(from), "this bracket is never closed", "Close it");
  const after = text.slice(from + code.length);
  if (ANOTHER_ROW.test(after)) {
    refuse(
      placeAt(from + code.length - 1),
      "this closes the array, but more rows follow",
      "Pair up its brackets",
    );
  }
  const second = after.search(/[[{]\s*[[{](\s*\d+\s*,){2}/);
  if (second >= 0)
    refuse(placeAt(from + code.length + second), "a second array begins here", "Keep one maze to a file");
  const place: Place = (at) => placeAt(from + at);
  const drawing = drawingOfRows(
    parseJson(code) ?? valueOf(parseCode(code, place), code),
    placesIn(code, place),
  );
  return { drawing, notes: `${text.slice(0, from)}\n${after}`.split("\n", LIMITS.inputLines) };
}

/** A program may list pairs, such as its four directions, before its maze. */
function openingIn(text: string): number | undefined {
  let firstList;
  for (const { index } of text.matchAll(OPENING)) {
    if (!/^.\s*.\s*-?\d+\s*,\s*-?\d+\s*[\])}]/.test(text.slice(index, index + 60))) return index;
    firstList ??= index;
  }
  return firstList;
}

/** Rewrites the Python, NumPy or C array that opens `text`. Every character keeps its place, for messages. */
function asJavaScript(text: string): string | undefined {
  const lacksCommas = !/^[^\])}]*,/.test(text);
  let [code, depth, count] = ["", 0, 0];
  for (const { 0: token, 1: opens, 2: closes, 3: ignored, index } of text.matchAll(TOKEN)) {
    let values = text.slice(code.length, index).replaceAll("True", "true").replaceAll("False", "false");
    if (lacksCommas) values = values.replace(/(?<=\S)\s(?=\s*\S)/g, ",");
    // NumPy has only a space between two rows or two strings.
    if (lacksCommas && depth > 0 && !closes && /[\]"']/.test(text[code.length - 1]))
      values = values.replace(/^\s(?=\s*$)/, ",");
    const plain = /^'[^"\\]*'$/.test(token) ? `"${token.slice(1, -1)}"` : token;
    code += values + (opens ? "[" : closes ? "]" : ignored ? " ".repeat(token.length) : plain);
    if (opens) depth++;
    if (closes && --depth === 0) return code;
    checkCount(++count);
  }
  return undefined;
}

function readObject(json: string, placeAt: Place): FoundArray {
  checkValues(json);
  const fields = (parseJson(json) ?? valueOf(parseCode(json, placeAt), json)) as Record<string, unknown>;
  const key = ROW_KEYS.find((name) => Array.isArray(fields[name]));
  if (!key) throw new MazeError(`The JSON has no "rows", "grid" or "maze". ${WHAT_ROWS_ARE}.`);
  return { drawing: drawingOfRows(fields[key], placesIn(json, placeAt, key)), notes: [], fields };
}

/** JSON.parse is far quicker than Acorn, which takes over for the rest of JavaScript and for mistakes. */
function parseJson(code: string): unknown {
  try {
    return JSON.parse(code);
  } catch {
    return undefined;
  }
}

function parseCode(code: string, placeAt: Place): Expression {
  checkValues(code);
  const fail = (at: number): never =>
    refuse(placeAt(at), "the array is not valid here", "Check its commas, quotes and brackets");
  let expression;
  try {
    expression = acorn().parseExpressionAt(code, 0, { ecmaVersion: 2022 });
  } catch (error) {
    return fail((error as { pos?: number }).pos ?? 0);
  }
  return /^(Array|Object)/.test(expression.type) && expression.end === code.length
    ? expression
    : fail(expression.end);
}

type Node = Expression | SpreadElement | null | undefined;

/** Nothing is ever run. Any other code, such as WALL or -1, becomes a symbol that can be a tile but not a row. */
function valueOf(node: Node, code: string): unknown {
  if (node?.type === "ArrayExpression") return node.elements.map((element) => valueOf(element, code));
  if (node?.type === "Literal") return node.value;
  if (node?.type !== "ObjectExpression") return node && Symbol(code.slice(node.start, node.end));
  return Object.fromEntries(fieldsOf(node).map(([name, value]) => [name, valueOf(value, code)]));
}

function fieldsOf(node: Node): [string, Node][] {
  const properties = node?.type === "ObjectExpression" ? node.properties : [];
  return properties.flatMap((field) =>
    field.type === "Property" && field.key.type === "Literal" ? [[String(field.key.value), field.value]] : [],
  );
}

/** Only a message needs the place of a value, so the code is parsed for it then. */
function placesIn(code: string, placeAt: Place, key?: string): Drawing["placeOf"] | undefined {
  const element = (node: Node, at: number): Node =>
    (node?.type === "ArrayExpression" && node.elements[at]) || node;
  if (code.length > LIMITS.jsonValues) return undefined;
  return (x, y) => {
    const root = parseCode(code, placeAt);
    return placeAt(element(element(key ? new Map(fieldsOf(root)).get(key) : root, y), x)!.start);
  };
}

function checkValues(code: string): void {
  let count = 0;
  for (const sign of ",[{") {
    for (let at = code.indexOf(sign); at >= 0; at = code.indexOf(sign, at + 1)) checkCount(++count);
  }
}

function checkCount(count: number): void {
  if (count > LIMITS.jsonValues)
    throw tooLarge("The array or JSON is too large", LIMITS.jsonValues, "values");
}

/** Each row is a string, or an array of values. */
export function drawingOfRows(
  array: unknown,
  placeOf: Drawing["placeOf"] = (x, y) => `Row ${y + 1}, value ${x + 1}`,
): Drawing {
  const given = checkSide(array as unknown[]);
  const rows = Array.from(given, (row, y): Row => {
    if (typeof row === "string") return rowOfText(checkSide(row));
    return (
      (Array.isArray(row) && rowOfValues(checkSide(row))) ||
      refuse(placeOf(0, y), "this is not a row of tiles", WHAT_ROWS_ARE)
    );
  });
  if (rows.every((row) => row.length === 0)) throw new MazeError(`The array is empty. ${WHAT_ROWS_ARE}.`);
  return drawingOf(rows, { separated: typeof given[0] !== "string", placeOf });
}

function checkSide<Side extends { length: number }>(side: Side): Side {
  if (side.length <= LIMITS.sideInTiles) return side;
  throw tooLarge("The array is too large", LIMITS.sideInTiles, "tiles a side");
}
