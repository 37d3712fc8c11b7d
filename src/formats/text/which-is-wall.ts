import type { Point } from "../../core/grid";
import type { Ends } from "../../core/maze";
import { ringOf } from "../ends";

/** The values of a drawing, by position. */
export interface Values {
  readonly width: number;
  readonly height: number;
  at(x: number, y: number): string;
}

interface Clues extends Ends {
  /** Whether a route joins the marked ends when `wall` is wall. Absent where they are not marked. */
  readonly solvableWith?: (wall: string) => boolean;
}

/** The value that makes an outer wall with at most a few gaps, if there is one. */
export function outerWallOf(values: Values): string | undefined {
  const ring = ringOf(values.width, values.height).map(([x, y]) => values.at(x, y));
  const wall = ring[0];
  if (ring.length === 0 || values.at(values.width - 1, values.height - 1) !== wall) return undefined;
  const gaps = ring.filter((value) => value !== wall).length;
  return gaps <= Math.max(2, ring.length / 10) ? wall : undefined;
}

/**
 * Which of two values is wall, where people use either: `usual` is the one that most do.
 * No answer when nothing in the file or the ends settles it.
 */
export function whichIsWall(values: Values, usual: string, other: string, clues: Clues): string | undefined {
  const { width, height } = values;
  const opposite = (value?: string): string | undefined =>
    value === usual ? other : value === other ? usual : undefined;
  const valueAt = (end?: Point): string | undefined =>
    end && Number.isInteger(end[0] + end[1]) && Math.min(...end, width - 1 - end[0], height - 1 - end[1]) >= 0
      ? values.at(...end)
      : undefined;
  const ends = [valueAt(clues.from), valueAt(clues.to)];
  const underBothEnds = ends[0] === ends[1] ? ends[0] : undefined;

  // A clear rim round an open field looks like an outer wall, but has little else inside it.
  const rim = outerWallOf(values);
  if (rim === usual && (underBothEnds !== rim || enclosesMaze(values, rim))) return rim;
  if (rim === other && underBothEnds !== rim && enclosesMaze(values, rim)) return rim;

  const solvable = [usual, other].filter((wall) => clues.solvableWith?.(wall));
  if (solvable.length === 1) return solvable[0];
  const given = ends.filter((value) => value !== undefined);
  const byEnds = given.every((value) => value === given[0]) ? opposite(given[0]) : undefined;
  if (byEnds) return byEnds;

  const corner = values.at(0, 0);
  const cornersAgree = rim === undefined && corner === values.at(width - 1, height - 1);
  const byCorners = cornersAgree && !(corner === usual && mostlyRimmed(values, usual)) && opposite(corner);
  // With an end on each value, one is in a wall either way: go on, so that the error can name it.
  return byCorners || (clues.from && clues.to && usual);
}

export function enclosesMaze(values: Values, rim: string): boolean {
  let others = 0;
  for (let y = 1; y < values.height - 1; y++) {
    for (let x = 1; x < values.width - 1; x++) if (values.at(x, y) !== rim) others++;
  }
  return others > 1 && others * 5 >= (values.width - 2) * (values.height - 2) * 2;
}

/** An outer wall with many gaps also has wall at its corners. */
function mostlyRimmed(values: Values, value: string): boolean {
  const ring = ringOf(values.width, values.height);
  return ring.filter(([x, y]) => values.at(x, y) === value).length * 4 > ring.length * 3;
}
