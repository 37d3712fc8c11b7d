/** The chase advances in ticks. At this rate the player crosses a tile in exactly six of them. */
export const TICKS_PER_SECOND = 36;

export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}
