import { allBitsOf, bitOf, type Level, type Mechanic, type State } from "../level";

export const GEM = "*";

export function hasEveryGem(level: Level, state: State): boolean {
  return state.gems === allBitsOf(level, GEM);
}

/** The exit is a wall until every gem is taken. */
export const gems: Mechanic = {
  symbols: GEM,

  blocks: (level, state, to) => level.symbols[to] === "E" && !hasEveryGem(level, state),

  onEnter(level, { state, events }) {
    const { tile } = state;
    if (level.symbols[tile] !== GEM || state.gems & bitOf(level, tile)) return;
    state.gems |= bitOf(level, tile);
    events.push({ kind: "gem", tile });
    if (hasEveryGem(level, state)) for (const exit of level.exits) events.push({ kind: "exit", tile: exit });
  },
};
