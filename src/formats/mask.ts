import { MazeError } from "../core/errors";
import { type Grid, WALL } from "../core/grid";
import { checkSize, isPng } from "./input";
import { linesOf, quoted, textOf } from "./text/decode";
import { findArray } from "./text/reading/arrays";
import { placeOfSymbol, refuse } from "./text/reading/drawing";
import { findDrawing } from "./text/reading/read-text";
import { layTiles } from "./text/reading/tiles";
import type { Input } from "./types";

// eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on use
const pictures = (): typeof import("./pictures/read-png") => require("./pictures/read-png");

/** What people draw round a shape. The first of these that a mask has is its background, and so are spaces. */
const BACKGROUNDS = [".", "·", "⬜", "░", "0", "_", "-"];

/** A shape, one tile a character or pixel: floor is part of it. In text, that is all but the background. */
export function parseMask(input: Input): Grid {
  checkSize(input);
  if (isPng(input)) return pictures().readPngMask(input);
  const text = textOf(input);
  // Any shape is fair, so what would be a typo or a doubtful margin in a maze is taken as it is drawn.
  const { drawing } = findArray(text) ?? findDrawing(linesOf(text), {}, () => {});
  const drawn = [...drawing.census.keys()].filter((symbol) => symbol !== " ");
  if (drawn.length === 0 || drawn.join("") === "0")
    throw new MazeError("The mask is blank. Draw its shape with # or 1.");
  const word = drawn.find((symbol) => /[a-z].|.[a-z]/i.test(symbol));
  if (word)
    refuse(placeOfSymbol(drawing, word), `${quoted(word)} is neither shape nor background`, "Use 1 and 0");
  // Dots with nothing but spaces round them are the shape itself.
  const background = drawn.length > 1 ? BACKGROUNDS.find((symbol) => drawn.includes(symbol)) : undefined;
  return layTiles(drawing, { walls: [" ", background ?? " "], summary: "a mask" }, WALL).grid;
}
