import { putPlayer, type Mechanic, tilesHolding } from "../level";

export const PORTALS = [..."123456789"];

/** Landing on a portal puts the player on its twin, and ends the move. */
export const portals: Mechanic = {
  symbols: PORTALS.join(""),

  findMistake(level) {
    for (const digit of PORTALS) {
      const tiles = tilesHolding(level, digit);
      if (tiles.length === 1) {
        return { tile: tiles[0], problem: `portal ${digit} has no twin. Add a second ${digit}.` };
      }
      if (tiles.length > 2) {
        return { tile: tiles[2], problem: `this is a third portal ${digit}. Portals come in pairs.` };
      }
    }
    return undefined;
  },

  onEnter(level, turn) {
    const { tile } = turn.state;
    const [first, second] = tilesHolding(level, level.symbols[tile]);
    putPlayer(turn, "portal", tile === first ? second : first);
  },
};
