import type { Mechanic } from "../level";

export const ICE = "_";

/** A move that lands on ice carries on, until it lands on another kind of tile or cannot go on. */
export const ice: Mechanic = {
  symbols: ICE,

  onEnter(_level, turn) {
    turn.slides = true;
  },
};
