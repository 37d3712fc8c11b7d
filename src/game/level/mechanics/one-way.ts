import { neighbourOf } from "../../../core/directions";
import type { Level, Mechanic } from "../level";

/** The index of an arrow is its direction. */
export const ARROWS = ["^", ">", "v", "<"];

/** An arrow is entered and left only in its own direction. */
export const oneWay: Mechanic = {
  symbols: ARROWS.join(""),

  blocks(level, { tile }, to) {
    return pointsElsewhere(level, tile, tile, to) || pointsElsewhere(level, to, tile, to);
  },
};

/** Whether `tile` holds an arrow that points any other way than the step between `from` and `to`. */
function pointsElsewhere(level: Level, tile: number, from: number, to: number): boolean {
  const direction = ARROWS.indexOf(level.symbols[tile]);
  return direction >= 0 && neighbourOf(level, from, direction) !== to;
}
