import { MazeError } from "../../core/errors";
import { isFloor, type Point } from "../../core/grid";
import type { Ends } from "../../core/maze";
import type { Reading } from "../types";
import type { Drawing } from "./drawing";
import { isFewNumbers } from "./headers";

/** Ends that a file gives as numbers. Unless it shows their order, the row is as likely to be first as the column. */
export interface StatedEnds extends Ends {
  readonly inEitherOrder?: boolean;
}

function swapped([x, y]: Point): Point {
  return [y, x];
}

/** Six numbers round a drawing are its size, its start and its goal, all in the same order. The size may be last. */
export function headerEnds({ captions, width, rows }: Drawing): StatedEnds | undefined {
  const numbers = captions.filter(isFewNumbers).flatMap((text) => text.match(/\d+/g)!.map(Number));
  if (numbers.length !== 6) return undefined;
  const pairs = [0, 2, 4].map((at): Point => [numbers[at], numbers[at + 1]]);
  const isSized = ([[x, y]]: Point[]): boolean => x === width && y === rows.length;
  const orders = [pairs, [pairs[2], pairs[0], pairs[1]]].flatMap((order) => [order, order.map(swapped)]);
  const sized = orders.find(isSized);
  return sized && { from: sized[1], to: sized[2] };
}

/** Lines such as `start = (1, 1)` and `Exit: 5 3`. */
export function namedEnds(text: string): StatedEnds {
  const [from, to] = ["start|entrance|entry", "end|exit|goal|finish"].map((names): Point | undefined => {
    const pair = new RegExp(`^ {0,9}(?:${names})[ :=]{1,3}[([]?(\\d+)[ ,]{1,3}(\\d+)[)\\]]?;? *$`, "im").exec(
      text,
    );
    return pair ? [Number(pair[1]), Number(pair[2])] : undefined;
  });
  return { from, to, inEitherOrder: true };
}

/** A reading with the stated ends that neither its marks nor the user's own replace. */
export function withStatedEnds(reading: Reading, stated: StatedEnds, given: Ends): Reading {
  const needed = [
    reading.starts.length === 0 && !given.from ? stated.from : undefined,
    reading.goals.length === 0 && !given.to ? stated.to : undefined,
  ];
  // Some files put the row first, which shows when the ends fit no other way.
  const [fitting, other = fitting] = [needed, needed.map((end) => end && swapped(end))].filter((ends) =>
    ends.every((end) => !end || isFloor(reading.grid, ...end)),
  );
  if (!fitting || (stated.inEitherOrder && String(fitting) !== String(other))) {
    const fault = fitting ? "with either the row or the column first" : "not all on the floor";
    throw new MazeError(
      `The file puts its ends at ${needed.filter(Boolean).join(" and ")}, ${fault}. Give --from and --to instead.`,
    );
  }
  const [start, goal] = fitting;
  return { ...reading, starts: start ? [start] : reading.starts, goals: goal ? [goal] : reading.goals };
}
