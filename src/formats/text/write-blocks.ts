import { FLOOR, tileAt, WALL } from "../../core/grid";
import type { Maze } from "../../core/maze";
import type { DrawOptions } from "../types";
import { ShownTiles, checkCostsAreDigits, VISIBLE_FLOOR, ROUTE, TERRAIN_DIGITS } from "./shown-tiles";
import { writeGlyphs } from "./glyphs";
import { misleadingBlanks } from "./ambiguity";

/** The shapes, and the styles below, are indexed by kind of tile. */
const SHAPES = ["██", "  ", "S ", "E ", "••", "··", "& ", "· "];

const ink = (colour: number): string => `\x1b[0;38;5;${colour}m`;
const badge = (colour: number): string => `\x1b[0;1;38;5;231;48;5;${colour}m`;
const solid = (colour: number): string => `\x1b[0;38;5;${colour};48;5;${colour}m`;
const RESET = "\x1b[0m";

/** Middle tones show on dark and on light. Walls have a background too, to hide the seams between lines. */
const STYLES = [solid(60), RESET, badge(35), badge(197), RESET, ink(39), badge(35), ink(244)];
/** Terrain darkens from sand to moss, under digits that stay legible on each. */
const TERRAIN_STYLES = [230, 194, 187, 151, 150, 114, 108, 107, 71].map(
  (colour) => `\x1b[0;38;5;238;48;5;${colour}m`,
);
/** The route runs from the start's colour to the exit's. */
const ROUTE_STYLES = [41, 77, 113, 149, 185, 221, 215, 209, 203].map(solid);

/** Draws two columns a tile, so that tiles look square. */
export function writeBlocks(maze: Maze, options: DrawOptions): Uint8Array {
  const { height } = maze;
  checkCostsAreDigits(maze, options);
  const shown = new ShownTiles(maze, options);
  for (const tile of misleadingBlanks(maze, (tile) => shown.at(tile) === FLOOR))
    shown.mark(tile, VISIBLE_FLOOR);
  // With no walls to show that tiles are doubled, the start does. Costs read as spaced values anyway.
  const hasWalls = Array.from({ length: height }).some((_, y) => shown.rowAt(y).includes(WALL));
  const shapes = hasWalls || maze.costs ? SHAPES : SHAPES.map((shape) => shape.replace(/([S&]) /, "$1$1"));
  const terrain = Array.from(TERRAIN_DIGITS, (symbol) => `${symbol} `);
  const glyphs = [...shapes, ...terrain];
  if (options.colour) return inColour(maze, shown, glyphs, options);
  return writeGlyphs(glyphs, height, (y) => shown.rowAt(y), options.onProgress);
}

/** The styles follow the shapes among the glyphs, and a style is written only where it changes. */
function inColour(maze: Maze, shown: ShownTiles, shapes: string[], options: DrawOptions): Uint8Array {
  const { route = new Int32Array(), onProgress } = options;
  const { width, height } = maze;
  const stages = new Uint8Array(maze.tiles.length);
  route.forEach((tile, step) => (stages[tile] = (step * ROUTE_STYLES.length) / route.length));
  const glyphs = new Uint8Array(width * 2 + 1);
  const lineAt = (y: number): Uint8Array => {
    let count = 0;
    let style = FLOOR;
    shown.rowAt(y).forEach((kind, x) => {
      const wanted = kind === ROUTE ? shapes.length + stages[tileAt(maze, x, y)] : kind;
      if (wanted !== style) glyphs[count++] = shapes.length + wanted;
      style = wanted;
      glyphs[count++] = kind;
    });
    glyphs[count++] = shapes.length + FLOOR;
    return glyphs.subarray(0, count);
  };
  return writeGlyphs([...shapes, ...STYLES, ...TERRAIN_STYLES, ...ROUTE_STYLES], height, lineAt, onProgress);
}
