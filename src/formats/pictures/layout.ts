import { wholeNumber } from "../../core/errors";
import { LIMITS } from "../../core/limits";
import type { DrawOptions } from "../types";

const DEFAULT_SCALE = 24;
const LEAST_SCALE = 2;

/** Where a maze's tiles lie in a picture. Tiles take turns to be `wall` and `scale - wall` pixels wide. */
export interface Layout {
  readonly columns: number;
  readonly rows: number;
  readonly scale: number;
  readonly wall: number;
  readonly margin: number;
}

/**
 * The layout that the options ask for; with no scale given, the largest up to the default that
 * stays within `mostPixels`. Without `thin` walls, every tile is a square of half the scale.
 */
export function layoutOf(
  { width, height }: { width: number; height: number },
  thin: boolean,
  { scale, wallWidth }: DrawOptions,
  mostPixels = Infinity,
): Layout {
  if (scale !== undefined) wholeNumber("--scale", scale, LEAST_SCALE, LIMITS.pictureScale);
  if (wallWidth !== undefined)
    wholeNumber("--wall-width", wallWidth, 1, (scale ?? LIMITS.pictureScale / 2 + 1) - 1);

  const at = (size: number): Layout => {
    const wall = thin ? (wallWidth ?? Math.ceil(size / 8)) : size >> 1;
    const margin = thin && size > LEAST_SCALE ? size >> 1 : 0;
    return { columns: width, rows: height, scale: thin ? size : 2 * wall, wall, margin };
  };
  if (scale !== undefined) return at(scale);

  const least = thin && wallWidth ? 2 * wallWidth : LEAST_SCALE;
  let size = Math.max(DEFAULT_SCALE, least);
  while (size > least && pixelsOf(at(size)) > mostPixels) size--;
  return at(size);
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

export function pixelsOf(layout: Layout): number {
  const { width, height } = sizeOf(layout);
  return width * height;
}

/** The radius of an end's mark and the width of a route,  in pixels. */
export function pensOf({ scale, wall }: Layout): { markRadius: number; routeWidth: number } {
  const corridor = scale - wall;
  return { markRadius: Math.min(corridor / 2, scale / 3), routeWidth: Math.min(corridor, scale / 4) };
}
