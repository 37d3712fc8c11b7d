import { bitOf, type Level, type Mechanic, type State } from "../level";

export const BRIDGE = "=";
export const WATER = "~";

/** Whether a tile is open water, or a bridge that has fallen. */
export function isWater(level: Level, state: State, tile: number): boolean {
  const symbol = level.symbols[tile];
  return symbol === WATER || (symbol === BRIDGE && (state.fallenBridges & bitOf(level, tile)) !== 0);
}

/** Nobody enters water, and a bridge falls into it as the player steps off. */
export const bridges: Mechanic = {
  symbols: BRIDGE + WATER,

  blocks: isWater,

  onLeave(level, { state, events }) {
    state.fallenBridges |= bitOf(level, state.tile);
    events.push({ kind: "collapse", tile: state.tile });
  },
};
