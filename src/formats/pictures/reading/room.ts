import { floodFill } from "../../../core/flood-fill";
import { createGrid, FLOOR, type Grid, type Point, pointOf, tileAt, WALL } from "../../../core/grid";
import { type Drawing, narrowestOf, type Part } from "./drawing";
import { BLOT, INK } from "./ink";
import { quantileOf } from "./picture";

/** Distances are counted in thirds of a tile, so that a diagonal step can be four. */
export const STRAIGHT = 3;
const DIAGONAL = 4;
const FAR = 60_000;
/** A picture is shrunk until its corridors are about this many tiles wide. */
const TILES_A_CORRIDOR = 10;
/** More blots than this are the dashes of walls, not letters and arrows. */
const MOST_BLOTS = 12;

/** A drawing at the size at which it is traced, with how much room there is at each tile. */
export interface Plan {
  readonly grid: Grid;
  /** The distance from each tile to the nearest wall. */
  readonly room: Uint16Array;
  /** The room in the middle of a typical corridor. */
  readonly usualRoom: number;
  /** 1 for each tile within the maze's outline, when gaps of up to `widestDoor` corridors are shut. */
  insideOf(widestDoor: number): Uint8Array;
  tileOf(pixel: Point): number | undefined;
  pixelOf(point: Point): Point;
}

export function planOf(drawing: Drawing, { box, walls }: Part): Plan {
  const { wall, corridor } = narrowestOf(drawing.widths);
  const scale = Math.max(1, Math.floor(corridor / TILES_A_CORRIDOR));
  const margin = scale * Math.ceil((2 * Math.min(corridor, (box.right - box.left) / 2) + wall) / scale + 4);
  const [left, top] = [box.left - margin, box.top - margin];
  const grid = createGrid(
    Math.ceil((box.right + margin - left) / scale),
    Math.ceil((box.bottom + margin - top) / scale),
  );
  const tileUnder = (x: number, y: number): number =>
    tileAt(grid, Math.floor((x - left) / scale), Math.floor((y - top) / scale));
  for (let y = 0; y < grid.height; y++)
    grid.tiles.fill(FLOOR, tileAt(grid, 0, y), tileAt(grid, grid.width, y));
  const everywhere = grid.tiles.slice();

  // A tile with any ink in it is wall, so that shrinking never opens one.
  const { width, kinds } = drawing;
  const inBox = drawing.blots.filter(
    (blot) =>
      blot.left > box.left && blot.right < box.right && blot.top > box.top && blot.bottom < box.bottom,
  );
  const lastWallKind = inBox.length > MOST_BLOTS ? BLOT : INK;
  for (let y = box.top; y < box.bottom; y++) {
    for (let x = box.left, pixel = y * width + x; x < box.right; x++, pixel++) {
      if (kinds[pixel] >= INK && kinds[pixel] <= lastWallKind) grid.tiles[tileUnder(x, y)] = WALL;
    }
  }
  const room = distanceTransform(grid, grid.tiles, FAR);
  const usualRoom = usualRoomOf(grid, room, (STRAIGHT * corridor) / scale);

  // The outline follows the maze's own walls, and not the lettering beside them.
  const clear = everywhere.slice();
  for (const { runs } of walls) {
    for (const run of runs) {
      const y = Math.floor(run / width);
      for (let x = run % width; x < width && kinds[y * width + x] === INK; x++) clear[tileUnder(x, y)] = WALL;
    }
  }
  const clearance = distanceTransform(grid, clear, FAR);
  return {
    grid,
    room,
    usualRoom,
    insideOf(widestDoor) {
      // This is a morphological closing: the outside is wherever a wide disc can roll to.
      const radius = Math.min(widestDoor * usualRoom, STRAIGHT * (margin / scale - 2));
      const unreached = everywhere.map((tile, at) => tile & Number(clearance[at] > radius));
      const notCentre = everywhere.slice();
      floodFill(
        unreached,
        [1, -1, grid.stride, -grid.stride],
        [tileAt(grid, 0, 0)],
        (tile) => (notCentre[tile] = 0),
      );
      const depth = distanceTransform(grid, notCentre, 0);
      return everywhere.map((_, at) => Number(depth[at] > radius + 1));
    },
    tileOf: ([x, y]) =>
      x >= left && y >= top && x < box.right + margin && y < box.bottom + margin
        ? tileUnder(x, y)
        : undefined,
    pixelOf: ([x, y]) => [left + (x + 0.5) * scale - 0.5, top + (y + 0.5) * scale - 0.5],
  };
}

/** The chamfer distance from each tile to the nearest that is 0 in `open`. The ring round the grid counts as `beyond`. */
function distanceTransform(grid: Grid, open: Uint8Array, beyond: number): Uint16Array {
  const { width, height, stride } = grid;
  const distances = new Uint16Array(open.length).fill(beyond);
  for (const direction of [1, -1]) {
    const [side, row] = [direction, direction * stride];
    let tile = direction > 0 ? tileAt(grid, 0, 0) : tileAt(grid, width - 1, height - 1);
    for (let y = 0; y < height; y++, tile += 2 * side) {
      for (let x = 0; x < width; x++, tile += side) {
        const straight = Math.min(distances[tile - side], distances[tile - row]) + STRAIGHT;
        const diagonal = Math.min(distances[tile - row - 1], distances[tile - row + 1]) + DIAGONAL;
        distances[tile] = open[tile] && Math.min(straight, diagonal, direction > 0 ? FAR : distances[tile]);
      }
    }
  }
  return distances;
}

/** The median room along the middles of the corridors, where no neighbour has more. */
function usualRoomOf({ tiles, stride }: Grid, room: Uint16Array, widest: number): number {
  const counts = new Uint32Array(Math.ceil(widest) + 2 * STRAIGHT);
  for (let tile = stride; tile < tiles.length - stride; tile++) {
    const own = room[tile];
    const isRidge = own >= Math.max(room[tile - 1], room[tile + 1], room[tile - stride], room[tile + stride]);
    if (isRidge && own > 0 && own < counts.length) counts[own]++;
  }
  return Math.max(STRAIGHT, quantileOf(counts, 0.5));
}

export function distanceBetween(grid: Grid, one: number, other: number): number {
  const [[x, y], [otherX, otherY]] = [pointOf(grid, one), pointOf(grid, other)];
  return STRAIGHT * Math.hypot(x - otherX, y - otherY);
}
