import { FLOOR, tileAt, WALL } from "../../../core/grid";
import { isLattice } from "../strokes";
import { type Box, boxOf, marginOf, rimShareOf, shareOf, sidesOf, trimmed } from "./box";
import { type Cuts, edgesOf, linesOf, type Profile, profilesOf, shareOnCuts } from "./cuts";
import { GREY, INK, PAPER, type Sketch } from "./ink";
import { gapsOf, greatestCommonDivisor } from "./numbers";
import { fitOf, type GridFit, isMaze } from "./outer-wall";
import { belowTitleBar, type Sheet } from "./sheet";
import { isShrunkMaze } from "./shrinking";
import {
  cellsAndSides,
  FAINT,
  gridFrom,
  hasSolidCell,
  hasStrayLines,
  LINE,
  MIXED,
  pixelTiles,
  type Tiles,
} from "./tiles";
import { colouredShareOf, type Widths, widthsOf } from "./widths";

/** The map of squares in a picture. Without an outer wall it is the whole picture, and without two doors all its ink. */
export function mapOn(sketch: Sketch, inked: Box, sheets: Sheet[]): GridFit | undefined {
  const widths = widthsOf(sketch, sheets.at(-1)!.box);
  const mapIn = (box: Box): GridFit | undefined => {
    const tiles = squaresIn(sketch, box, sketch.exact ? 0 : Math.min(widths.wall, widths.corridor) / 2);
    if (!tiles?.grid.tiles.includes(FLOOR)) return undefined;
    const size = tiles.columns[1] - tiles.columns[0];
    if (isLineDrawing(sketch, widths, sheets[0], size) || isRuled(widths, sheets[0], inked, size))
      return undefined;
    const map = withoutRock(fitOf(tiles, "map"));
    // A maze of cells with ruling between its tiles is first found here, as a map.
    if (size > 7 && isMaze(map) && isLattice(map.grid) && !hasSolidCell(map.grid))
      return { ...map, style: "blocks" };
    // Walls of a third colour would be taken for floor. They fill much of a map, or make its only outer wall.
    const isRimColoured = !map.walled && rimShareOf(sketch, PAPER) + rimShareOf(sketch, INK) < 0.5;
    const mayHaveColouredWalls = isRimColoured || colouredShareOf(sketch, inked) > 0.5;
    const isClearMaze =
      sketch.exact && isMaze(map) && map.floors[0] > 30 && 3 * widths.corridor > widths.wall;
    if (mayHaveColouredWalls && !isClearMaze) return undefined;
    return { ...map, isShrunk: size < 2 && isShrunkMaze(sketch, map) };
  };
  // In a sharp picture, rows that are all ink are rock, and belong to the map.
  const box = sketch.exact ? sheets[0].box : belowTitleBar(sheets[0]);
  const holdsMostInk = sidesOf(box).every((side, at) => 2 * side > sidesOf(inked)[at]);
  const titled = marginOf(box, inked) < 0 && holdsMostInk ? mapIn(box) : undefined;
  // A dungeon is mostly rock, and the rock round it is no frame.
  const map = titled?.doors.length === 2 && shareOf(titled.grid, WALL) < 0.7 ? titled : mapIn(inked);
  const whole = map?.walled || marginOf(inked, boxOf(sketch)) === 0 ? map : mapIn(boxOf(sketch));
  return whole ?? (titled && isMaze(titled) ? titled : undefined);
}

/** Any sharp picture is a grid of pixels, but that explains nothing about lines of an even width. */
function isLineDrawing(
  sketch: Sketch,
  { wall, corridor, steady }: Widths,
  sheet: Sheet,
  size: number,
): boolean {
  const hasPaperRound = !sketch.exact || rimShareOf(sketch, INK) < 1 / 3;
  if (!hasPaperRound) return steady && Math.min(wall, corridor) > 7 * size;
  // Only the sheet's widths allow for the ragged lines of a scan.
  const isScan = sheet.steady && sheet.corridor > Math.max(2 * sheet.wall, 10 * size);
  return isScan || (steady && corridor > 2.5 * size);
}

/** Narrow gaps between blocks of one size are ruling, and no corridors. */
function isRuled(
  { wall, corridor, steady }: Widths,
  { pens, walls }: Sheet,
  inked: Box,
  size: number,
): boolean {
  const areBlocks = pens.includes(GREY) || sidesOf(walls[0])[1] < Math.min(2 * wall, sidesOf(inked)[0] / 8);
  return steady && wall > 2 * corridor && size <= corridor && areBlocks;
}

/** The largest squares in a box that are all wall or all floor. Edges may be up to `blur` pixels out. */
function squaresIn(sketch: Sketch, box: Box, blur: number): Tiles | undefined {
  const profiles = profilesOf(sketch, box);
  const gaps = profiles.map(edgesOf).flatMap(gapsOf);
  // One block shows nothing of the size of a tile.
  if (gaps.length < 7) return undefined;
  const common = gaps.reduce(greatestCommonDivisor);
  if (common > 2) return pixelTiles(sketch, box, common);
  // A line that is ruled between tiles has two edges, a little to each side of the cut.
  const ruled = evenSquares(sketch, box, profiles, 3, 7.5);
  const squares = ruled ?? evenSquares(sketch, box, profiles, blur, sketch.exact ? 2.05 : 3.5);
  // Tiles of a pixel or two must show, or they are only the rounding of larger ones.
  const isDetailed = sketch.exact && gaps.includes(common);
  return squares ?? (isDetailed ? pixelTiles(sketch, box, common) : undefined);
}

/** Squares of at least `least` pixels, if drawing them back would give the picture. */
function evenSquares(
  sketch: Sketch,
  box: Box,
  profiles: Profile[],
  blur: number,
  least: number,
): Tiles | undefined {
  const [columns, rows] = profiles.map((profile) => linesOf(profile, 0, blur, blur === 0));
  const [width, height] = [columns, rows].map((cuts) => (cuts.at(-1)! - cuts[0]) / (cuts.length - 1));
  const fits = (cuts: Cuts, size: number, profile: Profile): boolean =>
    cuts.length > (sketch.exact ? 5 : 7) &&
    cuts.every((cut, at) => Math.abs(cut - cuts[0] - at * size) < 1.01 + blur / 3) &&
    shareOnCuts(profile, cuts, blur && 1 + size / 8) > 0.9;
  const isSquare = width >= least && Math.abs(width - height) < width / 20;
  if (!isSquare || !fits(columns, width, profiles[0]) || !fits(rows, height, profiles[1])) return undefined;
  const withSides = (cuts: Cuts): Cuts => cuts.flatMap((cut) => [cut - 0.01, cut + 0.01]);
  const cells = cellsAndSides(sketch, box, withSides(columns), withSides(rows));
  if (hasStrayLines(cells, FLOOR, [WALL, LINE, FAINT]) || hasStrayLines(cells, WALL, [LINE]))
    return undefined;
  const read = (x: number, y: number): number => cells.tiles[tileAt(cells, 2 * x + 1, 2 * y + 1)];
  const grid = gridFrom(columns.length - 1, rows.length - 1, read);
  // Lines with no solid tiles among them are thin walls, not ruling.
  return grid.tiles.includes(MIXED) || shareOf(grid, WALL) < 0.05 ? undefined : { grid, columns, rows };
}

/** A maze in the very middle of a margin of ink has two doors, and floor along much of every side. A dungeon does not. */
function withoutRock(map: GridFit): GridFit {
  const { grid, columns, rows } = map;
  const floor = trimmed(grid, WALL);
  const inside = trimmed(grid, WALL, (share) => share > 0.6, floor);
  const [left, top, right, bottom] = [inside.left - 1, inside.top - 1, inside.right + 1, inside.bottom + 1];
  const isCentred = left > 0 && top > 0 && left + right === grid.width && top + bottom === grid.height;
  if (!isCentred || marginOf({ left, top, right, bottom }, floor) < 0) return map;
  const cropped = gridFrom(right - left, bottom - top, (x, y) => grid.tiles[tileAt(grid, left + x, top + y)]);
  const maze = fitOf(
    { grid: cropped, columns: columns.slice(left, right + 1), rows: rows.slice(top, bottom + 1) },
    "map",
  );
  return maze.doors.length === 2 ? maze : map;
}
