import { DOWN, LEFT, RIGHT, sidesWith, UP } from "../../core/directions";
import { MazeError } from "../../core/errors";
import { FLOOR, type Grid, tileAt, WALL } from "../../core/grid";
import type { Maze } from "../../core/maze";
import { SHADE_COUNT } from "../shades";
import type { DrawOptions } from "../types";
import { ShownTiles, checkCostsAreDigits, TERRAIN, TERRAIN_DIGITS } from "./shown-tiles";
import { gcd } from "./gcd";
import { writeGlyphs } from "./glyphs";
import { ACROSS, BOX, HATCHES, UPRIGHT } from "./strokes";

/** The characters that one format draws with. */
interface Pen {
  readonly name: string;
  /** These are indexed by their arms, with one bit a direction. */
  readonly posts: string;
  readonly across: string;
  readonly upright: string;
  readonly hatch: string;
  /** These are indexed by kind of tile. The one for WALL is not used. */
  readonly floors: string;
}

export function writeLines(maze: Maze, options: DrawOptions): Uint8Array {
  const posts = "+".repeat(16);
  return draw(maze, options, {
    name: "lines",
    posts,
    across: "-",
    upright: "|",
    hatch: HATCHES[0],
    floors: "  SE.~& ",
  });
}

export function writeBox(maze: Maze, options: DrawOptions): Uint8Array {
  return draw(maze, options, {
    name: "box",
    posts: BOX,
    across: "─",
    upright: "│",
    hatch: HATCHES[1],
    floors: "  SE•·& ",
  });
}

/** Among the glyphs, those for walls follow those for the kinds of floor. */
const ACROSS_GLYPH = TERRAIN + SHADE_COUNT;
const UPRIGHT_GLYPH = ACROSS_GLYPH + 1;
const HATCH_GLYPH = ACROSS_GLYPH + 2;
const FIRST_POST = ACROSS_GLYPH + 3;

/** Tiles in odd columns are three characters wide, so that cells look square. */
function draw(maze: Maze, options: DrawOptions, pen: Pen): Uint8Array {
  checkHasCells(maze, pen.name);
  const { width, height } = maze;
  checkCostsAreDigits(maze, options);
  const shown = new ShownTiles(maze, options);
  // Floor that costs 1 stays blank, so that the walls stand out.
  const terrain = TERRAIN_DIGITS.replace("1", " ");
  const narrow = [...pen.floors, ...terrain, pen.across, pen.upright, pen.hatch, ...pen.posts];
  const wide = narrow.map((char, glyph) => (glyph < ACROSS_GLYPH ? ` ${char} ` : char.repeat(3)));
  const ticks = ticksOf(maze);
  const lineAt = (y: number): Uint8Array => {
    const glyphs = shown.rowAt(y);
    for (let x = 0; x < width; x++) {
      if (glyphs[x] === WALL) glyphs[x] = wallGlyph(maze, x, y);
      if (x % 2 === 1) glyphs[x] += narrow.length;
    }
    for (const tick of ticks) if (tick.y === y) glyphs[tick.x] = FIRST_POST + tick.arms;
    return glyphs;
  };
  return writeGlyphs([...narrow, ...wide], height, lineAt, options.onProgress);
}

/** Returns the glyph for a wall tile: a line, a post with an arm for each line that meets it, or hatching. */
function wallGlyph(grid: Grid, x: number, y: number): number {
  const { tiles, stride } = grid;
  const tile = tileAt(grid, x, y);

  if (x % 2 === 1) return y % 2 === 0 && isLine(tiles, tile, stride) ? ACROSS_GLYPH : HATCH_GLYPH;
  if (y % 2 === 1) return isLine(tiles, tile, 1) ? UPRIGHT_GLYPH : HATCH_GLYPH;
  const arms =
    (y > 0 ? isLine(tiles, tile - stride, 1) << UP : 0) |
    (isLine(tiles, tile + 1, stride) << RIGHT) |
    (y < grid.height - 1 ? isLine(tiles, tile + stride, 1) << DOWN : 0) |
    (isLine(tiles, tile - 1, stride) << LEFT);
  return arms !== 0 || sidesWith(tiles, tile, 1, stride, FLOOR) !== 0 ? FIRST_POST + arms : HATCH_GLYPH;
}

/** Returns 1 for a wall that has floor a `step` to either side, and otherwise 0. It has no branch, for speed. */
function isLine(tiles: Uint8Array, tile: number, step: number): number {
  return (tiles[tile] ^ FLOOR) & (tiles[tile - step] | tiles[tile + step]);
}

/** The reader finds the size of a cell from the corners. Where too few show it, a tick on the outer wall does. */
function ticksOf(grid: Grid): { x: number; y: number; arms: number }[] {
  let [across, down] = [grid.width - 1, grid.height - 1];
  for (let y = 0; y < grid.height && (across > 2 || down > 2); y += 2) {
    for (let x = 0; x < grid.width; x += 2) {
      const arms = grid.tiles[tileAt(grid, x, y)] === WALL ? wallGlyph(grid, x, y) - FIRST_POST : -1;
      if (arms >= 0 && arms !== ACROSS) across = gcd(across, x);
      if (arms >= 0 && arms !== UPRIGHT) down = gcd(down, y);
    }
  }
  return [
    ...(across > 2 ? [{ x: 2, y: 0, arms: BOX.indexOf("┬") }] : []),
    ...(down > 2 ? [{ x: 0, y: 2, arms: BOX.indexOf("├") }] : []),
  ];
}

/** Walls must meet at posts: the tiles whose column and row are both even. Only a room may lack one. */
function checkHasCells(grid: Grid, name: string): void {
  const { width, height, tiles, stride } = grid;
  const refuse = (cause: string): never => {
    throw new MazeError(
      `The ${name} format draws only cells with thin walls between them, and ${cause}.\nUse text, blocks or matrix.`,
    );
  };
  if (width % 2 === 0 || height % 2 === 0 || Math.min(width, height) < 3) {
    refuse(`${width}x${height} tiles do not make whole cells`);
  }
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x += 2) {
      const tile = tileAt(grid, x, y);
      if (tiles[tile] === FLOOR && sidesWith(tiles, tile, 1, stride, WALL) !== 0) {
        refuse(`this maze has floor at ${x},${y}, where walls would meet`);
      }
    }
  }
}
