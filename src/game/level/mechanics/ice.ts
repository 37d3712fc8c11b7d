import type { Mechanic } from "../level";

export const ICE = "_";

/** A move that lands on ice carries on, until it lands on another kind of tile or cannot go on. */
export const ice: Mechanic = {
  symbols: ICE,

  onEnter(level, turn) {
    turn.slides = level.symbols[turn.state.tile] === ICE;
  },
};
