import { MazeError } from "../../core/errors";
import { FLOOR, tileAt, WALL } from "../../core/grid";
import { goalsOf, type Maze } from "../../core/maze";
import { type Shades, shadesOf } from "../shades";
import type { DrawOptions } from "../types";
import { LINE_FEED } from "./glyphs";

/** These are the kinds of tile that a text format draws, besides WALL and FLOOR. */
export const START = 2;
export const GOAL = 3;
export const ROUTE = 4;
export const EXPLORED = 5;
export const START_AND_GOAL = 6;
/** This is floor that would be misread if it were left blank. */
export const VISIBLE_FLOOR = 7;
/** The first of the kinds for terrain, which has one for each shade from the cheapest to the dearest. */
export const TERRAIN = 8;
export const TERRAIN_DIGITS = "123456789";

/** Says what kind of tile to draw at each place. It works a row at a time, so that the maze is never copied. */
export class ShownTiles {
  private readonly shades: Shades | undefined;
  private readonly row: Uint8Array;
  private readonly marks = new Map<number, number>();
  private readonly marksByRow: number[][] = [];
  private readonly isOnRoute?: (tile: number) => boolean;
  private readonly explored?: Uint8Array;

  constructor(
    private readonly maze: Maze,
    { route, explored }: DrawOptions,
  ) {
    this.row = new Uint8Array(maze.width);
    this.explored = explored;
    this.shades = shadesOf(maze);
    this.isOnRoute = route && setOfTiles(route, maze.tiles.length);
    for (const goal of goalsOf(maze)) this.mark(tileAt(maze, ...goal), GOAL);
    const start = tileAt(maze, ...maze.start);
    this.mark(start, this.marks.has(start) ? START_AND_GOAL : START);
  }

  mark(tile: number, kind: number): void {
    this.marks.set(tile, kind);
    (this.marksByRow[Math.floor(tile / this.maze.stride) - 1] ??= []).push(tile);
  }

  at(tile: number): number {
    return this.marks.get(tile) ?? this.unmarked(tile);
  }

  /** The next call overwrites the row that this returns. */
  rowAt(y: number): Uint8Array {
    const { row } = this;
    const first = tileAt(this.maze, 0, y);
    const isPlain = !this.isOnRoute && !this.explored && !this.shades;
    if (isPlain) row.set(this.maze.tiles.subarray(first, first + row.length));
    else for (let x = 0; x < row.length; x++) row[x] = this.unmarked(first + x);
    for (const tile of this.marksByRow[y] ?? []) row[tile - first] = this.at(tile);
    return row;
  }

  private unmarked(tile: number): number {
    if (this.isOnRoute?.(tile)) return ROUTE;
    const kind = this.maze.tiles[tile];
    if (kind === WALL) return WALL;
    if (this.explored && this.explored[tile] !== 0) return EXPLORED;
    return this.shades ? TERRAIN + this.shades.ofTile[tile] - 1 : FLOOR;
  }

  /** Returns the rows with one ASCII character of `chars` for each kind of tile, and `separator` between them. */
  toAscii(chars: string, separator = "", header = ""): Uint8Array {
    const { width, height } = this.maze;
    const step = separator.length + 1;
    const lineLength = (width - 1) * step + 2;
    const codes = Buffer.from(chars);
    const bytes = Buffer.alloc(header.length + lineLength * height, separator || 0);
    bytes.write(header);
    for (let y = 0, line = header.length; y < height; y++, line += lineLength) {
      const row = this.rowAt(y);
      for (let x = 0; x < width; x++) bytes[line + x * step] = codes[row[x]];
      bytes[line + lineLength - 1] = LINE_FEED;
    }
    return bytes;
  }
}

/** Returns a test for whether a tile is among `tiles`. One bit a tile keeps it small for a huge maze. */
function setOfTiles(tiles: Int32Array, count: number): (tile: number) => boolean {
  const bits = new Uint8Array((count >> 3) + 1);
  for (let at = 0; at < tiles.length; at++) bits[tiles[at] >> 3] |= 1 << (tiles[at] & 7);
  return (tile) => (bits[tile >> 3] & (1 << (tile & 7))) !== 0;
}

/** A drawing with no route on it is a copy of the map, and must not round its costs to digits. */
export function checkCostsAreDigits(maze: Maze, { route }: DrawOptions): void {
  if (route || shadesOf(maze)?.areCosts !== false) return;
  throw new MazeError(
    `Text has one digit for each cost, and these are not all whole numbers up to 9. The matrix format holds them exactly.`,
    "BAD_OPTION",
  );
}
