import { sideStepsOf, stepsOf } from "../../../core/directions";
import { floodFill } from "../../../core/flood-fill";
import { createGrid, FLOOR, type Grid, type Point, tileAt, WALL } from "../../../core/grid";
import type { Drawing } from "./drawing";
import { gapBetween, type Part } from "./parts";
import { type Box, contains, quantileOf } from "./picture";
import type { Piece } from "./pieces";

/** Distances are counted in thirds of a tile, so that a diagonal step can be four. */
export const STRAIGHT = 3;
const DIAGONAL = 4;
const FAR = 60_000;
/** A picture is shrunk until its corridors are about this many tiles wide. */
const TILES_A_CORRIDOR = 10;
/** More blots than this are the dashes of walls, not letters and marks. */
const MOST_BLOTS = 12;

/** A drawing at the size at which it is traced. */
export interface Plan {
  readonly grid: Grid;
  /** The pixels that the grid covers, and how many of them make the side of a tile. */
  readonly box: Box;
  readonly scale: number;
  /** 1 for each tile within the maze's outline. */
  readonly inside: Uint8Array;
  /** The distance from each tile to the nearest wall. */
  readonly room: Uint16Array;
  /** The room in the middle of a typical corridor. */
  readonly usualRoom: number;
}

/** The outline shuts gaps of up to `widestDoor` corridors. */
export function planOf(drawing: Drawing, part: Part, widestDoor: number): Plan {
  const scale = Math.max(1, Math.floor(drawing.corridor / TILES_A_CORRIDOR));
  const corridor = (STRAIGHT * drawing.corridor) / scale;
  const radius = (widestDoor * corridor) / 2 + STRAIGHT;
  const margin = scale * Math.ceil(radius / STRAIGHT + 3);
  const { left, top, right, bottom } = part.box;
  const box = { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
  const grid = createGrid(
    Math.ceil((box.right - box.left) / scale),
    Math.ceil((box.bottom - box.top) / scale),
  );
  for (let y = 0; y < grid.height; y++)
    grid.tiles.fill(FLOOR, tileAt(grid, 0, y), tileAt(grid, grid.width, y));
  // A tile with any ink in it is wall, so that shrinking never opens one.
  const tilesOf = ({ runs }: Piece): number[] =>
    runs.map((pixel) =>
      tileUnder({ grid, box, scale }, [pixel % drawing.width, Math.floor(pixel / drawing.width)]),
    );
  const fill = (tiles: Uint8Array, value: number, ends: number[]): void => {
    for (let at = 0; at < ends.length; at += 2) tiles.fill(value, ends[at], ends[at + 1] + 1);
  };
  const blots = drawing.blots.filter((blot) => gapBetween(part.box, blot) < 0);
  const pieces = [...drawing.parts.at(-1)!.walls, ...(blots.length > MOST_BLOTS ? blots : [])]
    .filter((piece) => contains(box, piece, 2 * scale))
    .map(tilesOf);

  // The outline follows the maze's main walls, with whatever has only cracked off them.
  const ink = new Uint8Array(grid.tiles.length);
  for (const ends of pieces) fill(ink, 1, ends);
  const overCracks = [...stepsOf(grid)].flatMap((step) => (scale < 3 ? [step, 2 * step] : step));
  floodFill(
    ink,
    overCracks,
    part.walls.map((piece) => tilesOf(piece)[0]),
    (tile) => (grid.tiles[tile] = WALL),
  );

  // This is a morphological closing: the outside is wherever a wide disc can roll to.
  const clearance = distanceTransform(grid, grid.tiles, FAR);
  const isWide = grid.tiles.map((tile, at) => tile & Number(clearance[at] > radius));
  const isUnreached = new Uint8Array(isWide.length).fill(1);
  floodFill(isWide, sideStepsOf(grid), [tileAt(grid, 0, 0)], (tile) => (isUnreached[tile] = 0));
  const depth = distanceTransform(grid, isUnreached, 0);
  const inside = isUnreached.map((_, at) => Number(depth[at] > radius + 1));

  // The lesser pieces are walls too, except for arrows and lettering that reach in from outside.
  for (const ends of pieces) {
    if (ends.every((tile) => depth[tile] > radius - 0.6 * corridor)) fill(grid.tiles, WALL, ends);
  }
  const room = distanceTransform(grid, grid.tiles, FAR);
  return { grid, box, scale, inside, room, usualRoom: roomAlongMiddles(grid, room, corridor, 0.5) };
}

export function tileUnder({ grid, box, scale }: Pick<Plan, "grid" | "box" | "scale">, [x, y]: Point): number {
  return tileAt(grid, Math.floor((x - box.left) / scale), Math.floor((y - box.top) / scale));
}

export function pixelOf({ box, scale }: Plan, [x, y]: Point): Point {
  return [box.left + (x + 0.5) * scale - 0.5, box.top + (y + 0.5) * scale - 0.5];
}

/** The chamfer distance from each tile to the nearest that is 0 in `open`. The ring round the grid counts as `beyond`. */
export function distanceTransform(grid: Grid, open: Uint8Array, beyond: number): Uint16Array {
  const { width, height, stride } = grid;
  const distances = new Uint16Array(open.length).fill(beyond);
  for (const side of [1, -1]) {
    const row = side * stride;
    let tile = side > 0 ? tileAt(grid, 0, 0) : tileAt(grid, width - 1, height - 1);
    for (let y = 0; y < height; y++, tile += 2 * side) {
      for (let x = 0; x < width; x++, tile += side) {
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
  { tiles, stride }: Grid,
  room: Uint16Array,
  widest: number,
  share: number,
): number {
  const counts = new Uint32Array(Math.ceil(widest) + 2 * STRAIGHT);
  for (let tile = stride; tile < tiles.length - stride; tile++) {
    const own = room[tile];
    const isRidge = own >= Math.max(room[tile - 1], room[tile + 1], room[tile - stride], room[tile + stride]);
    if (isRidge && own > widest / 8 && own < counts.length) counts[own]++;
  }
  return Math.max(STRAIGHT, quantileOf(counts, share));
}
