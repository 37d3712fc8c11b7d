import { createGrid, type Grid, tileAt } from "../../../core/grid";
import { channelsOf, colourDistance } from "../colours";
import { type Lighting, lightingOf } from "./lighting";
import { samplesOf } from "./numbers";
import { colourAt, type Picture } from "./picture";

export const PAPER = 0;
export const INK = 1;
/** A line that is too pale to be ink: the paper's ruling, a watermark, or a wall that has faded. */
export const FAINT = 2;
/** Ink that is no wall, such as a letter or a dot. */
export const BLOT = 3;
/** This kind and those above it are pens: a grey, and then each hue other than the ink's. */
export const GREY = 4;
const HUES = 24;

/** In a corridor of fewer pixels than this, blur spreads a colour or a wall from side to side. */
export const SMEARED = 7.5;

/** Shades run from the paper's to the ink's, and leave room for what is lighter or darker still. */
const PAPER_SHADE = 100;
const SHADE_RANGE = 100;
const INK_SHADE = PAPER_SHADE + 46;
/** A thin line may be pale. It is ink if it is this much darker than both of its sides. */
const LINE_CONTRAST = 27;
const FAINT_CONTRAST = 7;
/** Colour is noisier than paper, so a faint line under it must stand out more. */
const TINTED_CONTRAST = 10;
/** A pixel with this share of the ink needs no comparing with those round it. */
const SURELY_INK = 0.72;
/** Ink absorbs at least this share of some colour of light. */
const LEAST_CONTRAST = 0.15;

/** A picture reduced to the kind of each pixel, which `tiles` holds. */
export interface Sketch extends Grid {
  readonly pens: number[];
  /** Whether it is nearly free of the shades between ink and paper that smoothing leaves. */
  readonly crisp: boolean;
  /** Whether it is also free of the faint noise that JPEG leaves. */
  readonly exact: boolean;
}

/** Gives nothing for a picture that is all one colour. */
export function sketchOf(picture: Picture, isInkLight: boolean): Sketch | undefined {
  const invert = isInkLight ? 0xffffff : 0;
  const lighting = lightingOf(picture, invert);
  const ink = inkColourOf(picture, invert, lighting);
  if (!ink) return undefined;
  const grid = createGrid(picture.width, picture.height);
  const { shades, counts } = separate(picture, invert, lighting, ink, grid);
  const halfInked = counts[FAINT] > 0 ? sortPaleShades(grid, shades) : 0;
  const crisp = halfInked < counts[INK] / 100;
  const plain = samplesOf(shades.length, 600).filter((tile) => grid.tiles[tile] < GREY);
  const exact = crisp && new Set(plain.map((tile) => shades[tile])).size < 7;
  if (!exact && counts.some((count, kind) => kind > GREY && count > 0)) findLinesUnderColour(grid, shades);
  const pens = mergeHues(grid.tiles, counts);
  return grid.tiles.includes(INK) ? { ...grid, pens, crisp, exact } : undefined;
}

/** The share of red, green and blue light that the walls absorb. Theirs is the commonest tint on the dark side of an edge. */
function inkColourOf(picture: Picture, invert: number, { paper, lightAt }: Lighting): number[] | undefined {
  const tints = new Map<string, { votes: number; weight: number; sums: number[] }>();
  const sampled = edgeColoursOf(picture, invert, 24, Math.ceil(picture.width / 150));
  // A few rocks in a wide field can slip between the samples.
  for (const [colour, pixels] of sampled.size > 0 ? sampled : edgeColoursOf(picture, invert, Infinity, 1)) {
    const absorbed = channelsOf(colour).map((own, at) => Math.max(0, paper[at] - own / lightAt(pixels[0])));
    const most = Math.max(...absorbed);
    if (most < LEAST_CONTRAST) continue;
    const key = absorbed.map((share) => Math.round((2 * share) / most)).join();
    const tint = tints.get(key) ?? { votes: 0, weight: 0, sums: [0, 0, 0] };
    // A drawn route can have more edges than the walls do, but it is seldom grey.
    tint.votes += pixels.length * most * (key === "2,2,2" ? 2 : 1);
    // Smoothing pales the rim of a line, so its darkest pixels count for most.
    const weight = pixels.length * most ** 3;
    const sums = tint.sums.map((sum, at) => sum + weight * absorbed[at]);
    tints.set(key, { votes: tint.votes, weight: tint.weight + weight, sums });
  }
  const [best] = [...tints.values()].sort((one, other) => other.votes - one.votes);
  return best?.sums.map((sum) => sum / best.weight);
}

/** The pixels on the dark side of an edge, by their colour. It looks at every `step`th one in so many rows. */
function edgeColoursOf(picture: Picture, invert: number, rows: number, step: number): Map<number, number[]> {
  const { width, height } = picture;
  const found = new Map<number, number[]>();
  for (const [turn, y] of samplesOf(height, rows).entries()) {
    const reach = step + (step > 1 ? turn % 2 : 0);
    for (let pixel = y * width + (turn % step); pixel < (y + 1) * width - reach; pixel += step) {
      const own = colourAt(picture, pixel) ^ invert;
      const other = colourAt(picture, pixel + reach) ^ invert;
      if (own === other || colourDistance(own, other) < 30) continue;
      const darker = colourDistance(own, 0) < colourDistance(other, 0) ? own : other;
      if (!found.get(darker)?.push(pixel)) found.set(darker, [pixel]);
    }
  }
  return found;
}

/** Gives each pixel its kind and shade, and counts the kinds. A colour that is no mix of ink and paper is a pen. */
function separate(
  { width, height, data }: Picture,
  invert: number,
  { block, lightAt, paper: [paperRed, paperGreen, paperBlue] }: Lighting,
  [inkRed, inkGreen, inkBlue]: number[],
  grid: Grid,
): { shades: Uint8ClampedArray; counts: Uint32Array } {
  const { tiles, stride } = grid;
  const shades = new Uint8ClampedArray(tiles.length);
  const counts = new Uint32Array(GREY + 1 + HUES);
  const colours = new Int32Array(data.buffer, data.byteOffset, width * height);
  const inkSquared = inkRed ** 2 + inkGreen ** 2 + inkBlue ** 2;
  const inkLuma = lumaOf(inkRed, inkGreen, inkBlue);
  const separateRun = (pixel: number, tile: number, end: number): void => {
    const gain = 1 / lightAt(pixel);
    for (let last = 0, kind = PAPER, shade = 0; tile < end; pixel++, tile++) {
      if (colours[pixel] !== last) {
        last = colours[pixel];
        const red = paperRed - ((data[4 * pixel] ^ invert) & 255) * gain;
        const green = paperGreen - ((data[4 * pixel + 1] ^ invert) & 255) * gain;
        const blue = paperBlue - ((data[4 * pixel + 2] ^ invert) & 255) * gain;
        const share = (red * inkRed + green * inkGreen + blue * inkBlue) / inkSquared;
        const squared = red * red + green * green + blue * blue;
        const isPen = squared - share * share * inkSquared > Math.max(0.03, 0.058 * squared);
        kind = share > SURELY_INK ? INK : share > FAINT_CONTRAST / SHADE_RANGE ? FAINT : PAPER;
        // White absorbs nothing, so a white margin round coloured paper is no pen.
        if (isPen && Math.max(0, red) + Math.max(0, green) + Math.max(0, blue) > 0.3)
          kind = GREY + 1 + hueOf(red, green, blue);
        shade = PAPER_SHADE + SHADE_RANGE * (kind > GREY ? lumaOf(red, green, blue) / inkLuma : share);
      }
      shades[tile] = shade;
      counts[(tiles[tile] = kind)]++;
    }
  };
  const rowAt = (y: number): Uint8Array => data.subarray(4 * y * width, 4 * (y + 1) * width);
  for (let y = 0, row = tileAt(grid, 0, 0); y < height; y++, row += stride) {
    // Most rows of a drawn grid repeat the one above.
    if (y > 0 && Buffer.compare(rowAt(y), rowAt(y - 1)) === 0)
      for (const plane of [tiles, shades]) plane.copyWithin(row, row - stride, row);
    else
      for (let x = 0; x < width; x += block)
        separateRun(y * width + x, row + x, row + Math.min(width, x + block));
  }
  return { shades, counts };
}

/** Settles the pixels between paper and ink, which are all faint so far, and says how many are half inked. */
function sortPaleShades({ width, height, stride, tiles }: Grid, shades: Uint8ClampedArray): number {
  const reach = Math.max(2, Math.round(Math.min(width, height) / 500));
  // The ring round the grid has the shade 0, and is no light side for a line to stand out from.
  const contrastWith = (tile: number, step: number): number =>
    shades[tile] - Math.max(shades[tile - step] || 255, shades[tile + step] || 255);
  const contrastAt = (tile: number, apart: number): number =>
    Math.max(contrastWith(tile, apart), contrastWith(tile, apart * stride));
  const isFlat = (tile: number, step: number): boolean =>
    shades[tile - step] === shades[tile] && shades[tile + step] === shades[tile];
  // Smoothing leaves greys only along edges. A grey that comes in flat patches is a pen of its own.
  const flatness = new Int32Array(256);
  for (let tile = 0; tile < tiles.length; tile++) {
    if (tiles[tile] !== FAINT || shades[tile] < INK_SHADE - 25) continue;
    flatness[shades[tile]] += isFlat(tile, stride - 1) && isFlat(tile, stride + 1) ? 3 : -1;
  }
  let halfInked = 0;
  for (let tile = 0; tile < tiles.length; tile++) {
    if (tiles[tile] !== FAINT) continue;
    if (flatness[shades[tile]] > 0) tiles[tile] = GREY;
    else if (shades[tile] >= INK_SHADE || contrastAt(tile, reach) > LINE_CONTRAST) tiles[tile] = INK;
    else if (contrastAt(tile, 2 * reach) <= FAINT_CONTRAST) tiles[tile] = PAPER;
    if (tiles[tile] !== GREY && Math.abs(shades[tile] - INK_SHADE) < 20) halfInked++;
  }
  return halfInked;
}

/** JPEG spreads colour over a thin wall beside it, but keeps the wall darker than both of its sides. */
function findLinesUnderColour({ stride, tiles }: Grid, shades: Uint8ClampedArray): void {
  const contrastAcross = (tile: number, step: number): number =>
    Math.min(tiles[tile - step], tiles[tile - 2 * step]) > GREY ||
    Math.min(tiles[tile + step], tiles[tile + 2 * step]) > GREY
      ? shades[tile] - Math.max(shades[tile - step] || 255, shades[tile + step] || 255)
      : 0;
  const lines: [tile: number, kind: number][] = [];
  for (let tile = 0; tile < tiles.length; tile++) {
    if (tiles[tile] <= GREY) continue;
    const contrast = Math.max(contrastAcross(tile, 2), contrastAcross(tile, 2 * stride));
    if (contrast > TINTED_CONTRAST) lines.push([tile, contrast > LINE_CONTRAST ? INK : FAINT]);
  }
  for (const [tile, kind] of lines) tiles[tile] = kind;
}

/** The lightness that JPEG keeps at full detail. */
function lumaOf(red: number, green: number, blue: number): number {
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

/** Hues up to two steps from a commoner one are shades of the same pen. Gives them its kind, and lists the pens. */
function mergeHues(tiles: Uint8Array, counts: Uint32Array): number[] {
  const hues = [...counts.keys()].filter((kind) => kind > GREY && counts[kind] > 0);
  const penOf = new Uint8Array(counts.length);
  for (const hue of hues.sort((one, other) => counts[other] - counts[one])) {
    if (penOf[hue]) continue;
    for (const other of hues) if ((other - hue + HUES + 2) % HUES <= 4) penOf[other] ||= hue;
  }
  const pens = hues.filter((hue) => penOf[hue] === hue);
  if (pens.length < hues.length)
    for (let at = 0; at < tiles.length; at++) tiles[at] = penOf[tiles[at]] || tiles[at];
  return tiles.includes(GREY) ? [GREY, ...pens] : pens;
}

function hueOf(red: number, green: number, blue: number): number {
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return Math.round(HUES * (1 + angle / (2 * Math.PI))) % HUES;
}
