import { BLOT, COLOUR, HUES, INK, type Sketch } from "./ink";
import type { Box } from "./picture";
import { type Axis, eachRun } from "./widths";

/** Hues this many steps apart, of the 24, are shades of one pen. */
const SAME_PEN = 2;

/** Gives all the shades of each pen one kind, that of its commonest hue. */
export function mergeShades({ kinds }: Sketch): void {
  const counts = new Uint32Array(HUES);
  for (let pixel = 0; pixel < kinds.length; pixel++)
    if (kinds[pixel] >= COLOUR) counts[kinds[pixel] - COLOUR]++;
  if (counts.every((count) => count === 0)) return;
  const penOf: number[] = [];
  for (const hue of [...counts.keys()].sort((one, other) => counts[other] - counts[one])) {
    if (penOf[hue]) continue;
    for (let step = -SAME_PEN; step <= SAME_PEN; step++) penOf[(hue + step + HUES) % HUES] ??= COLOUR + hue;
  }
  for (let pixel = 0; pixel < kinds.length; pixel++) {
    if (kinds[pixel] >= COLOUR) kinds[pixel] = penOf[kinds[pixel] - COLOUR];
  }
}

/**
 * Tells whether a pen was used on the floor. A route, a mark or a coat of paint lies in a corridor, so
 * the walls beside it are less than a corridor away. A coloured wall is a whole corridor from the next.
 */
export function floorPenTest(sketch: Sketch, box: Box, corridors: number[]): (pen: number) => boolean {
  const sides = new Uint32Array(COLOUR + HUES);
  const sidesNearInk = sides.slice();
  for (const axis of [0, 1] as Axis[]) {
    let last = { kind: INK, to: 0, line: -1 };
    eachRun(sketch, box, axis, (kind, from, to, line) => {
      if (kind === BLOT) return;
      const isNear = line === last.line && from - last.to < 0.7 * corridors[axis];
      sides[kind] += 2;
      if (isNear && last.kind === INK) sidesNearInk[kind]++;
      if (isNear && kind === INK) sidesNearInk[last.kind]++;
      last = { kind, to, line };
    });
  }
  return (pen) => sidesNearInk[pen] > 0.35 * sides[pen];
}
