import { FLOOR } from "../../core/grid";
import type { Maze } from "../../core/maze";
import type { DrawOptions } from "../types";
import { Canvas, checkCostsAreDigits, EXPLORED, PIN, ROUTE, TERRAIN_DIGITS } from "./canvas";
import { looksDoubled, pinsOf } from "./pins";

export function writeText(maze: Maze, options: DrawOptions): Uint8Array {
  checkCostsAreDigits(maze, options);
  const canvas = new Canvas(maze, options);
  for (const tile of pinsOf(maze, (tile) => canvas.at(tile) === FLOOR)) canvas.mark(tile, PIN);
  if (maze.height >= 5 && looksDoubled(maze)) {
    // One character that has no twin shows that each is a tile.
    const spare = [FLOOR, EXPLORED, ROUTE]
      .map((kind) => maze.tiles.findIndex((_, tile) => canvas.at(tile) === kind))
      .find((tile) => tile >= 0);
    if (spare) canvas.mark(spare, PIN);
  }
  return canvas.toAscii(`# SE.~&_${TERRAIN_DIGITS}`);
}
