import { channelsOf, colourDistance } from "../colours";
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
  let rest = ranked;
  for (let turn = 0; turn < 3; turn++)
    rest = rest.filter(([colour]) => colourDistance(colour, rest[0][0]) > 12);
  const isFlat = sumOf(rest.map(([, share]) => share)) < 0.2;
  const block = Math.max(8, Math.ceil(Math.max(width, height) / (isFlat ? 1 : BLOCKS_ACROSS)));
  const columns = Math.ceil(width / block);
  const blockOf = (pixel: number): number =>
    Math.floor(pixel / width / block) * columns + Math.floor((pixel % width) / block);
  let light: Uint8Array = new Uint8Array(columns * Math.ceil(height / block));
  const samples = isFlat ? few : samplesOf(width * height, SAMPLES_A_BLOCK * light.length);

  const common = ranked.filter(([, share], rank) => rank < 2 || share > 0.02).map(([colour]) => colour);
  const colours = (isFlat ? common : samples.map(colourOf)).map(channelsOf);
  const brightest = colours.reduce((most, colour) => Math.max(most, sumOf(colour)), 0);
  const sums = [1, 1, 1];
  for (const colour of colours.filter((colour) => sumOf(colour) >= 0.85 * brightest))
    colour.forEach((value, channel) => (sums[channel] += value));
  const paper = sums.map((sum) => sum / Math.max(...sums));
  // Only paper shows how much light there is. A sample that is too dim in any channel is ink.
  const dimmest = paper.map((share) => (DEEPEST_SHADOW * brightest * share) / sumOf(paper));
  colours.forEach((colour, at) => {
    const place = blockOf(samples[at]);
    if (colour.every((value, channel) => value + 1 >= dimmest[channel]))
      light[place] = Math.max(light[place], ...colour);
  });
  const fullLight = Math.max(...light);
  // Spreading the light and then the dark fills in thick walls, but leaves a shadow's edge where it is.
  for (const pick of [Math.max, Math.max, Math.min, Math.min, Math.min]) light = spread(light, columns, pick);
  // A picture that is black nearly everywhere is ink, and not paper in the dark.
  const lightAt = (pixel: number): number => (fullLight < 40 ? 255 : light[blockOf(pixel)] || fullLight);
  return { block, paper, lightAt };
}

/** Replaces each value by the one that `pick` prefers among it and the eight round it. */
function spread(values: Uint8Array, columns: number, pick: typeof Math.max): Uint8Array {
  return values
    .map((own, at, all) =>
      pick(own, at % columns ? all[at - 1] : own, (at + 1) % columns ? all[at + 1] : own),
    )
    .map((own, at, all) => pick(own, all[at - columns] ?? own, all[at + columns] ?? own));
}
