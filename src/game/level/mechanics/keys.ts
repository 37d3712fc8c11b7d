import { type Level, type Mechanic, tilesHolding, type State } from "../level";

export const KEYS = ["a", "b", "c"];
export const DOORS = ["A", "B", "C"];
/** The value of `State.keys` once all the keys are taken. */
export const EVERY_KEY = 2 ** KEYS.length - 1;

/** `letter` is an index into KEYS and DOORS. */
export function hasKey(state: State, letter: number): boolean {
  return (state.keys & (1 << letter)) !== 0;
}

export function isLockedDoor(level: Level, state: State, tile: number): boolean {
  const letter = DOORS.indexOf(level.symbols[tile]);
  return letter >= 0 && !hasKey(state, letter);
}

/** A door is a wall until a key of its letter is taken. */
export const keys: Mechanic = {
  symbols: [...KEYS, ...DOORS].join(""),

  blocks: isLockedDoor,

  onEnter(level, { state, events }) {
    const letter = KEYS.indexOf(level.symbols[state.tile]);
    if (letter < 0 || hasKey(state, letter)) return;
    state.keys |= 1 << letter;
    events.push({ kind: "key", tile: state.tile });
    for (const door of tilesHolding(level, DOORS[letter])) events.push({ kind: "door", tile: door });
  },
};
