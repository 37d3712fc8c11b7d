import { MazeError, option, wholeNumber } from "../../core/errors";
import { LIMITS } from "../../core/limits";
import { grouped } from "../../core/words";
import type { DrawOptions } from "../types";

const DEFAULT_SCALE = 24;
const LEAST_SCALE = 2;
/** The default scale of a PNG shrinks to keep it this small, which any viewer opens at once. */
export const COMFORTABLE_PIXELS = 20_000_000;

/** Where a maze's tiles lie in a picture. Tiles take turns to be `wall` and `scale - wall` pixels wide. */
export interface Layout {
  readonly columns: number;
  readonly rows: number;
  readonly scale: number;
  readonly wall: number;
  readonly margin: number;
}

/**
 * The layout that the options ask for. With no scale given, it is the largest up to the default that
 * stays within `mostPixels`. Without `thin` walls, every tile is a square of half the scale.
 */
export function layoutOf(
  { width, height }: { width: number; height: number },
  thin: boolean,
  options: DrawOptions,
  mostPixels = Infinity,
): Layout {
  const layoutAt = (scale: number): Layout => {
    const wall = thin ? wallWidthAt(scale, options) : scale >> 1;
    const margin = thin && scale > LEAST_SCALE ? scale >> 1 : 0;
    return { columns: width, rows: height, scale: thin ? scale : 2 * wall, wall, margin };
  };
  const fits = (scale: number): boolean => pixelsOf(layoutAt(scale)) <= mostPixels;
  return layoutAt(chooseScale(options, LEAST_SCALE, fits, thin));
}

/** The scale in the options, checked. With none there, it is the largest up to the default that `fits`. */
export function chooseScale(
  { scale, wallWidth }: DrawOptions,
  leastScale: number,
  fits: (scale: number) => boolean,
  usesWallWidth = true,
): number {
  if (scale !== undefined) wholeNumber(option("scale"), scale, leastScale, LIMITS.pictureScale);
  if (wallWidth !== undefined) {
    wholeNumber(option("wallWidth"), wallWidth, 1, (scale ?? LIMITS.pictureScale / 2 + 1) - 1);
  }
  if (scale !== undefined) return scale;
  const least = Math.max(leastScale, usesWallWidth ? 2 * (wallWidth ?? 0) : 0);
  let chosen = Math.max(DEFAULT_SCALE, least);
  while (chosen > least && !fits(chosen)) chosen--;
  return chosen;
}

export function wallWidthAt(scale: number, { wallWidth }: DrawOptions): number {
  return wallWidth ?? Math.ceil(scale / 8);
}

/** Refuses a PNG past the limit. `canShrink` says whether a smaller scale might bring it within the limit. */
export function checkPngSize({ width, height }: { width: number; height: number }, canShrink: boolean): void {
  if (width * height <= LIMITS.pngPixels) return;
  const smaller = canShrink ? `${option("scale")} or ${option("wallWidth")}` : "maze";
  throw new MazeError(
    `A PNG of ${width}x${height} pixels is too large: the limit is ${grouped(LIMITS.pngPixels)} pixels. ` +
      `Use a smaller ${smaller}, or ${option("format", "svg")}.`,
    "TOO_LARGE",
  );
}

/** The first pixel of a column or row of tiles. */
export function edgeOf({ scale, wall, margin }: Layout, index: number): number {
  return margin + (index >> 1) * scale + (index & 1) * wall;
}

/** The middle of a column or row of tiles, in pixels from the picture's edge. */
export function centreOf({ scale, wall, margin }: Layout, index: number): number {
  return margin + (index * scale + wall) / 2;
}

export function sizeOf(layout: Layout): { width: number; height: number } {
  return {
    width: edgeOf(layout, layout.columns) + layout.margin,
    height: edgeOf(layout, layout.rows) + layout.margin,
  };
}

function pixelsOf(layout: Layout): number {
  const { width, height } = sizeOf(layout);
  return width * height;
}

/** The radius of an end's mark and the width of a route, in pixels. */
export function pensOf({ scale, wall }: Layout): { markRadius: number; routeWidth: number } {
  const corridor = scale - wall;
  return { markRadius: Math.min(corridor / 2, scale / 3), routeWidth: Math.min(corridor, scale / 4) };
}
