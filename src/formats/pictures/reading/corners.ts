import { type Point, tileAt } from "../../../core/grid";
import { shareOf } from "./box";
import { GREY, PAPER, type Sketch } from "./ink";
import { type Marks, SMEARED } from "./marks";
import { type GridFit, isMaze } from "./outer-wall";
import { hasWholePitch } from "./shrinking";

/**
 * Whether a grid is a closed maze that is marked in its first and last cells, or has no sign of an end anywhere.
 * `signs` are the tiles of its spots and letters.
 */
export function runsFromCornerToCorner(
  sketch: Sketch,
  fit: GridFit,
  marks: Marks,
  signs: Point[],
  isLossy: boolean,
): boolean {
  const { grid, columns, rows, style } = fit;
  const signed = signs.map((sign) => tileAt(grid, ...sign));
  const corners = [tileAt(grid, 1, 1), tileAt(grid, grid.width - 2, grid.height - 2)];
  if (!isSurelyClosed(sketch, fit) || !signed.every((tile) => corners.includes(tile))) return false;
  // Compression can drain a small mark of its colour.
  if (!marks.hasColour && signs.length === 0) return !isLossy;
  const [first, last] = [1, -3].map((at, corner) => {
    const [x, y] = [columns, rows].map((cuts) => (cuts.at(at)! + cuts.at(at + 1)!) >> 1);
    return signed.includes(corners[corner]) || sketch.tiles[tileAt(sketch, x, y)] > GREY;
  });
  // A route from corner to corner colours both, but a shading may fade to nothing in one. Other colours may be marks.
  const isShaded = style === "lines" && shareOf(sketch, PAPER) < 0.55 && signs.length === 0 && !isLossy;
  return sketch.pens.length < 3 + signs.length && (isShaded ? first || last : first && last);
}

/** A door is only a notch where there is no paper behind it, and resizing can rub that out, or a narrow mark. */
function isSurelyClosed(sketch: Sketch, fit: GridFit): boolean {
  const { columns, rows, style, doors } = fit;
  const isUnresized = sketch.crisp && columns[0] < 0.5 && [columns, rows].every(hasWholePitch);
  const showsDoors = isUnresized || sketch.tiles[tileAt(sketch, 0, 0)] === PAPER;
  const showsMarks = sketch.exact || columns[2] - columns[1] >= SMEARED / 2;
  return style !== "map" && isMaze(fit) && doors.length === 0 && showsDoors && showsMarks;
}
