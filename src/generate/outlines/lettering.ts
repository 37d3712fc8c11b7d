import type { Point } from "../../core/grid";
import { type Figure, parsePoints, type Polygon, stroke } from "./figure";
import { ACCENTS } from "./text";

/** The unit is one cell of a word at its usual size. A letter is 15 high, counting the width of the pen. */
const PEN = 3;
const GAP = 3;
const SPACE = 5;

const RING = "2,0 6,0 8,2 8,10 6,12 2,12 0,10 0,2 2,0";
const BOWL = "0,12 0,0 6,0 8,2 8,5 6,7 0,7";

/** The paths of the middle of the pen, with a bar between one path and the next. */
const LETTERS: Readonly<Record<string, string>> = {
  A: "0,12 0,4 3,0 5,0 8,4 8,12|0,8 8,8",
  B: "0,6 5,6 7,4 7,2 5,0 0,0 0,12 6,12 8,10 8,8 6,6",
  C: "8,2 6,0 2,0 0,2 0,10 2,12 6,12 8,10",
  D: "0,0 5,0 8,3 8,9 5,12 0,12 0,0",
  E: "7,0 0,0 0,12 7,12|0,6 5,6",
  F: "7,0 0,0 0,12|0,6 5,6",
  G: "8,1 7,0 2,0 0,2 0,10 2,12 7,12 9,10 9,7 5,7",
  H: "0,0 0,12|8,0 8,12|0,6 8,6",
  I: "0,0 6,0|3,0 3,12|0,12 6,12",
  J: "3,0 7,0 7,10 5,12 2,12 0,10",
  K: "0,0 0,12|8,0 2,6 8,12|0,6 2,6",
  L: "0,0 0,12 7,12",
  M: "0,12 0,0 1,0 6,7 11,0 12,0 12,12",
  N: "0,12 0,0 1,0 9,12 10,12 10,0",
  O: RING,
  P: BOWL,
  Q: `${RING}|5,9 10,14`,
  R: `${BOWL}|4,7 8,12`,
  S: "8,1 7,0 2,0 0,2 0,4 2,6 6,6 8,8 8,10 6,12 1,12 0,11",
  T: "0,0 10,0|5,0 5,12",
  U: "0,0 0,10 2,12 6,12 8,10 8,0",
  V: "0,0 0,2 5,12 10,2 10,0",
  W: "0,0 0,12 1,12 6,5 11,12 12,12 12,0",
  X: "0,0 9,12|9,0 0,12",
  Y: "0,0 5,6 10,0|5,6 5,12",
  Z: "0,0 8,0 8,1 0,11 0,12 8,12",
  0: "2,0 5,0 7,2 7,10 5,12 2,12 0,10 0,2 2,0",
  1: "0,3 3,0 4,0 4,12|0,12 8,12",
  2: "0,2 2,0 6,0 8,2 8,4 0,11 0,12 8,12",
  3: "0,1 1,0 6,0 8,2 8,4 6,6 8,8 8,10 6,12 1,12 0,11|3,6 6,6",
  4: "1,0 0,8 9,8|7,3 7,12",
  5: "8,0 0,0 0,5 6,5 8,7 8,10 6,12 1,12 0,11",
  6: "7,0 3,0 0,3 0,10 2,12 6,12 8,10 8,8 6,6 0,6",
  7: "0,0 8,0 8,2 3,12",
  8: "2,6 0,4 0,2 2,0 6,0 8,2 8,4 6,6 2,6 0,8 0,10 2,12 6,12 8,10 8,8 6,6",
  9: "1,12 5,12 8,9 8,2 6,0 2,0 0,2 0,4 2,6 8,6",
  "-": "0,6 4,6",
  "'": "0,0 0,3",
  "!": "0,0 0,7|0,12",
  "?": "0,2 2,0 6,0 8,2 8,4 4,7|4,12",
  "♥": "7,4 4,1 2,1 0,3 0,5 7,12 14,5 14,3 12,1 10,1 7,4|2,4 7,9 12,4|4,3 7,6 10,3",
  Ø: "2,0 9,0 11,2 11,10 9,12 2,12 0,10 0,2 2,0|11,-1 0,13",
  Æ: "0,12 0,4 3,0 13,0|7,0 7,12 13,12|0,7 12,7",
  Ł: "3,0 3,12 10,12|0,8 7,4",
};

/** In the order of `ACCENTS`, with x counted from the middle of the letter. */
const ACCENT_PATHS = [
  "-2,-7 0,-5",
  "0,-5 2,-7",
  "-3,-5 0,-8 3,-5",
  "-4,-5 -2,-6 2,-5 4,-6",
  "-3,-5|3,-5",
  "-1,-5 -3,-7 -1,-9 1,-9 3,-7 1,-5 -1,-5",
  "-3,-8 0,-5 3,-8",
  "0,13 1,16 -2,17",
  "-3,-5 3,-5",
  "-3,-7 -2,-5 2,-5 3,-7",
  "0,-5",
  "4,13 3,16 5,17",
];

/** A word of `CHARACTERS` as a figure. Its letters stand apart, and are joined once they are cells. */
export function figureOfText(text: string): Figure {
  const parts: Polygon[] = [];
  let left = 0;
  let middle = 0;
  for (const character of text) {
    if (character === " ") left += SPACE;
    else if (ACCENTS.includes(character))
      parts.push(...strokesOf(ACCENT_PATHS[ACCENTS.indexOf(character)], middle));
    else {
      const paths = LETTERS[character];
      const width = Math.max(...parsePoints(paths.replaceAll("|", " ")).map(([x]) => x));
      parts.push(...strokesOf(paths, left));
      middle = left + Math.floor(width / 2);
      left += width + PEN + GAP;
    }
  }
  return parts;
}

/** The strokes of some paths, moved `left` units along. */
function strokesOf(paths: string, left: number): Polygon[] {
  const moved = ([x, y]: Point): Point => [left + x, y];
  return paths.split("|").flatMap((path) => stroke(parsePoints(path).map(moved), PEN));
}
