import { MazeError, option } from "../../../core/errors";
import { isFloor, type Point } from "../../../core/grid";
import type { Ends } from "../../../core/maze";
import { pointOnFloor } from "../../../core/point";
import type { Reading } from "../../types";
import { isFewNumbers, numbersIn, SIZE_AND_LEGEND } from "./headers";
import type { Drawing, Found } from "./drawing";
import { spelled } from "./values";

/** What a file says about its drawing. */
export interface Statement {
  readonly walls: string[];
  readonly floors: string[];
  readonly starts: string[];
  readonly goals: string[];
  readonly ends: StatedEnds;
}

/** Ends that a file gives as numbers, in one version with the column first and one with the row first. */
interface StatedEnds {
  readonly versions: Ends[];
  /** Whether the file shows which it means, should both be on the floor. */
  readonly prefersFirst?: boolean;
}

const WALL_WORDS = "wall|obstacle|blocked";
const FLOOR_WORDS = "floor|open|free|empty|path|passage|route|explored";
const START_WORDS = "start|entrance|entry";
const GOAL_WORDS = "end|exit|goal|finish|dest|destination";

/** Gathers what the file says. The ends that the user has `given` replace those that it states. */
export function statementOf({ drawing, notes, fields }: Found, given: Ends): Statement {
  const text = notes.filter((note) => note.length < 500 && /\w/.test(note)).join("\n");
  const [, wall, floor, route, start, goal] = SIZE_AND_LEGEND.exec(notes[0] ?? "") ?? [];
  // Each line of a list, such as of bonuses, has the row, the column and the value of a place on the floor.
  const list = notes
    .filter(isFewNumbers)
    .map(numbersIn)
    .filter(({ length }) => length === 3);
  const listed = list
    .map(([y, x]) => drawing.rows[y]?.[x])
    .filter((item) => drawing.census.get(item) === list.length);
  const ends = fields ? endsInFields(fields) : (endsInHeader(drawing, notes) ?? endsInNotes(text));
  const versions = ends.versions.map(({ from, to }) => ({ from: given.from ?? from, to: given.to ?? to }));
  return {
    walls: [wall, ...symbolsCalled(WALL_WORDS, text)],
    floors: [floor, route, ...listed, ...symbolsCalled(FLOOR_WORDS, text)],
    starts: [start, ...symbolsCalled(START_WORDS, text)],
    goals: [goal, ...symbolsCalled(GOAL_WORDS, text)],
    ends: { ...ends, versions },
  };
}

/** Finds notes such as `1 is wall`, `S: start`, `wall = X` and, in a list, `, 0 floor`. */
function symbolsCalled(words: string, text: string): string[] {
  if (!text) return [];
  const symbol = String.raw`["']?(-?\d+|true|false|\S)["']?`;
  const means = String.raw`(?: (?:is|are|means|represents|-) | ?[=:] ?)(?:an? |the )?`;
  const symbolFirst = String.raw`(?:(?<=^|[\s(])${symbol}${means}|, (\d) )(?:${words})s?\b(?! ?[=:])`;
  const wordFirst = String.raw`\b(?:${words})s? ?[=:] ?${symbol}(?![\w(]|,? ?\d)`;
  const matches = text.matchAll(new RegExp(`${symbolFirst}|${wordFirst}`, "gimu"));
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
  const numbers = notes.filter(isFewNumbers).flatMap(numbersIn);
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
  const [from, to] = [START_WORDS, GOAL_WORDS].map((words): Point | undefined => {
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
export function withStatedEnds(reading: Reading, stated: StatedEnds, given: Ends): Reading {
  const { grid, starts, goals } = reading;
  const pairs = stated.versions.map(({ from, to }) => [
    starts[0] || given.from ? undefined : from,
    goals[0] || given.to ? undefined : to,
  ]);
  const isOpen = (end?: Point): boolean => !end || isFloor(grid, ...end);
  const [fitting, other = fitting] = pairs.filter((pair) => pair.every(isOpen));
  if (fitting && (stated.prefersFirst || String(fitting) === String(other))) {
    const [start, goal] = fitting;
    return { ...reading, starts: start ? [start] : starts, goals: goal ? [goal] : goals };
  }
  const fault = fitting ? "with either the row or the column first" : "not all on the floor";
  throw new MazeError(
    `The file puts its ends at ${pairs[0].filter(Boolean).join(" and ")}, ${fault}. ` +
      `Give ${option("from")} and ${option("to")} instead, each as column,row.`,
  );
}

/** Adds the further exits that a JSON object lists as x,y, unless the drawing marks several of its own. */
export function withOtherGoals(reading: Reading, otherGoals: unknown): Reading {
  const { grid, goals } = reading;
  if (!Array.isArray(otherGoals) || goals.length !== 1) return reading;
  return {
    ...reading,
    goals: [...goals, ...otherGoals.map((goal) => pointOnFloor(grid, goal, "goal", "to"))],
  };
}
