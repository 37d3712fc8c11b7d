import { DX, DY } from "../../../core/directions";
import type { Level, Mechanic } from "../level";

/** In the order of the directions. */
export const ARROWS = ["^", ">", "v", "<"];

/** An arrow is entered and left only in its own direction. */
export const oneWay: Mechanic = {
  symbols: ARROWS.join(""),

  blocks(level, { tile }, to) {
    return pointsElsewhere(level, tile, to - tile) || pointsElsewhere(level, to, to - tile);
  },
};

function pointsElsewhere(level: Level, tile: number, offset: number): boolean {
  const direction = ARROWS.indexOf(level.symbols[tile]);
  return direction >= 0 && DX[direction] + DY[direction] * level.stride !== offset;
}
