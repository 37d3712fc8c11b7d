import { MazeError } from "../../../core/errors";
import { channelsOf, colourDistance } from "../colours";
import { type Box, brightnessOf, type Picture } from "./picture";
import { INK, PAPER, type Sketch, TINT } from "./sketch";

/** How far from paper towards ink a pixel must be. Under half, as a thin line may straddle two pixels. */
const INK_SHARE = 0.42;
/** How far from every mix of paper and ink a tint must be, as a share of the distance between them. */
const TINT_SHARE = 0.11;
const LEAST_CONTRAST = 48;
/** For a moment, a pixel that is either the edge of a wall or the edge of a mark. */
const FAINT = 3;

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
  const { counts } = census(picture, box);
  const used: { colour: number; weight: number }[] = [];
  counts.forEach((count, bin) => {
    if (count === 0) return;
    // A drawn route can cover more than the walls do, but it is seldom grey.
    const channels = channelsOf(colourOf(bin));
    const vivid = Math.max(...channels) - Math.min(...channels) > LEAST_CONTRAST;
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
  const { colours } = picture;
  const width = box.right - box.left;
  const height = box.bottom - box.top;
  const { counts, flat } = census(picture, box);
  const kinds = new Uint8Array(BINS);
  const tintDistance = TINT_SHARE * colourDistance(ink, paper);
  const margin = binOf(colours[box.top * picture.width + box.left]);
  let smoothed = 0;
  counts.forEach((count, bin) => {
    if (count === 0) return;
    const { share, astray } = mixOf(colourOf(bin), ink, paper);
    const between = share > 0.2 && share < 0.85;
    // Smoothing leaves a grey in thin lines. A patch of it is a mark, a route or a margin.
    const patch = between && flat[bin] > count / 4 && (count < 2 * counts[binOf(ink)] || bin === margin);
    kinds[bin] = astray > tintDistance || patch ? TINT : share <= INK_SHARE ? PAPER : between ? FAINT : INK;
    if (between && kinds[bin] !== TINT) smoothed += count;
  });
  const pixels = new Uint8Array(width * height);
  for (let y = 0, pixel = 0; y < height; y++) {
    const row = (box.top + y) * picture.width + box.left;
    for (let x = 0; x < width; x++, pixel++) pixels[pixel] = kinds[binOf(colours[row + x])];
  }
  settleFaint(pixels, width);
  return { left: box.left, top: box.top, width, height, pixels, crisp: smoothed * 200 < pixels.length };
}

function settleFaint(pixels: Uint8Array, width: number): void {
  const around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  for (let pixel = pixels.indexOf(FAINT); pixel >= 0; pixel = pixels.indexOf(FAINT, pixel)) {
    pixels[pixel] = around.some((step) => pixels[pixel + step] === TINT) ? PAPER : INK;
  }
}

/** For each bin, its pixels, and those among them that are like all four of their neighbours. */
function census({ width, colours }: Picture, box: Box): { counts: Uint32Array; flat: Uint32Array } {
  const counts = new Uint32Array(BINS);
  const flat = new Uint32Array(BINS);
  for (let y = box.top; y < box.bottom; y++) {
    const down = y > box.top && y < box.bottom - 1 ? width : 0;
    for (let at = y * width + box.left; at < y * width + box.right; at++) {
      const colour = colours[at];
      counts[binOf(colour)]++;
      if (down === 0) continue;
      const unlike =
        (colours[at - 1] ^ colour) |
        (colours[at + 1] ^ colour) |
        (colours[at - down] ^ colour) |
        (colours[at + down] ^ colour);
      flat[binOf(colour)] += +(unlike === 0);
    }
  }
  return { counts, flat };
}

/** The share of ink in the mix of ink and paper that is nearest to `colour`, and how far away that mix is. */
function mixOf(colour: number, ink: number, paper: number): { share: number; astray: number } {
  const span = colourDistance(paper, ink);
  const fromPaper = colourDistance(paper, colour);
  const along = (fromPaper ** 2 + span ** 2 - colourDistance(ink, colour) ** 2) / (2 * span);
  return { share: along / span, astray: Math.sqrt(Math.max(0, fromPaper ** 2 - along ** 2)) };
}
