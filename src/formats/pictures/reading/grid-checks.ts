// The reasons to doubt a grid that fits a picture. Any one of them leads to a refusal.
import { tileAt } from "../../../core/grid";
import { BOX_SIDES, boxOf, sideShare, trimmed } from "./box";
import { middlesOf } from "./cuts";
import type { DrawnMarks } from "./ends";
import { FAINT, GREY, INK, PAPER, type Sketch, SMEARED } from "./ink";
import { fillsItsWalls, SCRAP } from "./map";
import { sumOf } from "./numbers";
import { floorSizesOf, type GridFit, hasMarginOfOneTile } from "./outer-wall";

/** Whether a route through the grid is also a route through the picture. */
export function isRouteSure(
  sketch: Sketch,
  { grid, lattice, wall }: GridFit,
  marks: DrawnMarks,
  isLossy: boolean,
): boolean {
  // A colour that fills its cell can be as dark as the thin wall that it blurs over, and compression spreads it furthest.
  if (isLossy ? marks.hasBlurredFill && wall < 2.5 : marks.hasBlurredSpot && wall < 1.5) return false;
  if (!lattice || (sketch.exact && grid.width * grid.height > SCRAP)) return true;
  // Much floor that is cut off is a sign of false walls, or of paper that is no part of the maze.
  const [largest, ...rest] = floorSizesOf(grid);
  return sumOf(rest) < largest / 10;
}

/** Whether the lack of a route is the maze's own, and not a sign of crossings or of a misreading. */
export function isBlockageSure(sketch: Sketch, fit: GridFit, marks: DrawnMarks, isDark: boolean): boolean {
  const { grid, lattice, thin, corridor } = fit;
  // Blur turns the rim of a mark or a route into ink, and shuts a narrow corridor.
  if (marks.hasBlurredRoute || marks.hasBlurredFill || (!sketch.exact && corridor < SMEARED)) return false;
  // A few blocks may be part of another pattern, such as the negative of a closed maze.
  if (!thin && grid.width * grid.height < SCRAP && !(lattice && isDark && sketch.exact)) return false;
  if (!thin && lattice && hasMarginOfOneTile(fit, sketch.exact ? 0 : 1.5)) return false;
  // One wall too many cuts a floor in two. Crossings cut it into many pieces.
  const [largest, , ...rest] = floorSizesOf(grid);
  return (!lattice && isDark) || sumOf(rest) < largest / 10;
}

/** Whether the grid is a closed maze with no sign of a door, a mark in the walls' colour, or a route to somewhere else. */
export function runsFromCornerToCorner(sketch: Sketch, fit: GridFit, marks: DrawnMarks): boolean {
  const { grid, lattice, thin, walled, ringed, doors } = fit;
  if (!walled || ringed || doors.length > 0 || marks.spots.length > 0) return false;
  // In so narrow a corridor, blur can wash a mark out altogether.
  if (!sketch.exact && fit.corridor < SMEARED / 2) return false;
  if (!lattice) return grid.width > 5 && fillsItsWalls(grid) && !marks.hasColour;
  const [across, down] = [fit.columns, fit.rows].map((cuts) =>
    middlesOf(cuts).filter((_, at) => at % 2 === 1),
  );
  const kindAt = (x: number, y: number): number => sketch.tiles[tileAt(sketch, x, y)];
  const coloursCorners = [0, -1].every((corner) => kindAt(across.at(corner)!, down.at(corner)!) > GREY);
  const hasInkedCell = (): boolean =>
    down.some((y) => across.some((x) => [INK, FAINT].includes(kindAt(x, y))));
  return (
    (coloursCorners || !marks.hasColour) &&
    !mayHideDoors(sketch, fit) &&
    !((thin || !sketch.exact) && hasInkedCell())
  );
}

/** A door to a margin of the walls' own colour is only a notch, which resizing can half shut or rub out. */
function mayHideDoors(sketch: Sketch, { columns, wall }: GridFit): boolean {
  const margin = sketch.tiles[tileAt(sketch, 0, 0)];
  if (margin === PAPER || (sketch.exact && wall >= 2)) return false;
  if (columns[0] >= 1) return true;
  if (sketch.exact) return false;
  const isMargin = (kind: number): boolean => kind === INK || kind === margin;
  const floor = trimmed(sketch, boxOf(sketch), isMargin);
  return BOX_SIDES.some(([side]) => sideShare(sketch, floor, side, isMargin) > 0.7);
}
