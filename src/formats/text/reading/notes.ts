import { MazeError, option } from "../../../core/errors";
import { isFloor, type Point } from "../../../core/grid";
import type { Ends } from "../../../core/maze";
import type { Reading } from "../../types";
import { isNumbers, numbersIn, SIZE_AND_LEGEND } from "./captions";
import type { Drawing } from "./drawing";
import { spelled } from "./values";

/** What a file says about its drawing. */
export interface Statement {
  readonly symbols: Record<Meaning, string[]>;
  readonly ends: StatedEnds;
}

/** Ends that a file gives as numbers, in one version with the column first and one with the row first. */
interface StatedEnds {
  readonly versions: readonly Ends[];
  /** Whether the file shows which it means, should both be on the floor. */
  readonly prefersFirst?: boolean;
}

type Meaning = "wall" | "floor" | "start" | "goal";

const WORDS: Record<Meaning, string> = {
  wall: "wall|obstacle|blocked",
  floor: "floor|open|free|empty|path|passage|route|explored",
  start: "start|entrance|entry",
  goal: "end|exit|goal|finish|dest|destination|start and exit",
};

export function statementOf(
  drawing: Drawing,
  notes: readonly string[],
  fields?: Record<string, unknown>,
): Statement {
  const text = notes.filter((note) => note.length < 500).join("\n");
  const named = (meaning: Meaning): string[] => (text ? symbolsNamed(text, WORDS[meaning]) : []);
  const [, wall, floor, route, start, goal] = SIZE_AND_LEGEND.exec(notes[0] ?? "") ?? [];
  // A list of rows, columns and values, such as of bonuses, names places on the floor.
  const listed = notes
    .filter(isNumbers)
    .map(numbersIn)
    .filter((numbers) => numbers.length === 3);
  const bonuses = listed
    .map(([y, x]) => drawing.rows[y]?.[x])
    .filter((symbol) => drawing.census.get(symbol) === listed.length);
  const drawn = (...lists: string[][]): string[] =>
    [...new Set(lists.flat())].filter((symbol) => drawing.census.has(symbol));
  const symbols = {
    wall: drawn(named("wall"), [wall]),
    floor: drawn(named("floor"), [floor, route], bonuses),
    start: drawn(named("start"), [start]),
    goal: drawn(named("goal"), [goal]),
  };
  return {
    symbols,
    ends: fields ? endsInFields(fields) : (endsInHeader(drawing, notes) ?? endsInNotes(text)),
  };
}

/** Finds notes such as `1 is wall`, `S: start`, `wall = X` and, in a list, `, 0 floor`. */
function symbolsNamed(text: string, words: string): string[] {
  const symbol = String.raw`(?:["'\x60]?(-?\d+|true|false|\S)["'\x60]?)`;
  const before = String.raw`(?:(?<=^|[\s(])${symbol}(?: (?:is|are|means|represents) | ?[=:] ?| - )(?:an? |the )?|, (\d) )(?:${words})s?\b(?! ?[=:])`;
  const after = String.raw`\b(?:${words})s? ?[=:] ?${symbol}(?![\w(]|,? ?\d)`;
  const matches = text.matchAll(new RegExp(`${before}|${after}`, "gimu"));
  return Array.from(matches, (match) => spelled(match[1] ?? match[2] ?? match[3]));
}

function inEitherOrder(from?: Point, to?: Point): Ends[] {
  return [
    { from, to },
    { from: from && [from[1], from[0]], to: to && [to[1], to[0]] },
  ];
}

/** Six numbers round a drawing are its size, its start and its goal. The size may be last, and shows the order. */
function endsInHeader({ width, rows }: Drawing, notes: readonly string[]): StatedEnds | undefined {
  const numbers = notes.filter(isNumbers).flatMap(numbersIn);
  const pairs = [0, 2, 4].map((at): Point => [numbers[at], numbers[at + 1]]);
  const size = [0, 2].find((at) =>
    [`${width},${rows.length}`, `${rows.length},${width}`].includes(String(pairs[at])),
  );
  if (numbers.length !== 6 || size === undefined) return undefined;
  const versions = inEitherOrder(...pairs.toSpliced(size, 1));
  return {
    versions: pairs[size][0] === width ? versions : versions.reverse(),
    prefersFirst: width !== rows.length,
  };
}

/** Finds lines such as `Exit: 5 3`, `start = (1, 1)` and `int[] end = {4, 4};`. */
function endsInNotes(text: string): StatedEnds {
  const [from, to] = [WORDS.start, WORDS.goal].map((words): Point | undefined => {
    const line = String.raw`^[ \t]*(?:[\w[\]]+ )?(?:${words})[ :=]{1,3}[([{]?(\d+)[ ,]{1,3}(\d+)[)\]}]?;?\s*$`;
    const pair = text && new RegExp(line, "im").exec(text);
    return pair ? [Number(pair[1]), Number(pair[2])] : undefined;
  });
  return { versions: inEitherOrder(from, to) };
}

/** Our own JSON has `start` and `goal` as x,y, so that is preferred for those names. */
function endsInFields(fields: Record<string, unknown>): StatedEnds {
  const given = [fields.start, fields.goal ?? fields.end ?? fields.exit ?? fields.finish];
  const [from, to] = given.map((value): Point | undefined => {
    const { x, y, col, row, 0: first, 1: second } = Object(value);
    const point = [x ?? col ?? first, y ?? row ?? second] as const;
    return point.every(Number.isInteger) ? point : undefined;
  });
  return {
    versions: given.some(Array.isArray) ? inEitherOrder(from, to) : [{ from, to }],
    prefersFirst: "goal" in fields,
  };
}

/** Adds the stated ends that neither the marks nor the user's own replace, in the order that puts them on the floor. */
export function withStatedEnds(
  reading: Reading,
  { versions, prefersFirst }: StatedEnds,
  given: Ends,
): Reading {
  const { grid, starts, goals } = reading;
  const pairs = versions.map(({ from, to }) => [
    starts[0] || given.from ? undefined : from,
    goals[0] || given.to ? undefined : to,
  ]);
  const [fitting, other = fitting] = pairs.filter((pair) =>
    pair.every((end) => !end || isFloor(grid, ...end)),
  );
  if (fitting && (prefersFirst || String(fitting) === String(other))) {
    return {
      ...reading,
      starts: fitting[0] ? [fitting[0]] : starts,
      goals: fitting[1] ? [fitting[1]] : goals,
    };
  }
  const fault = fitting ? "with either the row or the column first" : "not all on the floor";
  throw new MazeError(
    `The file puts its ends at ${pairs[0].filter(Boolean).join(" and ")}, ${fault}. ` +
      `Give ${option("from")} and ${option("to")} instead, each as column,row.`,
  );
}
