import { tileAt } from "../../../core/grid";
import { areaOf, type Box, boxOf, sideShare, trimmed } from "./box";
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
  const inked = trimmed(sketch, boxOf(sketch), (kind) => kind !== INK);
  const body = withoutCaptions(sketch, inked);
  const captioned = body && latticeIn(sketch, body);
  if (captioned?.doors.length === 2 && captioned.isMaze) return { sketch, fit: captioned };
  const whole = latticeIn(sketch, inked);
  if (whole?.isMaze && !whole.ringed) return { sketch, fit: whole };
  const widths = !whole && plain.exact && lesserOf(widthsOf(plain, boxOf(plain)));
  const seemsResized = widths && Math.min(widths.wall, widths.corridor) <= 2 && isResizedMaze(plain);
  // Where rock and ground both run off every side, there is no title or margin to find.
  const isOpen = widths && inkAtSides(plain).every((share) => share > 0.02 && share < 0.7);
  const openMap = isOpen && !seemsResized && !isPenDrawn(plain, widths) && squaresIn(plain, boxOf(plain), 0);
  if (openMap) return { sketch: plain, fit: openMap, isOpenMap: true };

  const sheet = sheetOf(sketch);
  const inner = sheet.clusters.map((cluster) => latticeIn(sheet, cluster));
  // A ring is a frame if what it holds has thin walls and doors of its own.
  const isFramed = !whole?.ringed || (inner[0]?.thin && inner[0].doors.length === 2);
  const maze = isFramed ? inner.find((fit) => fit?.isMaze) : undefined;
  // Some corner of a resized maze may be whole by chance.
  const isSizeable =
    maze &&
    maze.grid.width * maze.grid.height > 80 &&
    2 * areaOf(sheet.clusters[inner.indexOf(maze)]) > areaOf(inked);
  if (seemsResized && !isSizeable) throw new LostWallsError();
  // A blurred lattice of blocks with many doors is more likely the negative of a maze.
  const fit =
    maze ?? [whole, inner.at(-1)].find((some) => some && (some.isMaze || some.thin || sketch.exact));
  if (fit) return { sketch: fit === whole ? sketch : sheet, fit };
  const map = mapOn(plain, sheet);
  return map ? { sketch: plain, fit: map } : { sketch: sheet };
}

/** The ink between the blank rows that part it from a caption, if there is one. This spares sorting all the ink. */
function withoutCaptions(sketch: Sketch, inked: Box): Box | undefined {
  const isInked = (y: number): boolean =>
    sketch.tiles.subarray(tileAt(sketch, 0, y), tileAt(sketch, 0, y + 1)).includes(INK);
  let [top, bottom] = [(inked.top + inked.bottom) >> 1, (inked.top + inked.bottom) >> 1];
  while (top > inked.top && isInked(top - 1)) top--;
  while (bottom < inked.bottom && isInked(bottom)) bottom++;
  const share = (bottom - top) / (inked.bottom - inked.top);
  // Two doors can part one side of the outer wall from the rest.
  const isWall = (side: keyof Box): boolean => sideShare(sketch, inked, side, (kind) => kind === INK) > 0.9;
  const dropsWall = (top > inked.top && isWall("top")) || (bottom < inked.bottom && isWall("bottom"));
  return share > 0.75 && share < 1 && !dropsWall
    ? trimmed(sketch, { ...inked, top, bottom }, (kind) => kind !== INK)
    : undefined;
}
