import { type Mechanic, tilesHolding } from "../level";

export const OIL = "i";
export const MAP = "m";

/** How many tiles further the lantern reaches for each flask of oil. */
export const LIGHT_PER_OIL = 2;

/**
 * Oil widens the lantern's light, and a map shows the whole level. They change what the player knows
 * and not where the player can go, so they are no part of a state, and undo does not take them back.
 */
export const dark: Mechanic = {
  symbols: OIL + MAP,

  findMistake(level) {
    const [tile] = [...tilesHolding(level, OIL), ...tilesHolding(level, MAP)];
    if (tile === undefined || level.lantern !== undefined) return undefined;
    return {
      tile,
      problem: 'oil (i) and maps (m) belong in the dark. Add "lantern: 2" below the first line.',
    };
  },
};
