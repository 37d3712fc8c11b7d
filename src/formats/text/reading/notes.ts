import { MazeError, option } from "../../../core/errors";
import { isFloor, type Point } from "../../../core/grid";
import type { Ends } from "../../../core/maze";
import { pointOnFloor } from "../../../core/point";
import type { Reading } from "../../types";
import { spelled } from "./conventions";
import type { Page } from "./drawing";
import { isFewNumbers, numbersIn, SIZE_AND_LEGEND } from "./headers";

/** What a file says about its drawing. */
export interface Statement extends Record<"walls" | "floors" | "starts" | "goals", string[]> {
  /** The ends that it gives as numbers, in each order that column and row may be in. */
  readonly ends: Ends[];
  /** Whether it shows that it means the first of those, should both be on the floor. */
  readonly meansFirst?: boolean;
  readonly otherGoals?: unknown;
  /** Numbers that are more than a size, but are not known to be the ends. */
  readonly unexplained?: string;
}
type StatedEnds = Pick<Statement, "ends" | "meansFirst" | "otherGoals">;

const START_WORDS = "start|entrance|entry|source|src";
const GOAL_WORDS = "goal|end|exit|finish|dest|destination|target";

/** Gathers what the file says. The ends that the user has `given` replace those that it states. */
export function statementOf({ drawing, notes, fields }: Page, given: Ends): Statement {
  const text = notes.filter((note) => note.length < 500 && /\w/.test(note)).join("\n");
  const [, wall, floor, route, start, goal] = SIZE_AND_LEGEND.exec(notes[0] ?? "") ?? [];
  const numbers = notes.filter(isFewNumbers).map(numbersIn);
  // Each line of a list, such as of bonuses, has the row, the column and the value of a place on the floor.
  const list = numbers.filter(({ length }) => length === 3);
  const listed = list
    .map(([y, x]) => drawing.rows[y]?.[x])
    .filter((item) => drawing.census.get(item) === list.length);
  const header = endsInHeader(numbers.flat(), drawing.width, drawing.rows.length);
  const stated = fields ? endsInFields(fields) : (header ?? endsInNotes(text));
  const floors = symbolsCalled("floor|open|free|empty|path|passage|route|explored", text);
  // A program's `end = 0` is a variable, and does not make an exit of all the floor.
  const marksCalled = (words: string): string[] =>
    symbolsCalled(words, text).filter((symbol) => !/^[01]$/.test(symbol) || drawing.census.get(symbol) === 1);
  return {
    walls: [wall, ...symbolsCalled("wall|obstacle|blocked", text)],
    floors: [floor, route, ...listed, ...floors],
    starts: [start, ...marksCalled(START_WORDS)],
    goals: [goal, ...marksCalled(GOAL_WORDS)],
    ...stated,
    unexplained: !header && numbers.flat().length > 3 ? numbers.flat().slice(0, 9).join(" ") : undefined,
    ends: stated.ends.map(({ from, to }) => ({ from: given.from ?? from, to: given.to ?? to })),
  };
}

/** Finds notes such as `1 is wall`, `S: start`, `wall = X` and, in a list, `, 0 floor`. */
function symbolsCalled(words: string, text: string): string[] {
  const symbol = String.raw`["']?(-?\d+|true|false|\S)["']?`;
  const verb = "is|are|for|means?|(?:represent|denote|indicate|mark)s?|-";
  const means = String.raw`(?: (?:${verb}) | ?(?:[-=]>|[=:]) ?)(?:an? |the )?`;
  const symbolFirst = String.raw`(?:(?<=^|[\s(/])${symbol}${means}|, (\d) )(?:${words})s?\b(?! ?[=:])`;
  const wordFirst = String.raw`\b(?:${words})s?(?: ?[=:] ?| (?:is|are) (?![a-z]))${symbol}(?![\w(]|[,-]? ?\d)`;
  const matches = text ? text.matchAll(new RegExp(`${symbolFirst}|${wordFirst}`, "gimu")) : [];
  return Array.from(matches, (match) => spelled(match[1] ?? match[2] ?? match[3]));
}

function inEitherOrder(from?: Point, to?: Point): Ends[] {
  return [
    { from, to },
    { from: from && [from[1], from[0]], to: to && [to[1], to[0]] },
  ];
}

/** Numbers round a drawing are its start and its goal. Its size may be before or after them, and shows their order. */
function endsInHeader(numbers: number[], width: number, height: number): StatedEnds | undefined {
  const pairs = [0, 2, 4].map((at): Point => [numbers[at], numbers[at + 1]]);
  const size = [0, 2].find((at) => [`${width},${height}`, `${height},${width}`].includes(String(pairs[at])));
  if (numbers.length === 4)
    return size === undefined ? { ends: inEitherOrder(pairs[0], pairs[1]) } : undefined;
  if (numbers.length !== 6 || size === undefined) return undefined;
  const ends = inEitherOrder(...pairs.toSpliced(size, 1));
  return { ends: pairs[size][0] === width ? ends : ends.reverse(), meansFirst: width !== height };
}

/** Finds notes such as `Exit: 5 3`, `start_pos = (1, 1)`, `end = {x: 4, y: 4}` and `start, end = (0, 0), (4, 4)`. */
function endsInNotes(notes: string): StatedEnds {
  const text = notes.replace(/\b(\w+), ?(\w+) ?= ?(\([\d, ]+\)), ?/g, "$1 = $3 $2 = ");
  const number = String.raw`(?:(?:x|y|row|col)\W{1,3})?(\d+)`;
  const point = String.raw`(?:[ \t:=>-]+[[({]?|\() ?${number}[ \t,;-]{1,4}${number}(?![,.]? ?\d|\w)`;
  const pointAfter = (words: string): Point | undefined => {
    const name = String.raw`\b(?:${words})(?:[_ ]?(?:pos|position|point|cell|node))?`;
    const pair = text && new RegExp(name + point, "i").exec(text);
    return pair ? [Number(pair[1]), Number(pair[2])] : undefined;
  };
  return { ends: inEitherOrder(pointAfter(START_WORDS), pointAfter(GOAL_WORDS)) };
}

/** Our own JSON has `start` and `goal` as x,y, so that is preferred for those names. */
function endsInFields(fields: Record<string, unknown>): StatedEnds {
  const keyOf = (words: string): string => words.split("|").find((word) => fields[word]) ?? "";
  const given = [fields[keyOf(START_WORDS)], fields[keyOf(GOAL_WORDS)]];
  const [from, to] = given.map((value): Point | undefined => {
    const { x, y, col, row, 0: first, 1: second } = Object(value);
    const point = [x ?? col ?? first, y ?? row ?? second] as const;
    return point.every(Number.isInteger) ? point : undefined;
  });
  const ends = given.some(Array.isArray) ? inEitherOrder(from, to) : [{ from, to }];
  return { ends, meansFirst: "goal" in fields, otherGoals: fields.otherGoals };
}

/** Adds the stated ends that neither the marks nor the user's own replace, in the order that puts them on the floor. */
export function withStatedEnds(reading: Reading, statement: Statement, given: Ends): Reading {
  const { grid, starts, goals } = reading;
  const { ends, meansFirst, otherGoals, unexplained } = statement;
  const refuseEnds = (fault: string): never => {
    throw new MazeError(`${fault}. Give ${option("from")} and ${option("to")} instead, each as column,row.`);
  };
  const pairs = ends.map(({ from, to }) => [
    starts[0] || given.from ? undefined : from,
    goals[0] || given.to ? undefined : to,
  ]);
  const [fitting, other = fitting] = pairs.filter((pair) =>
    pair.every((end) => !end || isFloor(grid, ...end)),
  );
  if (unexplained && ![starts[0], goals[0], ends[0].from, ends[0].to].some(Boolean))
    refuseEnds(`The file has the numbers ${unexplained}, which may say where its ends are`);
  if (!fitting || !(meansFirst || String(fitting) === String(other))) {
    const fault = fitting ? "with either the row or the column first" : "not all on the floor";
    refuseEnds(`The file puts its ends at ${pairs[0].filter(Boolean).join(" and ")}, ${fault}`);
  }
  const [start, goal] = fitting;
  const exits = goal ? [goal] : goals;
  const further = Array.isArray(otherGoals) && exits.length === 1 ? otherGoals : [];
  return {
    ...reading,
    starts: start ? [start] : starts,
    goals: [...exits, ...further.map((exit) => pointOnFloor(grid, exit, "goal", "to"))],
  };
}
