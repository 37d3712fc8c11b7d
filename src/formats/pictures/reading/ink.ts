import { createGrid, type Grid } from "../../../core/grid";
import { channelsOf, colourDistance } from "../colours";
import { colourAt, type Picture } from "../picture";
import { type Lighting, lightingOf } from "./lighting";
import { quantileOf, samplesOf, sumOf } from "./numbers";

export const PAPER = 0;
export const INK = 1;
/** Ink that is no wall, such as a letter or a dot. */
export const BLOT = 2;
/** This kind and those above it are pens: a paler shade of the ink, and then each other hue. */
export const GREY = 3;
const HUES = 24;

/** Shades run from 100 for paper to 200 for ink, which leaves room for what is lighter or darker still. */
const [PAPER_SHADE, PALE_SHADE, MIDDLE_SHADE, DARK_SHADE] = [100, 120, 146, 172];
/** A thin line is ink if it is this much darker than both of its sides, however pale it is. */
const LINE_CONTRAST = 27;
const FAINT_CONTRAST = 7;

/** A picture reduced to the kind of each pixel, which `tiles` holds. */
export interface Sketch extends Grid {
  /** 1 for each pixel of a line that is not ink: ruling, a watermark, or a wall that has faded or been tinted. */
  readonly faint: Uint8Array;
  readonly pens: number[];
  /** Whether it is nearly free of the middle shades that smoothing leaves, and whether it has only a few shades. */
  readonly crisp: boolean;
  readonly exact: boolean;
  /** Whether it was unevenly lit, as a photograph is. */
  readonly shadowed: boolean;
}

/** Gives nothing for a picture that is all one colour. */
export function sketchOf(picture: Picture, isInkLight: boolean): Sketch | undefined {
  const invert = isInkLight ? 0xffffff : 0;
  const lighting = lightingOf(picture, invert);
  // A few rocks in a wide field can slip between the samples.
  const ink = inkOf(picture, invert, lighting, 3000) ?? inkOf(picture, invert, lighting, 2e6);
  if (!ink) return undefined;
  const grid = createGrid(picture.width, picture.height);
  const shades = new Uint8ClampedArray(grid.tiles.length);
  const { kindCounts, shadeCounts } = separate(picture, invert, lighting, ink, { ...grid, shades });
  const exact = shadeCounts.filter((count) => count > 0).length < 5;
  const crisp =
    exact || sumOf(shadeCounts.slice(MIDDLE_SHADE - 20, MIDDLE_SHADE + 20)) < kindCounts[INK] / 100;
  const faint = exact ? new Uint8Array(shades.length) : findLines(grid, shades);
  const hues = mergeHues(grid.tiles, kindCounts);
  const pens = exact && kindCounts[GREY] > 0 ? [GREY, ...hues] : hues;
  return { ...grid, faint, pens, crisp, exact, shadowed: lighting.block < picture.width };
}

/** How much red, green and blue the walls take from the paper. Theirs is the commonest tint on the dark side of an edge. */
function inkOf(
  picture: Picture,
  invert: number,
  { paper, lightAt }: Lighting,
  samples: number,
): number[] | undefined {
  const tints = new Map<string, { votes: number; weight: number; sums: number[] }>();
  const reach = Math.ceil(picture.width / 150);
  for (const pixel of samplesOf(picture.width * picture.height - reach - 1, samples)) {
    const own = colourAt(picture, pixel) ^ invert;
    const other = colourAt(picture, pixel + reach + (pixel % 2)) ^ invert;
    if (own === other || colourDistance(own, other) < 30) continue;
    const darker = colourDistance(own, 0) < colourDistance(other, 0) ? own : other;
    const taken = channelsOf(darker).map((value, at) => paper[at] - value / lightAt(pixel));
    const most = Math.max(...taken);
    if (most < 0.15 * Math.max(...paper)) continue;
    const key = taken.map((value) => Math.round((2 * Math.max(0, value)) / most)).join();
    const { votes, weight, sums } = tints.get(key) ?? { votes: 0, weight: 0, sums: [0, 0, 0] };
    // A route can have more edges than the walls, but is seldom grey. A line's rim is pale, so its darkest pixels count most.
    tints.set(key, {
      votes: votes + most * (key === "2,2,2" ? 4 : 1),
      weight: weight + most ** 3,
      sums: sums.map((sum, at) => sum + most ** 3 * taken[at]),
    });
  }
  const [best] = [...tints.values()].sort((one, other) => other.votes - one.votes);
  return best?.sums.map((sum) => sum / best.weight);
}

/** Gives each pixel its kind and its shade, and counts both. A colour that is no mix of ink and paper is a pen. */
function separate(
  { width, height, data }: Picture,
  invert: number,
  { block, lightAt, paper }: Lighting,
  ink: number[],
  { tiles, stride, shades }: Grid & { shades: Uint8ClampedArray },
): Record<"kindCounts" | "shadeCounts", number[]> {
  const [kindCounts, shadeCounts] = [GREY + 1 + HUES, 256].map((length) => Array<number>(length).fill(0));
  const colours = new Int32Array(data.buffer, data.byteOffset, width * height);
  const [inkSquared, inkLuma] = [Math.hypot(...ink) ** 2, lumaOf(ink[0], ink[1], ink[2])];
  const white = Math.max(...paper);
  const separateRun = (pixel: number, tile: number, end: number): void => {
    const gain = 1 / lightAt(pixel);
    for (let last = 0, kind = PAPER, shade = 0; tile < end; pixel++, tile++) {
      if (colours[pixel] !== last) {
        last = colours[pixel];
        const red = paper[0] - ((last ^ invert) & 255) * gain;
        const green = paper[1] - (((last ^ invert) >> 8) & 255) * gain;
        const blue = paper[2] - (((last ^ invert) >> 16) & 255) * gain;
        const share = (red * ink[0] + green * ink[1] + blue * ink[2]) / inkSquared;
        const squared = red * red + green * green + blue * blue;
        const isTinted = squared - share ** 2 * inkSquared > Math.max(0.03 * white ** 2, 0.058 * squared);
        // White takes nothing from any paper, so a white margin is no pen.
        const isPen = isTinted && Math.max(0, red) + Math.max(0, green) + Math.max(0, blue) > 0.3 * white;
        shade = Math.round(PAPER_SHADE + 100 * (isPen ? lumaOf(red, green, blue) / inkLuma : share));
        if (isPen) kind = GREY + 1 + hueOf(red, green, blue);
        else kind = shade > DARK_SHADE ? INK : shade > PALE_SHADE ? GREY : PAPER;
        kindCounts[kind]++;
        if (!isPen) shadeCounts[shade & 255]++;
      }
      shades[tile] = shade;
      tiles[tile] = kind;
    }
  };
  const rowAt = (y: number): Uint8Array => data.subarray(4 * y * width, 4 * (y + 1) * width);
  for (let y = 0, row = stride + 1; y < height; y++, row += stride) {
    // Most rows of a drawn grid repeat the one above.
    if (y > 0 && Buffer.compare(rowAt(y), rowAt(y - 1)) === 0)
      for (const plane of [tiles, shades]) plane.copyWithin(row, row - stride, row);
    else
      for (let x = 0; x < width; x += block)
        separateRun(y * width + x, row + x, row + Math.min(width, x + block));
  }
  return { kindCounts, shadeCounts };
}

/** A grey is ink if it is more ink than paper, or the middle of a clear thin line. Gives the other lines, which are faint. */
function findLines({ width, height, stride, tiles }: Grid, shades: Uint8ClampedArray): Uint8Array {
  const reach = Math.max(2, Math.round(Math.min(width, height) / 500));
  // The ring round the grid has the shade 0, and is no light side for a line to stand out from.
  const contrastWith = (tile: number, step: number): number =>
    shades[tile] - Math.max(shades[tile - step] || 255, shades[tile + step] || 255);
  const contrastAt = (tile: number, apart: number): number =>
    Math.max(contrastWith(tile, apart), contrastWith(tile, apart * stride));
  // In a noisy picture, a faint line must stand out more.
  const steps = samplesOf(tiles.length - 2, 2000)
    .filter((tile) => tiles[tile] !== INK)
    .map((tile) => Math.abs(shades[tile] - shades[tile + 2]));
  const faintest = FAINT_CONTRAST + 2 * quantileOf(steps, 0.4);
  // The rim of a thin coloured line is too pale to show its hue.
  const isPenRim = (tile: number): boolean =>
    Math.max(tiles[tile - 1], tiles[tile + 1], tiles[tile - stride], tiles[tile + stride]) > GREY;
  const isLine = (tile: number): boolean =>
    Math.max(contrastAt(tile, reach), contrastAt(tile, 2 * reach)) > LINE_CONTRAST;
  const faint = new Uint8Array(tiles.length);
  for (let tile = 0; tile < tiles.length; tile++) {
    if (tiles[tile] === GREY && shades[tile] >= MIDDLE_SHADE) tiles[tile] = INK;
    else if (tiles[tile] === GREY && !isPenRim(tile)) tiles[tile] = isLine(tile) ? INK : PAPER;
    const isShaded = tiles[tile] !== INK && shades[tile] > PAPER_SHADE + faintest;
    if (isShaded && contrastAt(tile, 2 * reach) > faintest) faint[tile] = 1;
  }
  return faint;
}

/** Hues up to two steps from a commoner one are shades of the same pen. Gives them its kind, and lists the pens. */
function mergeHues(tiles: Uint8Array, counts: number[]): number[] {
  const hues = [...counts.keys()].filter((kind) => kind > GREY && counts[kind] > 0);
  const penOf = new Uint8Array(counts.length);
  for (const hue of hues.sort((one, other) => counts[other] - counts[one]))
    if (!penOf[hue]) for (const other of hues) if ((other - hue + HUES + 2) % HUES <= 4) penOf[other] ||= hue;
  const pens = hues.filter((hue) => penOf[hue] === hue);
  if (pens.length < hues.length)
    for (let at = 0; at < tiles.length; at++) tiles[at] = penOf[tiles[at]] || tiles[at];
  return pens;
}

/** The lightness that JPEG keeps at full detail. */
function lumaOf(red: number, green: number, blue: number): number {
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

function hueOf(red: number, green: number, blue: number): number {
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return Math.round(HUES * (1 + angle / (2 * Math.PI))) % HUES;
}
