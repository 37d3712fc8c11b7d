import { clamp } from "../../../core/clamp";
import { FLOOR, type Grid, tileAt, WALL } from "../../../core/grid";
import { isLattice } from "../strokes";
import {
  areaOf,
  type Box,
  BOX_SIDES,
  boxOf,
  drawnPartOf,
  marginOf,
  sideShare,
  sidesOf,
  trimmed,
} from "./box";
import { type Cuts, edgeCuts, middlesOf, profilesOf, shareOnCuts, squareCuts } from "./cuts";
import { FAINT, INK, PAPER, type Sketch } from "./ink";
import { gapsOf, greatestCommonDivisor, meanOf, samplesOf, sumOf } from "./numbers";
import { fitOf, floorSizesOf, type GridFit, withoutMargin } from "./outer-wall";
import { LostWallsError } from "./resizing";
import { isPlain, type Sheet } from "./sheet";
import { checkedTiles, pixelTiles, type Tiles } from "./tiles";
import type { Widths } from "./widths";

/** Fewer tiles than this can look like anything. */
export const SCRAP = 150;

/** The share of ink along each side of the picture. */
export function inkAtSides(sketch: Sketch): number[] {
  return BOX_SIDES.map(([side]) => sideShare(sketch, boxOf(sketch), side, (kind) => kind === INK));
}

/** Any sharp picture is a grid of pixels, but that explains nothing about lines of an even width with paper round them. */
export function isPenDrawn(sketch: Sketch, { wall, corridor, steady }: Widths): boolean {
  return steady && corridor > 2 && meanOf(inkAtSides(sketch)) < (wall > 1.5 * corridor ? 0.05 : 0.33);
}

/** The map of squares in a picture. What lies round part of one is its own rock or ground, unless that part is a maze. */
export function mapOn(sketch: Sketch, sheet: Sheet): GridFit | undefined {
  const { walls } = sheet.clusters.at(-1)!;
  const isRoomOfPillars = walls.length > 4 && walls[walls.length >> 1].tiles.length < 4 && isPlain(walls[0]);
  // Wide walls and corridors of an even width were not laid out pixel by pixel either.
  const isCoarse = sheet.steady && Math.min(sheet.wall, sheet.corridor) >= 8;
  const isDrawn = isCoarse || (isPenDrawn(sketch, sheet) && !isRoomOfPillars);
  const leastTile = !isDrawn ? 1 : sketch.exact ? 2 : sheet.corridor / 2.2;
  const mapIn = (box: Box): GridFit | undefined => {
    const map = squaresIn(sketch, box, sketch.exact ? 0 : Math.min(sheet.wall, sheet.corridor));
    return map && map.columns[1] - map.columns[0] >= leastTile ? map : undefined;
  };
  const inked = trimmed(sketch, boxOf(sketch), (kind) => kind !== INK);
  const inner = mazeBoxOf(sketch, sheet, inked);
  const maze = inner && mapIn(inner);
  if (maze?.doors.length === 2 && fillsItsWalls(maze.grid)) return maze;
  const walled = mapIn(inked);
  return walled?.walled || areaOf(inked) === areaOf(boxOf(sketch)) ? walled : mapIn(boxOf(sketch));
}

/** A maze has floor along much of every side, but a dungeon only touches its bounds here and there. */
export function fillsItsWalls(grid: Grid): boolean {
  const inside = { left: 1, top: 1, right: grid.width - 1, bottom: grid.height - 1 };
  return BOX_SIDES.every(([side]) => sideShare(grid, inside, side, (tile) => tile === FLOOR) > 0.4);
}

/** Where a maze would be: under a title on paper, or in the very middle of a margin of ink. */
function mazeBoxOf(sketch: Sketch, sheet: Sheet, inked: Box): Box | undefined {
  const [main] = sheet.clusters;
  if (meanOf(inkAtSides(sketch)) < 0.5) return 2 * sidesOf(main)[0] > sidesOf(inked)[0] ? main : undefined;
  const inner = withoutMargin(sketch, inked, sheet);
  const offCentre = Math.hypot(
    inner.left + inner.right - sketch.width,
    inner.top + inner.bottom - sketch.height,
  );
  return offCentre < 1.2 && marginOf(inked, inner) > 0 ? inner : undefined;
}

/** The largest squares in a box that are all wall or all floor. Edges may be up to `blur` pixels out. */
export function squaresIn(sketch: Sketch, box: Box, blur: number): GridFit | undefined {
  const tiles = squareTiles(sketch, box, blur);
  if (!tiles?.grid.tiles.includes(FLOOR) || [PAPER, INK].some((kind) => hasThinWalls(sketch, tiles, kind)))
    return undefined;
  const { grid, columns } = tiles;
  const map = fitOf(tiles, false);
  const floor = trimmed(grid, boxOf(grid), (tile) => tile === WALL);
  const isTight = areaOf(floor) >= (grid.width - 2) * (grid.height - 2);
  // A resized scrap with no outer wall may as well be the negative of a maze.
  if (grid.width * grid.height < SCRAP && !map.isMaze && !columns.every(Number.isInteger))
    throw new LostWallsError();
  const drawn = areaOf(drawnPartOf(grid));
  if (columns[1] - columns[0] < 2 && drawn < SCRAP) {
    const [largest, ...others] = floorSizesOf(grid);
    const isWhole = largest > 3 * sumOf(others);
    if (!(map.isMaze && isTight && isWhole && sidesOf(floor)[0] > 2)) throw new LostWallsError();
  }
  return { ...map, lattice: isTight && !map.ringed && isLattice(grid) };
}

/** Ruling parts every two tiles of a kind. Lines that part only some of them are walls, which a map does not have. */
function hasThinWalls(sketch: Sketch, { columns, rows }: Tiles, kind: number): boolean {
  if (columns[2] - columns[1] < 4) return false;
  const [across, down] = [columns, rows].map(middlesOf);
  const pixelAt = (x: number, y: number): number => tileAt(sketch, across[x], down[y]);
  let [pairs, parted] = [0, 0];
  const look = (from: number, to: number, step: number): void => {
    if (sketch.tiles[from] !== kind || sketch.tiles[to] !== kind) return;
    let at = from;
    while (at < to && (sketch.tiles[at] === kind || sketch.tiles[at] === FAINT)) at += step;
    pairs++;
    if (at < to) parted++;
  };
  for (const tile of samplesOf(across.length * down.length, 2000)) {
    const [x, y] = [tile % across.length, Math.floor(tile / across.length)];
    if (x > 0) look(pixelAt(x - 1, y), pixelAt(x, y), 1);
    if (y > 0) look(pixelAt(x, y - 1), pixelAt(x, y), sketch.stride);
  }
  return parted > 0.03 * pairs && parted < 0.9 * pairs;
}

function squareTiles(sketch: Sketch, box: Box, blur: number): Tiles | undefined {
  const profiles = profilesOf(sketch, box);
  const edges = profiles.map(edgeCuts);
  // One block shows nothing of the size of a tile.
  if (edges.every((cuts) => cuts.length < 5)) return undefined;

  // A line that is ruled between tiles has two edges, a little to each side of the cut.
  const ruling = clamp(blur, 2, 3);
  const ruled = squareCuts(profiles, 3 * ruling);
  const isRuled = (cuts: Cuts, axis: number): boolean =>
    cuts[4] - cuts[0] >= 32 &&
    shareOnCuts(profiles[axis], cuts, ruling + 0.1) > 0.9 &&
    shareOnCuts(profiles[axis], cuts, 0.4) < 0.9;
  const blocks = ruled.every(isRuled) ? checkedTiles(sketch, box, ruled[0], ruled[1]) : undefined;
  // Lines with no solid tiles among them are thin walls, not ruling.
  if (blocks && floorSizesOf(blocks.grid)[0] < 0.95 * blocks.grid.width * blocks.grid.height) return blocks;

  const gaps = edges.flatMap(gapsOf);
  const common = gaps.reduce(greatestCommonDivisor);
  if (common > 1) return pixelTiles(sketch, box, common);

  const squares = squareCuts(profiles, blur);
  const sizes = squares.map((cuts) => meanOf(gapsOf(cuts)));
  const fits = (cuts: Cuts, axis: number): boolean => {
    const size = sizes[axis];
    if (cuts.some((cut, at) => Math.abs(cut - cuts[0] - at * size) > 1.01 + blur / 5)) return false;
    if (!sketch.exact)
      return size >= Math.max(3.5, blur / 2) && shareOnCuts(profiles[axis], cuts, 1 + size / 10) > 0.85;
    // The smaller the tiles, the more easily they fit by chance, so the more of the cuts must show as edges.
    const isShown = 1 - edges[axis].length / cuts.length <= Math.max(0, size - 2) / 2;
    return (
      isShown && Math.abs(size - sizes[1 - axis]) * cuts.length < 3 && Math.min(1, size - 1) * cuts.length > 8
    );
  };
  if (squares.every(fits)) return checkedTiles(sketch, box, squares[0], squares[1]);
  // A few long strokes are not a map of pixels.
  const isDetailed = edges.every((cuts) => cuts.length >= Math.min(7, (cuts.at(-1)! - cuts[0]) / 3));
  // Faint pixels are what smoothing has left of walls that were thinner than a pixel.
  const isSharp = sketch.exact && !sketch.tiles.includes(FAINT);
  return isSharp && gaps.includes(1) && isDetailed ? pixelTiles(sketch, box) : undefined;
}
