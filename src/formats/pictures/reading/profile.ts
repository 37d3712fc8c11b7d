import { INK, type Sketch } from "./ink";

/** What the rows of a sketch show of its columns. */
export interface Profile {
  /** For each x, in how many rows ink begins or ends there. */
  readonly edges: Uint32Array;
  /** The commonest width of ink, and of the space between inks. */
  readonly wall: number;
  readonly corridor: number;
}

export function profileOf(sketch: Sketch): Profile {
  const edges = new Uint32Array(sketch.width + 1);
  const walls = new Uint32Array(sketch.width + 2);
  const corridors = new Uint32Array(sketch.width + 2);
  eachInkRun(sketch, (from, to, previous) => {
    edges[from]++;
    edges[to]++;
    walls[to - from]++;
    if (previous > 0) corridors[from - previous]++;
  });
  return { edges, wall: commonest(walls), corridor: commonest(corridors) };
}

/** Visits each run of ink along each row, with where the one before it ended (0 if there is none). */
export function eachInkRun(
  { width, height, pixels }: Sketch,
  visit: (from: number, to: number, previous: number) => void,
): void {
  for (let row = 0; row < width * height; row += width) {
    let previous = 0;
    for (let x = 0; x < width; x++) {
      if (pixels[row + x] !== INK) continue;
      const from = x;
      while (x < width && pixels[row + x] === INK) x++;
      visit(from, x, previous);
      previous = x;
    }
  }
}

/** Scaling by a fraction spreads one width over two neighbours, so each lends the other some weight. */
function commonest(counts: Uint32Array): number {
  const weight = (at: number): number => counts[at] && counts[at] + (counts[at - 1] + counts[at + 1]) / 2;
  let best = 0;
  for (let at = 1; at < counts.length - 1; at++) if (weight(at) > weight(best)) best = at;
  return best;
}

/** The centres of the heaps in `counts` that weigh at least `least`. A heap is `reach` wide at the most. */
export function peaksOf(counts: Uint32Array, reach: number, least: number): number[] {
  const peaks: number[] = [];
  for (let at = 0; at < counts.length; at++) {
    if (counts[at] === 0) continue;
    let weight = 0;
    let moment = 0;
    let highest = true;
    for (let near = Math.max(0, at - reach); near <= at + reach && near < counts.length; near++) {
      highest &&= near < at ? counts[near] < counts[at] : counts[near] <= counts[at];
      weight += counts[near];
      moment += counts[near] * near;
    }
    if (highest && weight >= least) peaks.push(moment / weight);
  }
  return peaks;
}

export function gapsOf(positions: number[]): number[] {
  return positions.slice(1).map((position, at) => position - positions[at]);
}

/** The step that the narrowest gaps are one of and all gaps are a whole number of, if there is one. */
export function unitOf(gaps: number[], slack: number): number | undefined {
  const least = gaps.reduce((one, other) => Math.min(one, other), Infinity);
  const singles = gaps.filter((gap) => gap <= 1.5 * least);
  const unit = singles.reduce((sum, gap) => sum + gap, 0) / singles.length;
  const fits = gaps.every(
    (gap) => Math.abs(gap - Math.round(gap / unit) * unit) <= Math.max(slack, unit / 5),
  );
  return fits && gaps.length > 0 ? unit : undefined;
}

/** The positions, with more put evenly into any gap that is several units wide. */
export function filledIn(positions: number[], unit: number): number[] {
  const between = gapsOf(positions).flatMap((gap, at) => {
    const count = Math.round(gap / unit);
    return Array.from({ length: count }, (_, step) => positions[at] + (gap * (step + 1)) / count);
  });
  return [positions[0], ...between];
}
