import { INK, type Sketch } from "./sketch";

/** What the rows of a sketch show of its columns. */
export interface Profile {
  readonly sketch: Sketch;
  /** For each x, in how many rows ink begins or ends there. */
  readonly edges: Uint32Array;
  /** The usual width of ink, and of the narrowest spaces in it. */
  readonly wall: number;
  readonly corridor: number;
  /** Whether ink is mostly about as wide as `wall`. */
  readonly steady: boolean;
}

export function profileOf(sketch: Sketch): Profile {
  const edges = new Uint32Array(sketch.width + 1);
  const walls = new Uint32Array(sketch.width + 2);
  const corridors = new Uint32Array(sketch.width + 2);
  eachInkRun(sketch, (from, to, previous) => {
    edges[from]++;
    edges[to]++;
    // Ink at the edge may be a margin, so it counts only where there is little else.
    walls[to - from] += from > 0 && to < sketch.width ? 8 : 1;
    if (previous > 0) corridors[from - previous]++;
  });
  const wall = commonest(walls);
  const total = (counts: Uint32Array): number => counts.reduce((sum, count) => sum + count, 0);
  const steady =
    total(walls.subarray(Math.ceil(wall * 0.75), Math.floor(wall * 1.5) + 1)) > 0.6 * total(walls);
  return { sketch, edges, wall, corridor: narrowestCommon(corridors), steady };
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

/** In a small maze, a space two cells wide may be commoner than one. */
function narrowestCommon(counts: Uint32Array): number {
  const top = commonest(counts);
  const first = counts.findIndex((count) => count > counts[top] / 8);
  return commonest(counts.subarray(0, Math.ceil(first * 1.4) + 2));
}
