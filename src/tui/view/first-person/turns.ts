import { SIDES } from "../../../core/directions";

/** In radians. */
export const QUARTER_TURN = Math.PI / 2;

/** The quarter turns clockwise, from 0 to 3, that lead from one direction to another. */
export function turnsBetween(from: number, to: number): number {
  const { length } = SIDES;
  return (((to - from) % length) + length) % length;
}
