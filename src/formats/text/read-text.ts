import { MazeError } from "../../core/errors";
import { isFloor, type Point } from "../../core/grid";
import type { Ends } from "../../core/maze";
import type { Input } from "../input";
import type { ParseOptions } from "../parse";
import type { Reading } from "../types";
import { arrayIn, drawingOfRows } from "./arrays";
import type { Drawing } from "./drawing";
import { drawingOf } from "./layout";
import { linesOf, textOf } from "./lines";
import { pageOf } from "./page";
import { readDrawing } from "./read-drawing";
import { readUntidyMap } from "./read-untidy-map";

/** Any maze in text, however it was saved. */
export function readText(input: Input, options: ParseOptions): Reading {
  const text = textOf(input);
  const array = arrayIn(text);
  if (array) return readWithEnds(array.drawing, array.ends, options);
  const lines = linesOf(text);
  const map = readUntidyMap(lines, options.wall);
  if (map) return map;
  const drawing = drawingOf(pageOf(lines));
  return readWithEnds(drawing, headerEnds(drawing), options);
}

export function readRows(rows: unknown[], options: ParseOptions): Reading {
  return readDrawing(drawingOfRows(rows), options);
}

function swapped([x, y]: Point): Point {
  return [y, x];
}

/** Three pairs of numbers round a drawing are its size, its start and its goal, all in the same order. */
function headerEnds({ captions, width, rows }: Drawing): Ends {
  const pairs = captions.flatMap((text): Point[] => {
    const pair = /^(\d+)[\s,;]+(\d+)[\s,;]*$/.exec(text);
    return pair ? [[Number(pair[1]), Number(pair[2])]] : [];
  });
  const isSized = ([[x, y]]: Point[]): boolean => x === width && y === rows.length;
  const [, from, to] = (pairs.length === 3 && [pairs, pairs.map(swapped)].find(isSized)) || [];
  return { from, to };
}

/** Reads with the ends that a file states as numbers. Its marks come before them. */
function readWithEnds(drawing: Drawing, stated: Ends, options: ParseOptions): Reading {
  const { from = stated.from, to = stated.to } = options;
  const reading = readDrawing(drawing, { ...options, from, to });
  const needed = [
    reading.starts.length === 0 && !options.from ? stated.from : undefined,
    reading.goals.length === 0 && !options.to ? stated.to : undefined,
  ];
  // Some files put the row first, which shows when the ends fit no other way.
  const fitting = [needed, needed.map((end) => end && swapped(end))].find((ends) =>
    ends.every((end) => !end || isFloor(reading.grid, ...end)),
  );
  if (!fitting) {
    const ends = needed.filter(Boolean).join(" and ");
    throw new MazeError(
      `The file puts its ends at ${ends}, not all on the floor. Give --from and --to instead.`,
    );
  }
  const [start, goal] = fitting;
  return { ...reading, starts: start ? [start] : reading.starts, goals: goal ? [goal] : reading.goals };
}
