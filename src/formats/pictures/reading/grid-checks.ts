// The reasons to doubt a grid that fits a picture. Any one of them leads to a refusal.
import { tileAt } from "../../../core/grid";
import { INK, type Sketch } from "./ink";
import { type Marks, NARROW, SMEARED } from "./marks";
import { sumOf } from "./numbers";
import type { GridFit } from "./outer-wall";

/** Whether blur may have hidden a wall or made one. */
export function isSmeared(sketch: Sketch, fit: GridFit, marks: Marks): boolean {
  const [outside, inside, next] = fit.columns;
  const hasLines = fit.style === "lines";
  // Colour can make a false door in an outer wall that is thin, or has no paper behind it to stand out from.
  if (hasLines && marks.hasFill && fit.doors.length > 0 && (outside < 4 || inside - outside < 3.5))
    return true;
  const isFine = !sketch.crisp && next - outside < NARROW;
  const isAtRisk = (hasLines && (isFine || marks.hasFill)) || (marks.hasTint && next - inside < SMEARED);
  return isAtRisk && !isPerfect(fit);
}

/** A perfect maze has one way between any two tiles. A lost wall would leave a loop or a door, and a false one would cut off floor. */
function isPerfect({ grid: { tiles, stride }, floors, doors }: GridFit): boolean {
  const links = tiles.reduce((sum, isFloor, at) => sum + (isFloor && tiles[at + 1] + tiles[at + stride]), 0);
  return floors.length === 1 && links === floors[0] - 1 && doors.length !== 1;
}

/** Whether blur may have hidden marks, or filled a door that was only a notch in a thin wall with no paper behind it. */
export function mayHideEnds(sketch: Sketch, { columns }: GridFit, marks: Marks): boolean {
  return (
    marks.hasTint ||
    (!sketch.exact && columns[1] - columns[0] < 2.5 && sketch.tiles[tileAt(sketch, 0, 0)] === INK)
  );
}

/** Whether the floor is nearly all in so many pieces. Crossings and false walls cut it into more. */
function isInPieces({ style, floors }: GridFit, pieces: number): boolean {
  return style === "map" || sumOf(floors.slice(pieces)) < floors[0] / 10;
}

export function isRouteSure(sketch: Sketch, fit: GridFit): boolean {
  return (sketch.exact && fit.grid.width * fit.grid.height > 150) || isInPieces(fit, 1);
}

/** Whether the lack of a route is the maze's own, and not a sign of crossings or of a misreading. */
export function isBlockageSure(sketch: Sketch, fit: GridFit, marks: Marks, areEndsDoors: boolean): boolean {
  const { grid, columns, style, doors } = fit;
  // Blur turns the rim of a mark or a route into ink, and shuts a narrow corridor.
  if (marks.hasFill || marks.route.length > 0 || (!sketch.exact && columns[2] - columns[1] < SMEARED))
    return false;
  // Noise that leaves many blots may have drawn a wall too.
  if (!sketch.exact && marks.blots.length > 2) return false;
  // The ends that a map shows may be those of its negative. Marks and gaps together may mean that the outer wall was misread.
  const [area, isMarked] = [grid.width * grid.height, marks.spots.length > 0];
  if (style === "map" && (areEndsDoors || isMarked)) return false;
  if (isMarked && doors.length > 0 && (areEndsDoors || doors.length > 2)) return false;
  // Blocks with no route are also the negative of a closed maze, if they are few or have a margin of one tile.
  const margin = columns[0] / (columns[1] - columns[0]);
  if (style === "blocks" && margin > 0.1 && (area < 300 || Math.abs(margin - 1) < 0.2)) return false;
  return area >= (style === "map" ? 150 : 49) && isInPieces(fit, 2);
}
