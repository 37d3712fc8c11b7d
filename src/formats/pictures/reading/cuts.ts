import { eachInkRun, type Profile } from "./profile";
import { commonDivisor, filledIn, gapsOf, peaksOf, unitOf } from "./spacing";

/** Each count is tried against every edge, which is too slow for more. */
const MOST_BLURRED_TILES = 1000;

/** Where each column of tiles begins, in pixels, and then where the last one ends. */
export type Cuts = number[];

/**
 * Cuts for a lattice drawn to the pixel: the widest on which every edge lies. The outer wall gives
 * the walls' thickness, so this finds even a maze too small to show a pattern.
 */
export function exactCuts(across: Profile, down: Profile): [Cuts, Cuts] | undefined {
  const edges = [across, down].map((profile) => peaksOf(profile.edges, 0, 1));
  const wall = Math.min(...edges.map((list) => list[1]));
  const [width, height] = [across, down].map(({ sketch }) => sketch.width - wall);
  const common = commonDivisor(width, height);
  for (let cells = width === height ? 2 : 1; common / cells > wall; cells++) {
    const pitch = common / cells;
    const onLattice = (edge: number): boolean => edge % pitch === 0 || edge % pitch === wall;
    if (common % cells !== 0 || !edges.every((list) => list.every(onLattice))) continue;
    const cutsFor = (length: number): Cuts => filledIn([0, length], pitch).flatMap((at) => [at, at + wall]);
    return width * height > 0 ? [cutsFor(width), cutsFor(height)] : undefined;
  }
  return undefined;
}

/** Cuts for walls that stand at about even distances, however they were scaled or smoothed. */
export function latticeCuts({ sketch, wall, corridor }: Profile): Cuts | undefined {
  // Where rows cross an upright wall. The index is twice the wall's centre, which is a whole number.
  const crossings = new Uint32Array(2 * sketch.width + 1);
  const widest = wall + Math.min(wall, Math.ceil(corridor / 2));
  const widths = new Uint32Array(widest + 2);
  eachInkRun(sketch, (from, to) => {
    if (to - from > widest) return;
    crossings[from + to]++;
    widths[to - from]++;
  });
  const found = peaksOf(crossings, Math.min(wall + 1, corridor), corridor * 0.8).map((twice) => twice / 2);
  const pitch = unitOf(gapsOf(found), Math.min(1, (wall + corridor - 2) / 2));
  const [meanWall] = peaksOf(widths, widths.length, 1);
  if (pitch === undefined || meanWall >= pitch) return undefined;

  // An outer wall may be missing, or cut off by the picture's edge.
  const lines = filledIn(found, pitch);
  while (lines[0] > pitch / 2) lines.unshift(lines[0] - pitch);
  while (lines.at(-1)! < sketch.width - pitch / 2) lines.push(lines.at(-1)! + pitch);
  const half = meanWall / 2;
  const astray = Math.max(Math.abs(lines[0] - half), Math.abs(lines.at(-1)! + half - sketch.width));
  const allowed = Math.min(pitch / 4, meanWall + 1);
  return astray <= allowed ? lines.flatMap((line) => [line - half, line + half]) : undefined;
}

/** Cuts for square tiles of more than one pixel, with sharp edges. */
export function sharpCuts({ sketch, edges }: Profile): Cuts | undefined {
  const inner = peaksOf(edges, 0, 1).filter((edge) => edge > 0 && edge < sketch.width);
  const all = [0, ...inner, sketch.width];
  const exact = gapsOf(all).reduce(commonDivisor);
  if (exact > 1) return filledIn(all, exact);
  // The scale may be a fraction, and a margin need not be a whole number of tiles.
  const gaps = gapsOf(inner);
  const unit = gaps.includes(1) ? undefined : unitOf(gaps, 1);
  return unit === undefined ? undefined : filledIn(all, unit);
}

/** Cuts for square tiles of about `tile` pixels, whose edges are spread and rounded: those that most edges are near. */
export function blurredCuts({ sketch: { width }, edges }: Profile, tile: number): Cuts | undefined {
  const inner = edges.map((weight, x) => (x > 0 && x < width ? weight : 0));
  let best = { count: 0, fit: 0 };
  const most = Math.min(width / Math.max(2.5, tile * 0.7), MOST_BLURRED_TILES);
  for (let count = Math.ceil(width / tile / 1.3); count <= most; count++) {
    const fit = inner.reduce(
      (sum, weight, x) => sum + weight * Math.cos((2 * Math.PI * x * count) / width),
      0,
    );
    if (fit > best.fit) best = { count, fit };
  }
  const total = inner.reduce((sum, weight) => sum + weight, 0);
  return best.fit > total / 2 ? filledIn([0, width], width / best.count) : undefined;
}

/**
 * The cuts moved onto the edges of a sketch that has no smoothing. Nothing if they do not explain
 * it: each edge must have a cut of its own, less than a pixel away.
 */
export function onEdges({ edges }: Profile, cuts: Cuts): Cuts | undefined {
  const moved = cuts.slice();
  let next = 0;
  for (const edge of peaksOf(edges, 0, 1)) {
    while (Math.abs(cuts[next + 1] - edge) < Math.abs(cuts[next] - edge)) next++;
    if (!(Math.abs(cuts[next] - edge) < 1)) return undefined;
    moved[next++] = edge;
  }
  return moved;
}

export function pixelCuts(width: number): Cuts {
  return Array.from({ length: width + 1 }, (_, at) => at);
}
