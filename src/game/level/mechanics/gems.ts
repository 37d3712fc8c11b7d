import { type Level, type Mechanic, tilesHolding, type State } from "../level";

export const GEM = "*";

/** The set that holds every gem of a level. */
export function allGemsOf(level: Level): bigint {
  return (1n << BigInt(tilesHolding(level, GEM).length)) - 1n;
}

export function hasEveryGem(level: Level, state: State): boolean {
  return state.gems === allGemsOf(level);
}

/** Whether a gem still lies on a tile. */
export function isGem(level: Level, state: State, tile: number): boolean {
  return level.symbols[tile] === GEM && (state.gems & bitOfGem(level, tile)) === 0n;
}

function bitOfGem(level: Level, tile: number): bigint {
  return 1n << BigInt(tilesHolding(level, GEM).indexOf(tile));
}

/** The exit is a wall until every gem is taken. */
export const gems: Mechanic = {
  symbols: GEM,
  governsExits: true,

  blocks: (level, state, to) => level.symbols[to] === "E" && !hasEveryGem(level, state),

  onEnter(level, { state, events }) {
    const { tile } = state;
    if (!isGem(level, state, tile)) return;
    state.gems |= bitOfGem(level, tile);
    events.push({ kind: "gem", tile });
    if (hasEveryGem(level, state)) for (const exit of level.exits) events.push({ kind: "exit", tile: exit });
  },
};
