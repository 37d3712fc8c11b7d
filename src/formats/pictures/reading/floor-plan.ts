import { sideStepsOf, stepsOf } from "../../../core/directions";
import { floodFill } from "../../../core/flood-fill";
import { FLOOR, type Grid, type Point, pointOf, tileAt, WALL } from "../../../core/grid";
import { marginOf, rimOf } from "./box";
import { GREY } from "./ink";
import { quantileOf } from "./numbers";
import { nearbyStepsOf, type Piece } from "./pieces";
import type { Sheet } from "./sheet";
import { gridFrom } from "./tiles";

/** Distances are counted in thirds of a tile, so that a diagonal step can be four. */
export const STRAIGHT = 3;
const DIAGONAL = 4;
const FAR = 60_000;
/** A picture is shrunk until its corridors are about this many tiles wide. */
const TILES_A_CORRIDOR = 10;
/** In corridors. */
const WIDEST_DOOR = 4;

/** A sheet at the size at which it is traced. */
export interface FloorPlan {
  readonly grid: Grid;
  /** How many pixels make the side of a tile. */
  readonly scale: number;
  /** 1 for each tile within the maze's outline. */
  readonly inside: Uint8Array;
  /** The distance from each tile to the nearest wall, and that from the middle of a typical corridor. */
  readonly room: Uint16Array;
  readonly usualRoom: number;
  tileUnder(pixel: Point): Point;
  pixelOver(tile: Point): Point;
}

export function floorPlanOf(sheet: Sheet): FloorPlan {
  const scale = Math.max(1, Math.floor(sheet.corridor / TILES_A_CORRIDOR));
  const corridor = (STRAIGHT * sheet.corridor) / scale;
  const radius = (WIDEST_DOOR * corridor) / 2 + STRAIGHT;
  const margin = scale * Math.ceil(radius / STRAIGHT + 3);
  const [left, top] = [sheet.box.left - margin, sheet.box.top - margin];
  const tileUnder = ([x, y]: Point): Point => [Math.floor((x - left) / scale), Math.floor((y - top) / scale)];
  const pixelOver = ([x, y]: Point): Point => [left + (x + 0.5) * scale - 0.5, top + (y + 0.5) * scale - 0.5];
  const grid = gridFrom(...tileUnder([sheet.box.right + margin, sheet.box.bottom + margin]), () => FLOOR);
  // A tile with any ink in it is wall, so that shrinking never opens one.
  const planned = (pixel: number): number => tileAt(grid, ...tileUnder(pointOf(sheet, pixel)));
  // Many blots are dashes or fragments of walls, not letters and marks.
  const isRimOfMark = ({ tiles }: Piece): boolean =>
    nearbyStepsOf(sheet).some((step) => sheet.tiles[tiles[0] + step] > GREY);
  const blots = sheet.blots.filter((blot) => marginOf(sheet.box, blot) >= 0 && !isRimOfMark(blot));
  const pieces = [...sheet.walls, ...sheet.stubs, ...(blots.length > 4 ? blots : [])].map(({ tiles }) =>
    tiles.map(planned),
  );

  // The outline follows the long walls, with whatever has only cracked off them.
  const ink = new Uint8Array(grid.tiles.length);
  for (const tiles of pieces) for (const tile of tiles) ink[tile] = 1;
  const firstTiles = sheet.walls.map(({ tiles }) => planned(tiles[0]));
  floodFill(
    ink,
    scale < 3 ? nearbyStepsOf(grid) : stepsOf(grid),
    firstTiles,
    (tile) => (grid.tiles[tile] = WALL),
  );

  // This is a morphological closing: the outside is wherever a wide disc can roll to.
  const clearance = distanceTransform(grid, grid.tiles, FAR);
  const isWide = grid.tiles.map((tile, at) => tile & Number(clearance[at] > radius));
  const isUnreached = new Uint8Array(isWide.length).fill(1);
  floodFill(isWide, sideStepsOf(grid), rimOf(grid), (tile) => (isUnreached[tile] = 0));
  const depth = distanceTransform(grid, isUnreached, 0);
  const inside = isUnreached.map((_, at) => Number(depth[at] > radius + 1));

  // The stubs are walls too, except for arrows and lettering that reach in from outside.
  for (const tiles of pieces)
    if (tiles.every((tile) => depth[tile] > radius - 0.6 * corridor))
      for (const tile of tiles) grid.tiles[tile] = WALL;
  const room = distanceTransform(grid, grid.tiles, FAR);
  const usualRoom = roomAlongMiddles({ grid, room, inside }, corridor, 0.5);
  return { grid, scale, inside, room, usualRoom, tileUnder, pixelOver };
}

/** The chamfer distance from each tile to the nearest that is 0 in `open`. The ring round the grid counts as `beyond`. */
export function distanceTransform(grid: Grid, open: Uint8Array, beyond: number): Uint16Array {
  const distances = new Uint16Array(open.length).fill(beyond);
  for (const side of [1, -1]) {
    const row = side * grid.stride;
    let tile = side > 0 ? tileAt(grid, 0, 0) : tileAt(grid, grid.width - 1, grid.height - 1);
    for (let y = 0; y < grid.height; y++, tile += 2 * side) {
      for (let x = 0; x < grid.width; x++, tile += side) {
        const straight = Math.min(distances[tile - side], distances[tile - row]) + STRAIGHT;
        const diagonal = Math.min(distances[tile - row - 1], distances[tile - row + 1]) + DIAGONAL;
        distances[tile] = open[tile] && Math.min(straight, diagonal, side > 0 ? FAR : distances[tile]);
      }
    }
  }
  return distances;
}

/** The room that `share` of the corridors' middles, where no neighbour has more, do not exceed. */
export function roomAlongMiddles(
  { grid: { stride }, room, inside }: Pick<FloorPlan, "grid" | "room" | "inside">,
  widest: number,
  share: number,
): number {
  const middles: number[] = [];
  for (let tile = stride; tile < room.length - stride; tile++) {
    const most = Math.max(room[tile - 1], room[tile + 1], room[tile - stride], room[tile + stride]);
    if (inside[tile] && room[tile] >= most && room[tile] > widest / 8 && room[tile] < widest + 2 * STRAIGHT)
      middles.push(room[tile]);
  }
  return Math.max(STRAIGHT, quantileOf(middles, share));
}
