import { columnOf, rowOf } from "../../../core/grid";
import type { Level, Mechanic, State, Turn } from "../level";
import { floorNumberOf } from "./floors";
import { isLockedDoor } from "./keys";

export const MINOTAUR = "M";

const STEPS_A_TURN = 2;
/** He keeps off arrows, portals, stairs, holes, bridges and the exit, and does not slip on ice. */
const WALKABLE_SYMBOLS = new Set(" SM*abcABC_im");

export function isCaught(state: State): boolean {
  return state.minotaurs.includes(state.tile);
}

/** A Minotaur acts between the player's moves, and not on any tile, so this mechanic has no hooks. */
export const minotaur: Mechanic = { symbols: MINOTAUR };

/** After each move or wait, every Minotaur on the player's floor takes two steps towards them. */
export function moveMinotaurs(level: Level, { state, events }: Turn): void {
  const floor = floorNumberOf(level, state.tile);
  for (let which = 0; which < state.minotaurs.length; which++) {
    if (floorNumberOf(level, state.minotaurs[which]) !== floor) continue;
    for (let steps = 0; steps < STEPS_A_TURN && !isCaught(state); steps++) {
      const tile = nextStep(level, state, state.minotaurs[which]);
      if (tile === undefined) break;
      state.minotaurs = state.minotaurs.with(which, tile);
      events.push({ kind: "minotaur", tile });
    }
  }
  if (isCaught(state)) events.push({ kind: "capture", tile: state.tile });
}

/** He goes sideways if that brings him nearer, or else up or down if that does. He never walks round a wall. */
function nextStep(level: Level, state: State, from: number): number | undefined {
  const across = Math.sign(columnOf(level, state.tile) - columnOf(level, from));
  if (across !== 0 && canTread(level, state, from + across)) return from + across;
  const down = Math.sign(rowOf(level, state.tile) - rowOf(level, from)) * level.stride;
  if (down !== 0 && canTread(level, state, from + down)) return from + down;
  return undefined;
}

function canTread(level: Level, state: State, tile: number): boolean {
  return (
    WALKABLE_SYMBOLS.has(level.symbols[tile]) &&
    !isLockedDoor(level, state, tile) &&
    !state.minotaurs.includes(tile)
  );
}
