import { INK, type Sketch } from "./ink";
import type { Box } from "./picture";
import type { Widths } from "./widths";

/** Where each column or row of tiles begins, in pixels, and then where the last one ends. */
export type Cuts = number[];

/** How many edges of ink there are at each position along one axis, between `from` and `to`. */
export interface Profile extends Widths {
  readonly from: number;
  readonly to: number;
  readonly inkBegins: Uint32Array;
  readonly inkEnds: Uint32Array;
  readonly crisp: boolean;
}

export function profilesOf({ width, height, kinds, crisp }: Sketch, box: Box, widths: Widths[]): Profile[] {
  const [lefts, rights, tops, bottoms] = [width, width, height, height].map(
    (size) => new Uint32Array(size + 1),
  );
  for (let y = box.top; y < box.bottom; y++) {
    const up = y > box.top ? width : 0;
    let wasInk = kinds[y * width + box.left] === INK;
    for (let x = box.left, pixel = y * width + x; x < box.right; x++, pixel++) {
      const isInk = kinds[pixel] === INK;
      if (isInk !== wasInk) (isInk ? lefts : rights)[x]++;
      if (isInk !== (kinds[pixel - up] === INK)) (isInk ? tops : bottoms)[y]++;
      wasInk = isInk;
    }
  }
  return [
    { ...widths[0], crisp, from: box.left, to: box.right, inkBegins: lefts, inkEnds: rights },
    { ...widths[1], crisp, from: box.top, to: box.bottom, inkBegins: tops, inkEnds: bottoms },
  ];
}

/** The ways to cut an axis into walls and cells that take turns, coarsest first. */
export function latticeCuts({ from, to, wall, corridor, inkBegins, inkEnds, crisp }: Profile): Cuts[] {
  // Both edges of a wall vote for its middle, counted in half pixels.
  const votes = new Uint32Array(2 * (to + wall) + 1);
  for (let at = from; at < to; at++) {
    votes[2 * at + wall] += inkBegins[at];
    votes[Math.max(0, 2 * at - wall)] += inkEnds[at];
  }
  const reach = Math.floor(2 * wall + 0.8 * Math.min(wall, corridor));
  const found = peaksOf(votes, reach, 0.7 * corridor).map((twice) => twice / 2);
  // In a small maze, some lines may have no wall on them.
  return (found.length > 2 && found.length < 8 ? [1, 2] : [1]).flatMap((cellsInGap) => {
    const lines = evenlySpaced(found, cellsInGap) ?? [];
    const pitch = (lines.at(-1)! - lines[0]) / (lines.length - 1);
    const isResolved = pitch >= 4 || (crisp && pitch === 3);
    if (!isResolved || pitch < (cellsInGap > 1 ? 3 : 1.25) * wall) return [];
    // Many programs draw the last wall just off the picture.
    const isNear = (one: number, other: number): boolean =>
      2 * wall < corridor && Math.abs(one - other) < wall / 2 + 1.5;
    if (isNear(lines[0] - pitch, from)) lines.unshift(lines[0] - pitch);
    if (isNear(lines.at(-1)! + pitch, to)) lines.push(lines.at(-1)! + pitch);

    return [lines.flatMap((line) => [line - wall / 2, line + wall / 2])];
  });
}

/** Whether most edges lie on the cuts, and no more than a thick outer wall is left over at either end. */
export function explains(cuts: Cuts, { from, to, wall, corridor, inkBegins, inkEnds }: Profile): boolean {
  let [near, all] = [0, 0];
  for (let at = from, next = 0; at < to; at++) {
    while (Math.abs(cuts[next + 1] - at) < Math.abs(cuts[next] - at)) next++;
    all += inkBegins[at] + inkEnds[at];
    if (Math.abs(cuts[next] - at) <= 1.1 + corridor / 25) near += inkBegins[at] + inkEnds[at];
  }
  return near > 0.8 * all && Math.max(cuts[0] - from, to - cuts.at(-1)!) <= 3.5 * wall + 2;
}

/** Cuts for tiles that are all of one size, which is the largest that every edge agrees with. */
export function squareCuts({
  from,
  to,
  wall,
  corridor,
  inkBegins,
  inkEnds,
  crisp,
}: Profile): Cuts | undefined {
  const tile = Math.min(wall, corridor);
  const votes = inkBegins.map((count, at) => count + inkEnds[at]);
  const edges = crisp ? peaksOf(votes, 0, 1) : peaksOf(votes, Math.floor(tile / 2), tile);
  const all = [from, ...edges, to];
  if (crisp && gapsOf(all).includes(1)) return Array.from({ length: to - from + 1 }, (_, at) => from + at);
  const cuts = edges.length > 2 ? (evenlySpaced(edges, 1) ?? []) : [];
  const size = (cuts.at(-1)! - cuts[0]) / (cuts.length - 1);
  if (!(size >= (crisp ? 2 : 3.5))) return undefined;
  while (cuts[0] - from >= size / 2) cuts.unshift(cuts[0] - size);
  while (to - cuts.at(-1)! >= size / 2) cuts.push(cuts.at(-1)! + size);
  return cuts;
}

/** A cut at every edge of a sharp picture, if walls and corridors each keep their width to within a pixel. */
export function edgeCuts({ from, to, inkBegins, inkEnds, crisp }: Profile): Cuts | undefined {
  const cuts = [
    from,
    ...peaksOf(
      inkBegins.map((count, at) => count + inkEnds[at]),
      0,
      1,
    ),
    to,
  ];
  const isSteady = (parity: number): boolean => {
    const widths = Uint32Array.from(gapsOf(cuts).filter((_, at) => at % 2 === parity)).sort();
    return widths.at(-1)! - widths[0] <= 1;
  };
  return crisp && cuts.length > 6 && cuts.length - 1 < to - from && isSteady(0) && isSteady(1)
    ? cuts
    : undefined;
}

/** Whether the doubled pixels come at even distances, which is no accident. */
export function isEnlarged(cuts: Cuts): boolean {
  const size = (cuts.at(-1)! - cuts[0]) / (cuts.length - 1);
  return (size - 1) * cuts.length > 3 && cuts.every((cut, at) => Math.abs(cut - cuts[0] - at * size) < 1.01);
}

/** The centres of the heaps of votes that weigh at least `least`. A heap reaches `reach` to each side. */
function peaksOf(votes: Uint32Array, reach: number, least: number): number[] {
  const peaks: number[] = [];
  votes.forEach((height, at) => {
    if (height === 0) return;
    let weight = 0;
    let moment = 0;
    for (let near = Math.max(0, at - reach); near <= at + reach && near < votes.length; near++) {
      if (votes[near] > height || (votes[near] === height && near < at)) return;
      if (Math.abs(near - at) > (reach + 1) / 2) continue;
      weight += votes[near];
      moment += votes[near] * near;
    }
    if (weight >= least) peaks.push(moment / weight);
  });
  return peaks;
}

export function gapsOf(positions: number[]): number[] {
  return positions.slice(1).map((position, at) => position - positions[at]);
}

/** Fills in the missing positions of an even row, or gives nothing if the gaps are not whole steps. */
function evenlySpaced(positions: number[], stepsInNarrowestGap: number): number[] | undefined {
  const gaps = gapsOf(positions);
  const narrowest = gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
  const narrow = gaps.filter((gap) => gap <= Math.max(narrowest + 1, 1.4 * narrowest));
  const step = narrow.reduce((sum, gap) => sum + gap, 0) / narrow.length / stepsInNarrowestGap;
  const row = positions.slice(0, 1);
  for (const [at, gap] of gaps.entries()) {
    const steps = Math.round(gap / step);
    if (Math.abs(gap - steps * step) > Math.max(0.99, step / 5)) return undefined;
    for (let taken = 1; taken <= steps; taken++) row.push(positions[at] + (gap * taken) / steps);
  }
  return row;
}
