import { MazeError } from "../core/errors";
import type { Point } from "../core/grid";
import { LIMITS } from "../core/limits";
import { checkSize } from "./input";
import type { Input } from "./types";
import { type Line, linesOf, quoted, textOf } from "./text/decode";

/** One query of a Moving AI scenario file. */
export interface Scenario {
  /** Where it stands in the file, from 1. */
  readonly line: number;
  /** The file name and size of the map that it was made for. */
  readonly map: string;
  readonly width: number;
  readonly height: number;
  readonly from: Point;
  readonly to: Point;
  /** The published cost, and how far the exact one may be from it. Between different tiles, 0 means no route. */
  readonly cost: number;
  readonly tolerance: number;
}

const FIELDS = "bucket, map, width, height, start x, start y, goal x, goal y and cost";

/** Publishers added up a rounded √2. In single precision, the coarsest, it is this far off for each unit of cost. */
const ROUNDED_ROOT_ERROR = 2e-8;

export function parseScenarios(input: Input): Scenario[] {
  checkSize(input);
  // Blank lines and comments are dropped, and the scenarios begin after any heading, at the first line of numbers.
  const lines = linesOf(textOf(input), LIMITS.scenarioLines).filter(({ text }) => /^[^#\w]*\w/.test(text));
  const first = lines.findIndex(({ text }) => fieldsOf(text).filter((value) => /^\d/.test(value)).length > 4);
  if (first < 0) throw new MazeError(`The file has no scenarios. Each is a line of ${FIELDS}.`);
  const queries = lines.slice(first).map(queryIn);
  const lastPlaceOf = precisionOf(queries.map(({ numbers }) => numbers[6]));
  return queries.map(({ map, numbers }, at) => {
    const [width, height, fromX, fromY, toX, toY, cost] = numbers.map(Number);
    const tolerance = lastPlaceOf(cost) / 2 + cost * ROUNDED_ROOT_ERROR;
    const line = lines[first + at].number;
    return { line, map, width, height, from: [fromX, fromY], to: [toX, toY], cost, tolerance };
  });
}

function fieldsOf(text: string): string[] {
  // Where something else separates the fields, a comma is a decimal point.
  const withPoints = /\d"?[\s;]+"?\d/.test(text) ? text.replace(/(\d),(\d)/g, "$1.$2") : text;
  return withPoints.split(/[\s,;"]+/).filter(Boolean);
}

/** The numbers are counted from the end of the line, since the name of the map may have spaces in it. */
function queryIn({ text, number }: Line): { map: string; numbers: string[] } {
  const fields = fieldsOf(text);
  const numbers = fields.slice(-7);
  const valid = numbers.every((value, at) => (at < 6 ? /^\d+$/ : /^\d+(\.\d+)?$/).test(value));
  if (valid && fields.length >= 9)
    return {
      map: fields
        .slice(1, -7)
        .join(" ")
        .replace(/.*[/\\]/, ""),
      numbers,
    };
  throw new MazeError(`Line ${number} is not a scenario: ${quoted(text)}.\nIt should hold ${FIELDS}.`);
}

/**
 * The value of a cost's last digit. A file prints either so many decimals or so many significant
 * digits, and may drop the zeros at the end: "7" beside "6.24264" means 7.00000.
 */
function precisionOf(costs: string[]): (cost: number) => number {
  const wholeDigits = (cost: number): number => String(Math.floor(cost)).length;
  let decimals = 2;
  let significant = 6;
  for (const cost of costs) {
    const places = cost.split(".")[1]?.length ?? 0;
    decimals = Math.max(decimals, places);
    significant = Math.max(significant, wholeDigits(Number(cost)) + places);
  }
  // Whichever way the file was printed, the coarser of the two readings is the right one.
  const anyDecimals = costs.some((cost) => cost.includes("."));
  const byDigits = (cost: number): number => significant - wholeDigits(cost);
  return (cost) => 10 ** -(anyDecimals ? Math.min(decimals, byDigits(cost)) : byDigits(cost));
}
