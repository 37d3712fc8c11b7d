// Arrays as programs write them. They are rewritten as JavaScript and parsed, and nothing is ever run.
import type { Expression, SpreadElement } from "acorn";
import { LIMITS } from "../../../core/limits";
import { tooLarge } from "../decode";
import { type PlaceOf, refuse } from "./drawing";

// eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on use
const acorn = (): typeof import("acorn") => require("acorn");

export const PAIR_UP = "Pair up the brackets";
export const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
/** A `#` is no comment before the end of a row of C, nor before a lone quote, where a row has lost its opening one. */
const COMMENT = String.raw`(?:#(?![^"'\n]*["'}],?\r?\n)|//).*|/\*[^]*?(?:\*/|$)`;
const TOKEN = new RegExp(String.raw`(${STRING})|([[{(])|([\]})])|${COMMENT}|,(?=\s*[\]})])`, "g");

export function placeAt(text: string, offset: number): string {
  const lines = text.slice(0, offset).split("\n");
  return `Line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
}

/** Rewrites the Python, NumPy or C array that opens at `from`, and keeps every character in its place. */
export function asJavaScript(text: string, from: number): { code: string; placeOf: PlaceOf } {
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
    // Comments and trailing commas become spaces.
    const quoted = string?.replace(/^'([^"\\]*)'$/, '"$1"');
    code += values + (opens ? "[" : closes ? "]" : (quoted ?? " ".repeat(token.length)));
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
export function parseLiteral(code: string, text: string, from: number): unknown {
  if (code.length > LIMITS.jsonValues)
    checkCount(countOf(",", code) + countOf("[", code) + countOf("{", code));
  try {
    return JSON.parse(code);
  } catch {
    return valueOf(treeOf(code, text, from), code);
  }
}

function treeOf(code: string, text: string, from: number): Expression {
  let offset = 0;
  try {
    const tree = acorn().parseExpressionAt(code, 0, { ecmaVersion: 2022 });
    if (/^(Array|Object)Expression$/.test(tree.type) && tree.end === code.length) return tree;
  } catch (error) {
    offset = (error as { pos?: number }).pos ?? 0;
  }
  const advice = "Check its commas, quotes and brackets";
  return refuse(placeAt(text, from + offset), "this is not a valid array, nor valid JSON", advice);
}

/** Any code but a literal, such as WALL or -1, becomes a Symbol, which can be a tile but not a row. */
function valueOf(node: Expression | SpreadElement | null, code: string): unknown {
  if (node?.type === "ArrayExpression") return node.elements.map((element) => valueOf(element, code));
  if (node?.type === "ObjectExpression") {
    const fields = node.properties.filter((field) => field.type === "Property");
    return Object.fromEntries(fields.map(({ key, value }) => [valueOf(key, code), valueOf(value, code)]));
  }
  return node?.type === "Literal" ? node.value : node && Symbol(code.slice(node.start, node.end));
}

function countOf(sign: string, code: string): number {
  let count = 0;
  for (let at = code.indexOf(sign); at >= 0 && count <= LIMITS.jsonValues; at = code.indexOf(sign, at + 1))
    count++;
  return count;
}

function checkCount(count: number): void {
  if (count > LIMITS.jsonValues)
    throw tooLarge("The array or JSON is too large", LIMITS.jsonValues, "values");
}
