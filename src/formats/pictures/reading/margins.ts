import { type Box, boundsOf, wholeOf } from "./picture";
import { INK, inkBounds, openRim, type Sketch } from "./sketch";

/** How much of a rim is open, and in how many gaps. */
export interface Openings {
  readonly share: number;
  readonly gaps: number;
}

export function openingsOf(rim: boolean[]): Openings {
  return {
    share: rim.filter(Boolean).length / rim.length,
    gaps: rim.filter((open, at) => open && !rim.at(at - 1)).length,
  };
}

/** The largest block of ink, without the titles, labels and arrows that stand clear of it. */
export function withoutCaptions(sketch: Sketch): Box | undefined {
  const whole = wholeOf(sketch);
  const [top, bottom] = longestRun(
    sketch.height,
    (y) => !!inkBounds(sketch, { ...whole, top: y, bottom: y + 1 }),
  );
  const [left, right] = longestRun(
    sketch.width,
    (x) => !!inkBounds(sketch, { left: x, right: x + 1, top, bottom }),
  );
  return inkBounds(sketch, { left, top, right, bottom });
}

function longestRun(count: number, holds: (at: number) => boolean): [from: number, to: number] {
  let best: [number, number] = [0, 0];
  for (let at = 0, from = 0; at < count; at++) {
    if (!holds(at)) from = at + 1;
    else if (at + 1 - from > best[1] - best[0]) best = [from, at + 1];
  }
  return best;
}

/**
 * The maze inside a margin of the walls' own colour. On a side with a door, the floor reaches
 * the outside of the outer wall; on any other, that lies one wall's thickness further out.
 */
export function withoutInkMargin(sketch: Sketch, wallAcross: number, wallDown: number): Box | undefined {
  const whole = wholeOf(sketch);
  if (openRim(sketch, whole).includes(true)) return undefined;
  const floor = boundsOf(sketch.width, whole, (pixel) => sketch.pixels[pixel] !== INK);
  if (!floor) return undefined;
  const hasDoor = (side: Partial<Box>): boolean =>
    openingsOf(openRim(sketch, { ...floor, ...side })).share < 0.45;
  const { left, top, right, bottom } = floor;
  return {
    left: hasDoor({ right: left + 1 }) ? left : Math.max(0, left - wallAcross),
    top: hasDoor({ bottom: top + 1 }) ? top : Math.max(0, top - wallDown),
    right: hasDoor({ left: right - 1 }) ? right : Math.min(whole.right, right + wallAcross),
    bottom: hasDoor({ top: bottom - 1 }) ? bottom : Math.min(whole.bottom, bottom + wallDown),
  };
}
