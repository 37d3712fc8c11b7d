import type { Sketch } from "./ink";
import { eachInkRun, filledIn, gapsOf, peaksOf, type Profile, unitOf } from "./profile";

/** Where each column of tiles begins, in pixels, and then where the last one ends. */
export type Cuts = number[];

/**
 * Cuts for walls that stand at even distances, with corridors between. Walls are added at either
 * end until they hold all of the floor, as an outer wall is no line where it melts into a dark margin.
 */
export function latticeCuts(sketch: Sketch, profile: Profile, floor: [number, number]): Cuts | undefined {
  const { wall, corridor } = profile;
  // Twice each centre, which is a whole number.
  const centres = new Uint32Array(2 * sketch.width + 1);
  const widest = wall + Math.min(wall, Math.ceil(corridor / 2), corridor - 1);
  let crossings = 0;
  let inkWidth = 0;
  eachInkRun(sketch, (from, to) => {
    if (to - from > widest) return;
    centres[from + to]++;
    crossings++;
    inkWidth += to - from;
  });
  const reach = Math.max(1, Math.min(wall + 1, corridor));
  const found = peaksOf(centres, reach, corridor * 0.6).map((twice) => twice / 2);
  const pitch = unitOf(gapsOf(found), Math.min(1, (wall + corridor - 2) / 2));
  if (pitch === undefined) return undefined;

  const half = inkWidth / crossings / 2;
  const lines = filledIn(found, pitch);
  while (lines[0] - pitch / 2 > floor[0]) lines.unshift(lines[0] - pitch);
  while (lines[lines.length - 1] + pitch / 2 < floor[1]) lines.push(lines[lines.length - 1] + pitch);
  const cuts = lines.flatMap((line) => [line - half, line + half]);
  const inside = lines[0] > -half && lines[lines.length - 1] < sketch.width + half;
  return inside && 2 * half < pitch ? cuts : undefined;
}

/** Cuts for tiles of one size, from `from` to `to`. Edges within `blur` pixels of each other count as one. */
export function evenCuts({ edges }: Profile, [from, to]: [number, number], blur: number): Cuts | undefined {
  const inner = peaksOf(edges, blur, 1).filter((edge) => edge > from + blur && edge < to - blur);
  const gaps = gapsOf(inner.length > 1 ? inner : [from, ...inner, to]);
  const exact = blur === 0 ? gaps.reduce(commonDivisor) : 1;
  const unit = exact > 1 ? exact : unitOf(gaps, 1);
  if (unit === undefined || gaps.some((gap) => gap < 2)) return undefined;
  return filledIn([from, ...inner, to], unit);
}

export function pixelCuts([from, to]: [number, number]): Cuts {
  return Array.from({ length: to - from + 1 }, (_, at) => from + at);
}

function commonDivisor(one: number, other: number): number {
  return other === 0 ? one : commonDivisor(other, one % other);
}
