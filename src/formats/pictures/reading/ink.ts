import { colourDistance } from "../colours";
import { eachSample, FEW_SAMPLES, type Lighting, lightingOf } from "./lighting";
import { colourAt, type Picture } from "./picture";

export const PAPER = 0;
export const INK = 1;
/** Ink that stands alone and is too small for a wall, such as a letter or a dot. */
export const BLOT = 2;
/** This kind and those above it are colours other than the ink's, one for each pen. */
export const COLOUR = 3;
const HUES = 24;
export const GREY = COLOUR + HUES;
/** Hues this many steps apart are shades of one pen. */
const SAME_PEN = 2;

/** Shades run from the paper's to the ink's, and leave room for what is lighter or darker still. */
const PAPER_SHADE = 140;
const SHADE_RANGE = 80;
const INK_SHADE = PAPER_SHADE + 0.46 * SHADE_RANGE;
/** A thin line may be pale. It is ink if it is this much darker than both of its sides. */
const LINE_CONTRAST = 0.27 * SHADE_RANGE;
const FAINT_CONTRAST = 0.07 * SHADE_RANGE;
const LEAST_CONTRAST = 0.15;

/** A picture reduced to paper, ink, blots and colours. */
export interface Sketch {
  readonly width: number;
  readonly height: number;
  readonly kinds: Uint8Array;
  /** Whether it is free of the shades between ink and paper that smoothing leaves. */
  readonly crisp: boolean;
  /** Whether a pixel is on a line that is too pale to be ink. */
  isFaintLine(pixel: number): boolean;
}

/** Gives nothing for a picture that is all one colour. */
export function sketchOf(picture: Picture, isInkLight: boolean): Sketch | undefined {
  const { width, height } = picture;
  const invert = isInkLight ? 255 : 0;
  const lighting = lightingOf(picture, invert);
  const ink = inkColourOf(picture, invert, lighting);
  if (!ink) return undefined;
  const { shades, kinds } = shadesOf(picture, invert, lighting, ink);
  const reach = Math.max(2, Math.round(Math.min(width, height) / 500));
  markGreyPatches(shades, kinds, width);
  const { inked, halfInked } = markInk(shades, kinds, reach, width);
  const isFaintLine = (pixel: number): boolean =>
    kinds[pixel] === PAPER && isLine(shades, pixel, 2 * reach, width, FAINT_CONTRAST);
  return inked < kinds.length
    ? { width, height, kinds, crisp: halfInked < inked / 100, isFaintLine }
    : undefined;
}

/** Smoothing leaves greys only along edges. A grey that comes in flat patches is a pen of its own. */
function markGreyPatches(shades: Uint8ClampedArray, kinds: Uint8Array, width: number): void {
  const flatness = new Int32Array(256);
  for (let pixel = width + 1; pixel < shades.length - width - 1; pixel++) {
    const shade = shades[pixel];
    if (Math.abs(shade - INK_SHADE) > SHADE_RANGE / 4 || kinds[pixel] !== PAPER) continue;
    const isFlat = [-width - 1, -width + 1, width - 1, width + 1].every(
      (step) => shades[pixel + step] === shade,
    );
    flatness[shade] += isFlat ? 3 : -1;
  }
  if (!flatness.some((score) => score > 0)) return;
  for (let pixel = 0; pixel < shades.length; pixel++) if (flatness[shades[pixel]] > 0) kinds[pixel] ||= GREY;
}

function markInk(
  shades: Uint8ClampedArray,
  kinds: Uint8Array,
  reach: number,
  width: number,
): { inked: number; halfInked: number } {
  let [inked, halfInked] = [0, 0];
  for (let pixel = 0; pixel < kinds.length; pixel++) {
    const shade = shades[pixel];
    if (shade === PAPER_SHADE || kinds[pixel] !== PAPER) continue;
    if (Math.abs(shade - INK_SHADE) < SHADE_RANGE / 5) halfInked++;
    if (shade < INK_SHADE && !isLine(shades, pixel, reach, width, LINE_CONTRAST)) continue;
    kinds[pixel] = INK;
    inked++;
  }
  return { inked, halfInked };
}

/** Whether a pixel is darker by `contrast` than both of those that are `reach` away, across or down. */
function isLine(
  shades: Uint8ClampedArray,
  pixel: number,
  reach: number,
  width: number,
  contrast: number,
): boolean {
  const down = reach * width;
  if (pixel < down || pixel + down >= shades.length) return false;
  const limit = shades[pixel] - contrast;
  return (
    (shades[pixel - reach] < limit && shades[pixel + reach] < limit) ||
    (shades[pixel - down] < limit && shades[pixel + down] < limit)
  );
}

/** The share of red, green and blue light that the walls' ink absorbs. */
function inkColourOf(picture: Picture, invert: number, lighting: Lighting): number[] | undefined {
  const { width, height, data } = picture;
  const aside = Math.ceil(Math.min(width, height) / 60) * (width + 1);
  const { block, columns, paper, light } = lighting;
  const bins = Array.from({ length: 6 ** 3 }, () => ({ votes: 0, weight: 0, sums: [0, 0, 0] }));
  const absorbed = [0, 0, 0];
  eachSample(picture, 4 * FEW_SAMPLES, (pixel) => {
    const at = Math.floor(pixel / width / block) * columns + Math.floor((pixel % width) / block);
    for (let index = 0; index < 3; index++) {
      absorbed[index] = Math.max(0, paper[index] - (data[4 * pixel + index] ^ invert) / light[at]);
    }
    const [red, green, blue] = absorbed;
    const most = Math.max(red, green, blue);
    if (most < LEAST_CONTRAST) return;
    // A drawn route can cover more than the walls do, but it is seldom grey.
    const weight = (red + green + blue) ** 3 / (Math.min(red, green, blue) < most / 2 ? 16 : 1);
    const bin = bins[36 * Math.round(5 * red) + 6 * Math.round(5 * green) + Math.round(5 * blue)];
    // So can a background, but it has few edges.
    const isAtEdge =
      colourDistance(colourAt(picture, pixel), colourAt(picture, (pixel + aside) % (width * height))) > 20;
    bin.votes += isAtEdge ? weight : weight / 16;
    bin.weight += weight;
    for (let index = 0; index < 3; index++) bin.sums[index] += weight * absorbed[index];
  });
  const { weight, sums } = bins.reduce((best, bin) => (bin.votes > best.votes ? bin : best));
  return weight > 0 ? sums.map((sum) => sum / weight) : undefined;
}

/** How much of the ink each pixel holds. A pixel that is no mix of ink and paper gets its pen in `kinds`. */
function shadesOf(
  { width, height, data }: Picture,
  invert: number,
  { block, columns, light, paper: [paperRed, paperGreen, paperBlue] }: Lighting,
  [inkRed, inkGreen, inkBlue]: number[],
): { shades: Uint8ClampedArray; kinds: Uint8Array } {
  const kinds = new Uint8Array(width * height);
  let hasColour = false;
  const colours = new Uint32Array(data.buffer, data.byteOffset, kinds.length);
  const shades = new Uint8ClampedArray(width * height);
  const inkSquared = inkRed ** 2 + inkGreen ** 2 + inkBlue ** 2;
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0, at = Math.floor(y / block) * columns; x < width; x += block, at++) {
      const gain = 1 / light[at];
      for (const first = pixel, end = pixel + Math.min(block, width - x); pixel < end; pixel++) {
        if (pixel > first && colours[pixel] === colours[pixel - 1]) {
          shades[pixel] = shades[pixel - 1];
          kinds[pixel] = kinds[pixel - 1];
          continue;
        }
        const red = paperRed - (data[4 * pixel] ^ invert) * gain;
        const green = paperGreen - (data[4 * pixel + 1] ^ invert) * gain;
        const blue = paperBlue - (data[4 * pixel + 2] ^ invert) * gain;
        const share = (red * inkRed + green * inkGreen + blue * inkBlue) / inkSquared;
        shades[pixel] = PAPER_SHADE + SHADE_RANGE * share;
        const squared = red * red + green * green + blue * blue;
        const unexplained = squared - share * share * inkSquared;
        if (unexplained > 0.03 && unexplained > 0.058 * squared && red + green + blue > 0.3) {
          kinds[pixel] = COLOUR + hueOf(red, green, blue);
          hasColour = true;
        }
      }
    }
  }
  if (hasColour) mergeHues(kinds);
  return { shades, kinds };
}

/** Gives all the hues of each pen one kind, that of its commonest. */
function mergeHues(kinds: Uint8Array): void {
  const counts = new Uint32Array(HUES);
  for (let pixel = 0; pixel < kinds.length; pixel++) if (kinds[pixel]) counts[kinds[pixel] - COLOUR]++;
  const penOf = new Uint8Array(HUES);
  for (const hue of [...counts.keys()].sort((one, other) => counts[other] - counts[one])) {
    if (penOf[hue]) continue;
    for (let step = -SAME_PEN; step <= SAME_PEN; step++) penOf[(hue + step + HUES) % HUES] ||= COLOUR + hue;
  }
  for (let pixel = 0; pixel < kinds.length; pixel++)
    if (kinds[pixel]) kinds[pixel] = penOf[kinds[pixel] - COLOUR];
}

function hueOf(red: number, green: number, blue: number): number {
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return Math.round(HUES * (1 + angle / (2 * Math.PI))) % HUES;
}
