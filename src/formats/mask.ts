import { MazeError } from "../core/errors";
import { createGrid, FLOOR, type Grid, tileAt } from "../core/grid";
import { checkSize, type Input, isPng } from "./input";
import { findDrawing } from "./text/drawing";
import { linesOf, textOf } from "./text/lines";
import { censusOf, nameOf, toSymbols } from "./text/symbols";

const pictures = (): typeof import("./pictures/read-png") => require("./pictures/read-png");

/** What people draw round a shape. The first of these that a mask has is its background, and so are spaces. */
const BACKGROUNDS = [".", "·", "⬜", "░", "0", "_", "-"];

/** A shape, one tile a character or pixel: floor is part of it. In text, that is all but the background. */
export function parseMask(input: Input): Grid {
  checkSize(input);
  if (isPng(input)) return pictures().readPngMask(input);
  const drawing = toSymbols(findDrawing(linesOf(textOf(input)), { keepBlankLines: true }));
  const census = censusOf(drawing);
  const drawn = [...census.keys()].filter((name) => name !== " ");
  // Dots among spaces are the shape itself.
  const background = drawn.length > 1 ? BACKGROUNDS.find((name) => census.has(name)) : undefined;
  if (drawn.join("") === "0") throw new MazeError("The mask is all 0. Draw its shape with 1 or #.");
  const grid = createGrid(drawing.width, drawing.rows.length);
  drawing.rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const name = nameOf(drawing, row[x]);
      if (name !== " " && name !== background) grid.tiles[tileAt(grid, x, y)] = FLOOR;
    }
  });
  return grid;
}
