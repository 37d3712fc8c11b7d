import { columnOf, FLOOR, type Point, rowOf, tileAt } from "../../core/grid";
import { LIMITS } from "../../core/limits";
import { goalsOf, type Maze } from "../../core/maze";
import { shadesOf } from "../shades";
import type { DrawOptions } from "../types";
import { COLOURS, TERRAIN_COLOURS } from "./colours";
import {
  centreOf,
  checkPngSize,
  COMFORTABLE_PIXELS,
  edgeOf,
  type Layout,
  layoutOf,
  pensOf,
  sizeOf,
} from "./layout";
import { encodePng } from "./png-encoder";
import { isLattice, visibleWalls } from "./strokes";

const PALETTE: number[] = Object.values(COLOURS);
/** The place of each colour in the palette. The colours of any terrain come after these. */
const [PAPER_INDEX, FLOOR_INDEX, WALL_INDEX, EXPLORED_INDEX, ROUTE_INDEX, START_INDEX, GOAL_INDEX] = (
  ["paper", "floor", "wall", "explored", "route", "start", "goal"] as const
).map((name) => PALETTE.indexOf(COLOURS[name]));

/** A grid of tiles as a PNG. Each tile is a whole number of pixels, so that the picture reads back exactly. */
export function writePng(maze: Maze, options: DrawOptions = {}): Uint8Array {
  const hasThinWalls = isLattice(maze);
  const layout = layoutOf(maze, hasThinWalls, options, COMFORTABLE_PIXELS);
  checkPngSize(sizeOf(layout), maze.width * maze.height <= LIMITS.pngPixels);
  const raster = new TileRaster(layout);
  raster.paintTiles(maze, visibleWalls(maze, hasThinWalls), options);
  if (options.route) raster.paintRoute(maze, options.route);
  for (const goal of goalsOf(maze)) raster.paintMark(goal, GOAL_INDEX);
  raster.paintMark(maze.start, START_INDEX);
  const { columns, rows, scale, wall, margin } = layout;
  const note = `${columns}x${rows} tiles, scale ${scale}, wall ${wall}, margin ${margin}.`;
  return encodePng(
    raster.scanlines,
    maze.costs ? [...PALETTE, ...TERRAIN_COLOURS] : PALETTE,
    sizeOf(layout),
    note,
  );
}

/** Palette indices in rows as PNG stores them: each has one byte before its first pixel. */
class TileRaster {
  readonly scanlines: Uint8Array;
  private readonly stride: number;

  constructor(private readonly layout: Layout) {
    const { width, height } = sizeOf(layout);
    this.stride = width + 1;
    this.scanlines = new Uint8Array(this.stride * height);
  }

  /** Paints the top row of pixels of each row of tiles, and copies it downwards. */
  paintTiles(maze: Maze, walls: Uint8Array, { explored, onProgress }: DrawOptions): void {
    const { scanlines, stride, layout } = this;
    const shades = shadesOf(maze)?.ofTile;
    for (let y = 0; y < maze.height; y++) {
      onProgress?.(y, maze.height);
      const row = edgeOf(layout, y) * stride;
      let pixel = row + 1 + layout.margin;
      for (let x = 0, tile = tileAt(maze, 0, y); x < maze.width; x++, tile++) {
        const terrain = shades ? PALETTE.length + shades[tile] - 1 : FLOOR_INDEX;
        const ground = explored?.[tile] ? EXPLORED_INDEX : terrain;
        const colour = maze.tiles[tile] === FLOOR ? ground : walls[tile] ? WALL_INDEX : PAPER_INDEX;
        for (const end = row + 1 + edgeOf(layout, x + 1); pixel < end; pixel++) scanlines[pixel] = colour;
      }
      for (let copy = row + stride; copy < edgeOf(layout, y + 1) * stride; copy += stride) {
        scanlines.copyWithin(copy, row, row + stride);
      }
    }
  }

  /** Drags a square pen from each tile's centre to the next. */
  paintRoute(maze: Maze, route: Int32Array): void {
    const { layout, stride } = this;
    const pen = Math.max(1, Math.round(pensOf(layout).routeWidth));
    const cornerOf = (index: number): number => Math.floor(centreOf(layout, index) - (pen - 1) / 2);
    let x = cornerOf(columnOf(maze, route[0]));
    let y = cornerOf(rowOf(maze, route[0]));
    for (const tile of route) {
      const toX = cornerOf(columnOf(maze, tile));
      const toY = cornerOf(rowOf(maze, tile));
      // A straight step is one rectangle. A diagonal one moves the pen a pixel at a time.
      while (x !== toX || y !== toY) {
        const isDiagonal = x !== toX && y !== toY;
        const nextX = isDiagonal ? x + Math.sign(toX - x) : toX;
        const nextY = isDiagonal ? y + Math.sign(toY - y) : toY;
        for (let row = Math.min(y, nextY); row < Math.max(y, nextY) + pen; row++) {
          const left = row * stride + 1 + (isDiagonal ? nextX : Math.min(x, nextX));
          const right = row * stride + 1 + (isDiagonal ? nextX : Math.max(x, nextX)) + pen;
          for (let pixel = left; pixel < right; pixel++) this.paintFloor(pixel, ROUTE_INDEX);
        }
        x = nextX;
        y = nextY;
      }
    }
  }

  /** A disc for the start and a square for a goal, so that they differ in grey as well. */
  paintMark([column, row]: Point, colour: number): void {
    const centreX = centreOf(this.layout, column) - 0.5;
    const centreY = centreOf(this.layout, row) - 0.5;
    // A tile is read at its centre pixel, which the mark must cover for this tile and for no other.
    const radius = Math.min(pensOf(this.layout).markRadius, this.layout.scale / 2 - 0.6);
    this.paintFloor(Math.round(centreY) * this.stride + 1 + Math.round(centreX), colour);
    for (let y = Math.ceil(centreY - radius); y <= centreY + radius; y++) {
      for (let x = Math.ceil(centreX - radius); x <= centreX + radius; x++) {
        const inside = colour === GOAL_INDEX || Math.hypot(x - centreX, y - centreY) <= radius;
        if (inside) this.paintFloor(y * this.stride + 1 + x, colour);
      }
    }
  }

  private paintFloor(pixel: number, colour: number): void {
    if (this.scanlines[pixel] !== WALL_INDEX) this.scanlines[pixel] = colour;
  }
}
