import { colourAt, type Picture } from "./picture";

const BLOCKS_ACROSS = 64;
const LEAST_BLOCK = 8;
const SAMPLES_A_BLOCK = 12;
export const FEW_SAMPLES = 3000;
/** A shadow leaves at least this share of the light. Anything darker is ink, however wide it is. */
const DEEPEST_SHADOW = 0.35;

/** The colour of bare paper, and how brightly it is lit in each square block of a picture. */
export interface Lighting {
  readonly block: number;
  readonly columns: number;
  /** Its red, green and blue, as shares of the strongest of them. */
  readonly paper: number[];
  /** The value of that strongest channel, for every block in reading order. */
  readonly light: Float32Array;
}

/** Visits about `count` pixels from all over a picture. The stride varies, so that it cannot fall in step with the walls. */
export function eachSample({ width, height }: Picture, count: number, visit: (pixel: number) => void): void {
  const stride = (width * height) / count;
  for (let pixel = 0, turn = 0; pixel < width * height; turn = (turn + 0.618034) % 1) {
    visit(pixel);
    pixel += Math.max(1, Math.round(stride * (0.5 + turn)));
  }
}

/** `invert` is 255 to take the picture's negative, and otherwise 0. */
export function lightingOf(picture: Picture, invert: number): Lighting {
  const { width, height, data } = picture;
  const flatColours = flatColoursOf(picture);
  const isFlat = flatColours.length > 0;
  const longSide = Math.max(width, height);
  const block = isFlat ? longSide : Math.max(LEAST_BLOCK, Math.ceil(longSide / BLOCKS_ACROSS));
  const columns = Math.ceil(width / block);
  const blocks = columns * Math.ceil(height / block);
  const blockOf = (pixel: number): number =>
    Math.floor(pixel / width / block) * columns + Math.floor((pixel % width) / block);
  const channel = (pixel: number, index: number): number => data[4 * pixel + index] ^ invert;
  const brightness = (pixel: number): number => channel(pixel, 0) + channel(pixel, 1) + channel(pixel, 2);

  // A block's paper is the mean of its brightest pixels.
  const samples = Math.max(FEW_SAMPLES, SAMPLES_A_BLOCK * blocks);
  const brightest = new Uint16Array(blocks);
  eachSample(picture, samples, (pixel) => {
    if (isFlat && !flatColours.includes(colourAt(picture, pixel))) return;
    brightest[blockOf(pixel)] = Math.max(brightest[blockOf(pixel)], brightness(pixel));
  });
  const counts = new Uint32Array(blocks);
  const sums = [0, 1, 2].map(() => new Float32Array(blocks));
  eachSample(picture, samples, (pixel) => {
    const at = blockOf(pixel);
    if (brightness(pixel) < 0.85 * brightest[at]) return;
    counts[at]++;
    for (let index = 0; index < 3; index++) sums[index][at] += channel(pixel, index);
  });
  const strongest = (at: number): number => Math.max(sums[0][at], sums[1][at], sums[2][at], 1);
  const means = Float32Array.from(counts, (count, at) => strongest(at) / (count || 1));
  const least = Math.max(40, DEEPEST_SHADOW * Math.max(...means));
  // Spreading the light and then the dark fills in thick walls, but leaves a shadow's edge where it is.
  const light = spread(spread(means, columns, 2, Math.max), columns, 3, Math.min).map((value) =>
    Math.max(value, least),
  );
  // The paper's own colour shows where the light is best.
  const wellLit = 0.9 * Math.max(...brightest);
  const totals = sums.map((sum) =>
    sum.reduce((total, value, at) => total + (brightest[at] >= wellLit ? value : 0), 1),
  );
  return { block, columns, light, paper: totals.map((total) => total / Math.max(...totals)) };
}

/** The common colours of a picture, if two of them cover most of it, which no lamp or scanner would allow. */
function flatColoursOf(picture: Picture): number[] {
  const counts = new Map<number, number>();
  eachSample(picture, FEW_SAMPLES, (pixel) => {
    const colour = colourAt(picture, pixel);
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  });
  const sorted = [...counts].sort((one, other) => other[1] - one[1]);
  const total = sorted.reduce((sum, [, count]) => sum + count, 0);
  if (sorted[0][1] + (sorted[1]?.[1] ?? 0) <= 0.8 * total) return [];
  return sorted.filter(([, count], rank) => rank < 2 || count > total / 50).map(([colour]) => colour);
}

/** Replaces each value by the one that `pick` prefers among those within `reach` blocks of it. */
function spread(values: Float32Array, columns: number, reach: number, pick: typeof Math.max): Float32Array {
  for (let round = 0; round < reach; round++) {
    values = values
      .map((own, at, all) =>
        pick(own, at % columns ? all[at - 1] : own, (at + 1) % columns ? all[at + 1] : own),
      )
      .map((own, at, all) => pick(own, all[at - columns] ?? own, all[at + columns] ?? own));
  }
  return values;
}
