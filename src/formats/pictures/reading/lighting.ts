import { channelsOf } from "../colours";
import { samplesOf, sumOf } from "./numbers";
import { colourAt, type Picture } from "./picture";

const BLOCKS_ACROSS = 64;
const SAMPLES_A_BLOCK = 12;
const FEW_SAMPLES = 500;
/** A shadow leaves at least this share of the light. Anything darker is ink, however wide it is. */
const DEEPEST_SHADOW = 0.35;

/** The colour of bare paper, and how brightly it is lit in each square block of a picture. */
export interface Lighting {
  readonly block: number;
  /** The paper's red, green and blue, as shares of the strongest of them. */
  readonly paper: number[];
  /** The value of that strongest channel at a pixel. */
  lightAt(pixel: number): number;
}

/** `invert` is 0xffffff to take the picture's negative, and otherwise 0. */
export function lightingOf(picture: Picture, invert: number): Lighting {
  const { width, height } = picture;
  const colourOf = (pixel: number): number => colourAt(picture, pixel) ^ invert;
  const few = samplesOf(width * height, FEW_SAMPLES);
  const counts = new Map<number, number>();
  for (const pixel of few) counts.set(colourOf(pixel), (counts.get(colourOf(pixel)) ?? 0) + 1 / few.length);
  const ranked = [...counts].sort((one, other) => other[1] - one[1]);
  // No lamp or scanner would let three colours cover most of a picture, so such a one is lit evenly.
  const isFlat = sumOf(ranked.slice(0, 3).map(([, share]) => share)) > 0.8;
  const block = Math.max(8, Math.ceil(Math.max(width, height) / (isFlat ? 1 : BLOCKS_ACROSS)));
  const columns = Math.ceil(width / block);
  const blockOf = (pixel: number): number =>
    Math.floor(pixel / width / block) * columns + Math.floor((pixel % width) / block);
  let light: Uint8Array = new Uint8Array(columns * Math.ceil(height / block));
  const samples = isFlat ? few : samplesOf(width * height, SAMPLES_A_BLOCK * light.length);

  const common = ranked.filter(([, share], rank) => rank < 2 || share > 0.02).map(([colour]) => colour);
  const colours = (isFlat ? common : samples.map(colourOf)).map(channelsOf);
  const brightest = colours.reduce((most, colour) => Math.max(most, sumOf(colour)), 0);
  const paper = [1, 1, 1];
  colours.forEach((colour, at) => {
    const place = blockOf(samples[at]);
    light[place] = Math.max(light[place], ...colour);
    if (sumOf(colour) >= 0.85 * brightest) colour.forEach((value, channel) => (paper[channel] += value));
  });
  const least = Math.max(40, DEEPEST_SHADOW * Math.max(...light));
  // Spreading the light and then the dark fills in thick walls, but leaves a shadow's edge where it is.
  for (const pick of [Math.max, Math.max, Math.min, Math.min, Math.min]) light = spread(light, columns, pick);
  const lightAt = (pixel: number): number => Math.max(least, light[blockOf(pixel)]);
  return { block, paper: paper.map((value) => value / Math.max(...paper)), lightAt };
}

/** Replaces each value by the one that `pick` prefers among it and the eight round it. */
function spread(values: Uint8Array, columns: number, pick: typeof Math.max): Uint8Array {
  return values
    .map((own, at, all) =>
      pick(own, at % columns ? all[at - 1] : own, (at + 1) % columns ? all[at + 1] : own),
    )
    .map((own, at, all) => pick(own, all[at - columns] ?? own, all[at + columns] ?? own));
}
