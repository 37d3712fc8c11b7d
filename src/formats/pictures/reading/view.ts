import { contains, FLOOR, isFloor, type Point, WALL } from "../../../core/grid";
import { boxOf, isEmpty, isFull, marginOf, rimShareOf, shareOf, sidesOf, trimmed } from "./box";
import { INK, PAPER, type Sketch } from "./ink";
import { latticeIn } from "./lattice";
import { mapOn } from "./map";
import { sumOf } from "./numbers";
import { type GridFit, hasDoorsOnRim, isMaze } from "./outer-wall";
import { belowTitleBar, type Sheet, sheetsOf } from "./sheet";
import { colouredShareOf, withColouredWalls } from "./widths";

/** What counts against a view. The negative of a maze has several of these, and dark walls are the commoner. */
const FLAWS = { light: 1, coloured: 1, broken: 3, thick: 4, ringed: 5 };
/** Any sharp picture is a map and any picture can be traced, so these rank behind most mazes of cells. */
const RANKS = { soundMap: 8, darkMap: 11, traced: 12, lightMap: 20, thickLines: 24 };

/** One way to see a picture: with dark walls, or with light ones. */
export interface View {
  readonly shade: "dark" | "light";
  readonly sketch: Sketch;
  /** The grid that explains it, or else the sheets to trace. */
  readonly fit?: GridFit;
  readonly sheets: Sheet[];
  readonly flaws: number;
}

export function viewOf(plain: Sketch, shade: View["shade"]): View {
  const { sketch, fit, sheets = [] } = gridOn(plain);
  const flaws = fit ? flawsOf(sketch, fit, shade === "light") : tracedFlawsOf(sheets[0], shade === "light");
  return { shade, sketch, fit, sheets, flaws };
}

/** Looks for a maze of cells in all the ink, then in the ink without its titles and frames, and then for a map. */
function gridOn(plain: Sketch): { sketch: Sketch; fit?: GridFit; sheets?: Sheet[] } {
  const sketch = withColouredWalls(plain);
  const inked = trimmed(sketch, INK, isEmpty);
  const whole = latticeIn(sketch, inked);
  if (whole && isMaze(whole) && hasDoorsOnRim(whole)) return { sketch, fit: whole };
  const sheets = sheetsOf(sketch);
  for (const sheet of sheets) {
    const fit = latticeIn(sheet, belowTitleBar(sheet));
    if (!fit) continue;
    // A ring is a frame if what it holds has thin walls, doors of its own and more than a few cells.
    const isFramed = fit.style === "lines" && fit.doors.length === 2 && sidesOf(boxOf(fit.grid))[0] > 7;
    const isWalled = isMaze(fit) || (fit.ringed && sheet === sheets.at(-1));
    if (whole?.ringed ? isFramed : isWalled) return { sketch: sheet, fit };
  }
  if (whole || sheets.length === 0) return { sketch, fit: whole };
  return { sketch: plain, fit: mapOn(plain, inked, sheets), sheets };
}

function flawsOf(sketch: Sketch, fit: GridFit, isLight: boolean): number {
  const { columns, style, walled, doors, ringed, floors } = fit;
  if (style === "map") return mapRankOf(fit, isLight);
  const breaks = Math.min(2, floors.length - 1) + Number(!walled || ![0, 2].includes(doors.length));
  return sumOf([
    // Thin walls are seldom a negative, however broken they are.
    breaks * (style === "lines" ? 1 : FLAWS.broken),
    isLight && FLAWS.light,
    ringed && FLAWS.ringed,
    columns[1] - columns[0] > 2 * (columns[2] - columns[1]) && FLAWS.thick,
    colouredShareOf(sketch, trimmed(sketch, INK, isEmpty)) > 0.5 && FLAWS.coloured,
  ]);
}

/** A light map must have two doors to be sound. A closed one ranks close enough to a dark map to put that in doubt. */
function mapRankOf(map: GridFit, isLight: boolean): number {
  const isWhole = map.floors.length === 1;
  if (!isLight) return isWhole && isMaze(map) ? RANKS.soundMap : RANKS.darkMap;
  if (isWhole && map.doors.length === 2) return RANKS.soundMap + FLAWS.light;
  return isWhole && isMaze(map) ? RANKS.darkMap + FLAWS.light : RANKS.lightMap;
}

/** With no grid to go by, walls are the thinner of the two shades, or else the one that is not round the picture. */
function tracedFlawsOf(sheet: Sheet | undefined, isLight: boolean): number {
  if (!sheet || sheet.wall > 1.5 * sheet.corridor) return RANKS.thickLines;
  if (!isLight && 3 * sheet.wall < sheet.corridor && 3 * sheet.corridor < sidesOf(sheet.box)[0]) return 0;
  return RANKS.traced + 3 * (1 - rimShareOf(sheet, PAPER) - Number(2 * sheet.wall < sheet.corridor));
}

/** Whether the marks suggest that this is the negative: they stand in its walls, or its floor runs right round it like an outer wall. */
export function areMarksInWalls({ grid, style }: GridFit, marks: Point[] = []): boolean {
  if (style === "lines" || marks.length === 0) return false;
  if (style === "blocks") return marks.some((mark) => contains(grid, ...mark) && !isFloor(grid, ...mark));
  const floor = trimmed(grid, WALL);
  const core = trimmed(grid, FLOOR, isFull, floor);
  return marginOf(floor, core) > 0 && shareOf(grid, WALL, core) > 0.3;
}

/** Whether the better of two views may yet be the negative of the maze. */
export function isAmbiguous({ shade, flaws }: View, fit: GridFit, rival?: View): boolean {
  const { grid, columns, style, ringed, doors } = fit;
  const mostFlaws =
    style === "map" ? RANKS.darkMap : shade === "light" ? FLAWS.light + FLAWS.ringed : RANKS.soundMap;
  // Any maze of dark blocks leaves closed light ones round it, so those count only against a worse dark lattice.
  const isClosed = ringed || (doors.length === 0 && rival?.fit?.doors.length === 2);
  if (shade === "light" && style === "blocks" && isClosed && rival?.fit?.style !== "blocks") return true;
  // The corridors of a maze whose walls have the margin's colour look like a map with many doors.
  if (style === "map" && doors.length > 2 && columns[0] >= 1) return true;
  // A few blocks, or lines two pixels apart, can look like a maze by chance, so they need a longer lead.
  const isSlight = style === "lines" ? columns[2] - columns[1] < 3 : grid.width * grid.height < 60;
  const lead = flaws > 0 && isSlight ? 7 : 2;
  return flaws > mostFlaws || (!!rival?.fit && rival.flaws - flaws < lead);
}
