import { boxOf, trimmed } from "./box";
import { INK, type Sketch } from "./ink";
import { latticeIn } from "./lattice";
import { inkAtSides, isPenDrawn, mapOn, squaresIn } from "./map";
import type { GridFit } from "./outer-wall";
import { isResizedMaze, LostWallsError } from "./resizing";
import { type Sheet, sheetOf } from "./sheet";
import { lesserOf, widthsOf, withColouredWalls } from "./widths";

/** A sketch, sorted as far as it had to be, with the grid that explains it if one does. */
export type SketchView =
  | { readonly sketch: Sketch; readonly fit: GridFit; readonly isOpenMap?: boolean }
  | { readonly sketch: Sheet; readonly fit?: undefined };

/** Looks for a maze of cells in all the ink, then in the ink without its titles and frames, and then for a map. */
export function viewOf(plain: Sketch): SketchView {
  const sketch = withColouredWalls(plain);
  const whole = latticeIn(
    sketch,
    trimmed(sketch, boxOf(sketch), (kind) => kind !== INK),
  );
  if (whole?.isMaze && !whole.ringed) return { sketch, fit: whole };
  if (!whole && plain.exact) {
    const widths = lesserOf(widthsOf(plain, boxOf(plain)));
    if (Math.min(widths.wall, widths.corridor) <= 2 && isResizedMaze(plain)) throw new LostWallsError();
    // Where rock and ground both run off every side, there is no title or margin to find.
    const isOpen = inkAtSides(plain).every((share) => share > 0.02 && share < 0.7);
    const fit = isOpen && !isPenDrawn(plain, widths) && squaresIn(plain, boxOf(plain), 0);
    if (fit) return { sketch: plain, fit, isOpenMap: true };
  }

  const sheet = sheetOf(sketch);
  const inner = sheet.clusters.map((cluster) => latticeIn(sheet, cluster));
  // A ring is a frame if what it holds has thin walls and doors of its own.
  const isFramed = !whole?.ringed || (inner[0]?.thin && inner[0].doors.length === 2);
  const maze = isFramed ? inner.find((fit) => fit?.isMaze) : undefined;
  // A blurred lattice of blocks with many doors is more likely the negative of a maze.
  const fit =
    maze ?? [whole, inner.at(-1)].find((some) => some && (some.isMaze || some.thin || sketch.exact));
  if (fit) return { sketch: fit === whole ? sketch : sheet, fit };
  const map = mapOn(plain, sheet);
  return map ? { sketch: plain, fit: map } : { sketch: sheet };
}
