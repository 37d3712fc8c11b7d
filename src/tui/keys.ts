import { SIDES } from "../core/directions";

/** Both tables of keys are in the order of the directions. */
const STEP_KEYS = [
  ["up", "w", "k"],
  ["right", "d", "l"],
  ["down", "s", "j"],
  ["left", "a", "h"],
];
/** A number pad, with Num Lock on or off, also has the diagonals. */
const PAD_KEYS = [
  ["8"],
  ["6"],
  ["2"],
  ["4"],
  ["9", "pageup"],
  ["3", "pagedown"],
  ["1", "end"],
  ["7", "home"],
];

export interface Movement {
  readonly direction: number;
  readonly isShifted: boolean;
}

/** Which of the eight directions a movement key stands for; undefined for any other key. */
export function movementOf(key: string): Movement | undefined {
  const unshifted = key.replace(/^S-/, "").toLowerCase();
  const side = SIDES.find((direction) => STEP_KEYS[direction].includes(unshifted));
  const direction = side ?? PAD_KEYS.findIndex((keys) => keys.includes(unshifted));
  return direction < 0 ? undefined : { direction, isShifted: unshifted !== key };
}
