import { tileAt } from "../../../core/grid";
import type { Box } from "./box";
import { INK, type Sketch } from "./ink";
import { gapsOf, meanOf } from "./numbers";
import type { Widths } from "./widths";

/** Where each column or row of tiles begins, in pixels, and then where the last one ends. */
export type Cuts = number[];

/** The pixel in the middle of each column or row of tiles. */
export function middlesOf(cuts: Cuts): number[] {
  return cuts.slice(1).map((end, at) => Math.floor((cuts[at] + end) / 2));
}

/** How often ink begins and ends at each position along one axis, between `from` and `to`. */
export interface Profile {
  readonly from: number;
  readonly to: number;
  readonly begins: Uint32Array;
  readonly ends: Uint32Array;
}

export function profilesOf(sketch: Sketch, { left, top, right, bottom }: Box): Profile[] {
  const { tiles, stride } = sketch;
  const [across, down] = [emptyProfile(left, right), emptyProfile(top, bottom)];
  const rowAt = (y: number): Uint8Array => tiles.subarray(tileAt(sketch, left, y), tileAt(sketch, right, y));
  for (let y = top, repeats = 1; y < bottom; y += repeats) {
    for (repeats = 1; y + repeats < bottom && Buffer.compare(rowAt(y), rowAt(y + repeats)) === 0;) repeats++;
    for (let x = left, tile = tileAt(sketch, x, y); x < right; x++, tile++) {
      if (tiles[tile] === tiles[tile - 1] && tiles[tile] === tiles[tile - stride]) continue;
      const isInk = tiles[tile] === INK;
      if (x > left && isInk !== (tiles[tile - 1] === INK))
        (isInk ? across.begins : across.ends)[x] += repeats;
      if (y > top && isInk !== (tiles[tile - stride] === INK)) (isInk ? down.begins : down.ends)[y]++;
    }
  }
  return [across, down];
}

function emptyProfile(from: number, to: number): Profile {
  return { from, to, begins: new Uint32Array(to), ends: new Uint32Array(to) };
}

/** A cut at every edge, which leaves each tile all ink or all floor. */
export function edgeCuts({ from, to, begins, ends }: Profile): Cuts {
  return [from, ...[...begins.keys()].filter((at) => begins[at] + ends[at] > 0), to];
}

/** Cuts at the edges of a sharp picture, if walls and cells take turns and each keep their width to within `slack`. */
export function alternatingCuts(profile: Profile, slack: number): Cuts | undefined {
  const [first, ...edges] = edgeCuts(profile);
  const gaps = gapsOf([first, ...edges]);
  const widths = [gaps[0], Math.min(gaps[1], gaps.at(-2)!)].map((width) =>
    meanOf(gaps.filter((gap) => Math.abs(gap - width) <= slack)),
  );
  const cuts = [first];
  for (const edge of edges) {
    // A line that is the same as the one before it shows no edge.
    let end = cuts.at(-1)! + widths[(cuts.length - 1) % 2];
    for (; end < edge - slack; end += widths[(cuts.length - 1) % 2]) cuts.push(Math.round(end));
    if (!(end <= edge + slack)) return undefined;
    cuts.push(edge);
  }
  // With slack, almost any edges fit if enough lines are hidden between them.
  return cuts.length > 6 && (slack === 0 || cuts.length < 1.2 * edges.length) ? cuts : undefined;
}

/** Cuts an axis into walls and cells that take turns, allowing for blur. */
export function latticeCuts(profile: Profile, { wall, corridor }: Widths, exact: boolean): Cuts | undefined {
  const { from, to, begins, ends } = profile;
  // Both edges of a wall vote for its middle, counted in half pixels.
  const votes = new Uint32Array(2 * (to + wall));
  begins.forEach((count, at) => (votes[2 * at + wall] += count));
  ends.forEach((count, at) => (votes[Math.max(0, 2 * at - wall)] += count));
  const reach = Math.floor(2 * wall + 0.8 * Math.min(wall, corridor));
  // Dots, letters and the rim of a drawn route get votes too, but far fewer than a line of walls.
  const found = peaksOf(votes, reach, 0.35 * corridor + wall, 0.2).map((twice) => twice / 2);
  const pitch = narrowGapOf(gapsOf(found));
  if (!(pitch >= Math.max(3.9, wall + (exact ? 2.9 : 1.9)))) return undefined;
  // The last line may lie just off the picture, where many programs draw it.
  const beyond = 2 * wall < corridor ? wall / 2 + 1.5 : -wall / 4;
  const lines = evenlySpaced(found, pitch, from - beyond, to + beyond);
  // Only in a small maze may many lines have no wall on them.
  if (lines.length < 3 || (found.length >= 8 && lines.length >= 1.6 * found.length)) return undefined;
  const cuts = lines.flatMap((line) => [line - wall / 2, line + wall / 2]);
  const fillsAxis = Math.max(cuts[0] - from, to - cuts.at(-1)!) <= 3.5 * wall + 2;
  return fillsAxis && shareOnCuts(profile, cuts, 1.05 + corridor / 25) > (exact ? 0.92 : 0.8)
    ? cuts
    : undefined;
}

/** The share of the edges that lie within `slack` of a cut. */
export function shareOnCuts({ from, to, begins, ends }: Profile, cuts: Cuts, slack: number): number {
  let [near, all] = [0, 0];
  for (let at = from, next = 0; at < to; at++) {
    while (Math.abs(cuts[next + 1] - at) < Math.abs(cuts[next] - at)) next++;
    all += begins[at] + ends[at];
    if (Math.abs(cuts[next] - at) <= slack) near += begins[at] + ends[at];
  }
  return near / all;
}

/** Cuts both axes into squares as wide as the narrowest gap between edges. Edges under `blur` apart count as one. */
export function squareCuts(profiles: Profile[], blur: number): Cuts[] {
  const votes = profiles.map(({ begins, ends }) => begins.map((count, at) => count + ends[at]));
  const edges = votes.map((counts) => peaksOf(counts, blur >> 1, blur || 1));
  const size = narrowGapOf(edges.flatMap(gapsOf));
  return profiles.map(({ from, to }, at) => evenlySpaced(edges[at], size, from - size / 2, to + size / 2));
}

/** The centres of the heaps of votes that weigh at least `least`, and `share` of the heaviest. A heap reaches `reach` to each side. */
function peaksOf(votes: Uint32Array, reach: number, least: number, share = 0): number[] {
  const peaks: number[][] = [];
  votes.forEach((height, at) => {
    if (height === 0) return;
    let [weight, moment] = [0, 0];
    for (let near = Math.max(0, at - reach); near <= at + reach && near < votes.length; near++) {
      if (votes[near] > height || (votes[near] === height && near < at)) return;
      if (Math.abs(near - at) > (reach + 1) / 2) continue;
      weight += votes[near];
      moment += votes[near] * near;
    }
    if (weight >= least) peaks.push([moment / weight, weight]);
  });
  const heaviest = peaks.reduce((most, [, weight]) => Math.max(most, weight), 0);
  return peaks.filter(([, weight]) => weight >= share * heaviest).map(([centre]) => centre);
}

/** The mean of the narrowest gaps, which rounding makes unequal. */
function narrowGapOf(gaps: number[]): number {
  const narrowest = gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
  return meanOf(gaps.filter((gap) => gap <= Math.max(narrowest + 1, 1.4 * narrowest)));
}

/** Fills in the missing positions of an even row, out to `from` and `to`. It is empty unless the gaps are whole steps. */
function evenlySpaced(positions: number[], step: number, from: number, to: number): number[] {
  if (!(step >= 1)) return [];
  const row = positions.slice(0, 1);
  for (const [at, gap] of gapsOf(positions).entries()) {
    const steps = gap < step + 1 ? 1 : Math.round(gap / step);
    if (Math.abs(gap - steps * step) > Math.max(0.99, step / 5)) return [];
    for (let taken = 1; taken <= steps; taken++) row.push(positions[at] + (gap * taken) / steps);
  }
  while (row[0] - step >= from) row.unshift(row[0] - step);
  while (row.at(-1)! + step <= to) row.push(row.at(-1)! + step);
  return row;
}
