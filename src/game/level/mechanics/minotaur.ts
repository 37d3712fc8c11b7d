import { columnOf, rowOf } from "../../../core/grid";
import type { Level, Mechanic, State } from "../level";
import { floorOf } from "./floors";
import { isLockedDoor } from "./keys";

export const MINOTAUR = "M";

const STEPS_A_TURN = 2;
/** He keeps off arrows, portals, stairs, holes, bridges and the exit, and does not slip on ice. */
const FOOTING = new Set(" SM*abcABC_im");

export function isCaught(state: State): boolean {
  return state.minotaurs.includes(state.tile);
}

/** After each move, every Minotaur on the player's floor takes two steps towards them. */
export const minotaur: Mechanic = {
  symbols: MINOTAUR,

  onRest(level, { state, events }) {
    for (let which = 0; which < state.minotaurs.length; which++) {
      for (let steps = 0; steps < STEPS_A_TURN && !isCaught(state); steps++) {
        const tile = nextStep(level, state, state.minotaurs[which]);
        if (tile === undefined) break;
        state.minotaurs = state.minotaurs.with(which, tile);
        events.push({ kind: "minotaur", tile });
      }
    }
    if (isCaught(state)) events.push({ kind: "capture", tile: state.tile });
  },
};

/** Sideways if that brings him nearer; otherwise up or down if that does. He never walks round a wall. */
function nextStep(level: Level, state: State, from: number): number | undefined {
  if (floorOf(level, from) !== floorOf(level, state.tile)) return undefined;
  const across = Math.sign(columnOf(level, state.tile) - columnOf(level, from));
  if (across !== 0 && canTread(level, state, from + across)) return from + across;
  const down = Math.sign(rowOf(level, state.tile) - rowOf(level, from)) * level.stride;
  if (down !== 0 && canTread(level, state, from + down)) return from + down;
  return undefined;
}

function canTread(level: Level, state: State, tile: number): boolean {
  return (
    FOOTING.has(level.symbols[tile]) && !isLockedDoor(level, state, tile) && !state.minotaurs.includes(tile)
  );
}
