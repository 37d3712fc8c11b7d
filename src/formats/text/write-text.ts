import { FLOOR } from "../../core/grid";
import type { Maze } from "../../core/maze";
import type { DrawOptions } from "../types";
import {
  ShownTiles,
  checkCostsAreDigits,
  EXPLORED,
  VISIBLE_FLOOR,
  ROUTE,
  TERRAIN_DIGITS,
} from "./shown-tiles";
import { looksDoubled, misleadingBlanks } from "./ambiguity";

/** Draws one character a tile. */
export function writeText(maze: Maze, options: DrawOptions): Uint8Array {
  checkCostsAreDigits(maze, options);
  const shown = new ShownTiles(maze, options);
  for (const tile of misleadingBlanks(maze, (tile) => shown.at(tile) === FLOOR))
    shown.mark(tile, VISIBLE_FLOOR);
  if (maze.height >= 5 && looksDoubled(maze)) {
    // One `_` with no twin beside it shows the reader that each character is a tile.
    const spare = [FLOOR, EXPLORED, ROUTE]
      .map((kind) => maze.tiles.findIndex((_, tile) => shown.at(tile) === kind))
      .find((tile) => tile >= 0);
    if (spare) shown.mark(spare, VISIBLE_FLOOR);
  }
  return shown.toAscii(`# SE.~&_${TERRAIN_DIGITS}`);
}
