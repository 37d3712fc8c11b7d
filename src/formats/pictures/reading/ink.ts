import { MazeError } from "../../../core/errors";
import { channelsOf, colourDistance } from "../colours";
import { type Box, brightnessOf, type Picture } from "./picture";

export const PAPER = 0;
export const INK = 1;
/** No mix of the two main colours: a route or a mark. */
export const TINT = 2;

/** How far from paper towards ink a pixel must be. Under half, as a thin line may straddle two pixels. */
const INK_SHARE = 0.42;
/** How far from every mix of paper and ink a tint must be. */
const TINT_DISTANCE = 48;
const LEAST_CONTRAST = 48;

/** A picture reduced to paper, ink and tint. */
export interface Sketch {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  /** Whether it is free of the shades that smoothing leaves. */
  readonly crisp: boolean;
}

/** Colours are counted and judged at five bits a channel. */
const BINS = 1 << 15;

function binOf(colour: number): number {
  return ((colour >> 9) & 0x7c00) | ((colour >> 6) & 0x3e0) | ((colour >> 3) & 0x1f);
}

function colourOf(bin: number): number {
  return ((bin & 0x7c00) << 9) | ((bin & 0x3e0) << 6) | ((bin & 0x1f) << 3);
}

/** The two colours that a maze is drawn in. */
export function mainColours(picture: Picture, box: Box): { dark: number; light: number } {
  const counts = new Uint32Array(BINS);
  for (let y = box.top; y < box.bottom; y++) {
    for (let x = box.left; x < box.right; x++) counts[binOf(picture.colours[y * picture.width + x])]++;
  }
  const used: { colour: number; weight: number }[] = [];
  counts.forEach((count, bin) => {
    if (count === 0) return;
    // A drawn route can cover more than the walls do, but it is seldom grey.
    const channels = channelsOf(colourOf(bin));
    const vivid = Math.max(...channels) - Math.min(...channels) > TINT_DISTANCE;
    used.push({ colour: colourOf(bin), weight: vivid ? count / 16 : count });
  });
  const best = (score: (colour: number) => number): number =>
    used.reduce((one, other) =>
      other.weight * score(other.colour) > one.weight * score(one.colour) ? other : one,
    ).colour;
  const farFrom = (colour: number): number => best((other) => colourDistance(colour, other) ** 4);
  // In a blurred picture the commonest colour may be a mix, so go to one extreme and then the other.
  const one = farFrom(best(() => 1));
  const other = farFrom(one);
  if (colourDistance(one, other) < LEAST_CONTRAST) {
    throw new MazeError(
      "This PNG is all one colour, so it shows no maze. Walls must stand out from the floor.",
    );
  }
  return brightnessOf(one) < brightnessOf(other) ? { dark: one, light: other } : { dark: other, light: one };
}

export function sketchOf(picture: Picture, box: Box, ink: number, paper: number): Sketch {
  const width = box.right - box.left;
  const height = box.bottom - box.top;
  const pixels = new Uint8Array(width * height);
  const counts = new Uint32Array(BINS);
  const kinds = new Uint8Array(BINS);
  let shaded = 0;
  const blended = new Uint8Array(BINS);
  for (let y = 0, pixel = 0; y < height; y++) {
    const row = (box.top + y) * picture.width + box.left;
    for (let x = 0; x < width; x++, pixel++) {
      const bin = binOf(picture.colours[row + x]);
      if (counts[bin]++ === 0) {
        const { share, astray } = mixOf(colourOf(bin), ink, paper);
        kinds[bin] = astray > TINT_DISTANCE ? TINT : share > INK_SHARE ? INK : PAPER;
        blended[bin] = +(kinds[bin] !== TINT && share > 0.2 && share < 0.8);
      }
      pixels[pixel] = kinds[bin];
      shaded += blended[bin];
    }
  }
  return { width, height, pixels, crisp: shaded * 200 < pixels.length };
}

/** The share of ink in the mix of ink and paper that is nearest to `colour`, and how far away that mix is. */
function mixOf(colour: number, ink: number, paper: number): { share: number; astray: number } {
  const span = colourDistance(paper, ink);
  const fromPaper = colourDistance(paper, colour);
  const along = (fromPaper ** 2 + span ** 2 - colourDistance(ink, colour) ** 2) / (2 * span);
  return { share: along / span, astray: Math.sqrt(Math.max(0, fromPaper ** 2 - along ** 2)) };
}

/** The same sketch with rows for columns, so that one piece of code can scan either way. */
export function transposed(sketch: Sketch): Sketch {
  const { width, height, pixels } = sketch;
  const turned = new Uint8Array(pixels.length);
  // A strip at a time keeps both arrays in the cache.
  for (let top = 0; top < height; top += 32) {
    const bottom = Math.min(top + 32, height);
    for (let x = 0; x < width; x++) {
      for (let y = top; y < bottom; y++) turned[x * height + y] = pixels[y * width + x];
    }
  }
  return { ...sketch, width: height, height: width, pixels: turned };
}
