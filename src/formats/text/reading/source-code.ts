// Arrays as programs write them. They are rewritten as JavaScript and parsed, and nothing is ever run.
import type { Expression, SpreadElement } from "acorn";
import { LIMITS } from "../../../core/limits";
import { tooLarge } from "../decode";
import { refuse } from "./drawing";

// eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on use
const acorn = (): typeof import("acorn") => require("acorn");

/** Says where an offset into some code is in the file. */
export type PlaceAt = (offset: number) => string;
type Node = Expression | SpreadElement | null | undefined;

export const PAIR_UP = "Pair up the brackets";
const [SPACE, COMMA] = Buffer.from(" ,");
export const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
/** A `#` is no comment before a row of C, nor before a lone closing quote, where a row has lost its opening one. */
const COMMENT = String.raw`(?:#(?!\{|[^"'\n]*["'],?\r?\n)|//).*|/\*[^]*?(?:\*/|$)`;
const TOKEN = new RegExp(String.raw`${STRING}|([[{(])|([\]})])|(${COMMENT}|,(?=\s*[\]})]))`, "g");

/** Rewrites the Python, NumPy or C array that opens `text`, and keeps every character in its place. */
export function asJavaScript(text: string, placeAt: PlaceAt): string {
  const lacksCommas = !/^[^\])}]*,/.test(text);
  const awaited: string[] = [];
  let [code, count] = ["", 0];
  for (const { 0: token, 1: opens, 2: closes, 3: ignored, index } of text.matchAll(TOKEN)) {
    let values = text.slice(code.length, index);
    if (/True|False/.test(values)) values = values.toLowerCase();
    if (lacksCommas) values = withCommas(values, /[\]"']/.test(text[code.length - 1]), !closes && !ignored);
    const string = /^'[^"\\]*'$/.test(token) ? `"${token.slice(1, -1)}"` : token;
    code += values + (opens ? "[" : closes ? "]" : ignored ? " ".repeat(token.length) : string);
    if (opens) awaited.push("]})"["[{(".indexOf(opens)]);
    if (closes && closes !== awaited.pop())
      refuse(placeAt(index), "this closes another kind of bracket", PAIR_UP);
    if (awaited.length === 0) return code;
    checkCount(++count);
  }
  return refuse(placeAt(0), "this bracket is never closed", PAIR_UP);
}

/** NumPy prints only spaces between values. This turns the first space after each into a comma. */
function withCommas(values: string, followsValue: boolean, precedesValue: boolean): string {
  const bytes = Buffer.from(values);
  const end = precedesValue ? bytes.length : Buffer.byteLength(values.trimEnd());
  for (let at = 0; at < end; at++) {
    const byte = bytes[at];
    if (byte <= SPACE && followsValue) bytes[at] = COMMA;
    followsValue = byte > SPACE && byte !== COMMA;
  }
  return bytes.toString();
}

/** JSON.parse is far quicker than Acorn, which takes over for the rest of JavaScript and for mistakes. */
export function parseLiteral(code: string, placeAt: PlaceAt): unknown {
  try {
    return JSON.parse(code);
  } catch {
    const tree = treeOf(code, placeAt);
    const isArray = tree.type === "ArrayExpression" && tree.end === code.length;
    return isArray ? valueOf(tree, code) : refuseSyntax(placeAt(0));
  }
}

/** Says where a value of the array that opens `code` is. Only a message needs that, so it parses again. */
export function placeOfValue(code: string, placeAt: PlaceAt, x: number, y: number): string {
  const element = (node: Node, at: number): Node =>
    (node?.type === "ArrayExpression" && node.elements[at]) || node;
  return placeAt(element(element(treeOf(code, placeAt), y), x)!.start);
}

function treeOf(code: string, placeAt: PlaceAt): Expression {
  checkValues(code);
  try {
    return acorn().parseExpressionAt(code, 0, { ecmaVersion: 2022 });
  } catch (error) {
    return refuseSyntax(placeAt((error as { pos?: number }).pos ?? 0));
  }
}

function refuseSyntax(place: string): never {
  return refuse(place, "this is not a valid array, nor valid JSON", "Check its commas, quotes and brackets");
}

/** Any other code, such as WALL or -1, becomes a Symbol, which can be a tile but not a row. */
function valueOf(node: Node, code: string): unknown {
  if (node?.type === "ArrayExpression") return node.elements.map((element) => valueOf(element, code));
  return node?.type === "Literal" ? node.value : node && Symbol(code.slice(node.start, node.end));
}

export function checkValues(code: string): void {
  let count = 0;
  for (const sign of ",[{") {
    for (let at = code.indexOf(sign); at >= 0; at = code.indexOf(sign, at + 1)) checkCount(++count);
  }
}

function checkCount(count: number): void {
  if (count > LIMITS.jsonValues)
    throw tooLarge("The array or JSON is too large", LIMITS.jsonValues, "values");
}
