import { MazeError } from "../core/errors";
import type { Grid } from "../core/grid";
import { checkSize, isPng } from "./input";
import type { Input } from "./types";
import { arrayIn } from "./text/arrays";
import { censusOf } from "./text/drawing";
import { drawingOf } from "./text/layout";
import { linesOf, quoted, textOf } from "./text/decode";
import { pageOf } from "./text/page";
import { paint } from "./text/paint";
import { placeOf } from "./text/unclear";

// eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on use
const pictures = (): typeof import("./pictures/read-png") => require("./pictures/read-png");

/** What people draw round a shape. The first of these that a mask has is its background, and so are spaces. */
const BACKGROUNDS = [".", "·", "⬜", "░", "0", "_", "-"];

/** A shape, one tile a character or pixel: floor is part of it. In text, that is all but the background. */
export function parseMask(input: Input): Grid {
  checkSize(input);
  if (isPng(input)) return pictures().readPngMask(input);
  const text = textOf(input);
  const drawing = arrayIn(text)?.drawing ?? drawingOf(pageOf(linesOf(text)));
  const drawn = [...censusOf(drawing).keys()].filter((name) => name !== " ");
  if (drawn.length === 0 || drawn.join("") === "0")
    throw new MazeError("The mask is blank. Draw its shape with # or 1.");
  const word = drawn.find((name) => /[a-z].|.[a-z]/i.test(name));
  if (word)
    throw new MazeError(
      `${placeOf(drawing, word)}: ${quoted(word)} is neither shape nor background. Use 1 and 0.`,
    );
  // Dots with nothing but spaces round them are the shape itself.
  const background = drawn.length > 1 ? BACKGROUNDS.find((name) => drawn.includes(name)) : undefined;
  return paint(drawing, [" ", background ?? " "]).grid;
}
