import type { Point } from "../../../core/grid";
import type { Decoded } from "../png-file";

export interface Picture {
  readonly width: number;
  readonly height: number;
  /** 0xRRGGBB for each pixel, in reading order. */
  readonly colours: Int32Array;
}

/** Pixels from `left` and `top` up to, but not including, `right` and `bottom`. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const HALF = 128;

/** From 0 for black to 255 for white. */
export function brightnessOf(colour: number): number {
  return (77 * (colour >> 16) + 150 * ((colour >> 8) & 255) + 29 * (colour & 255)) >> 8;
}

/** The picture as it looks on white or, if next to nothing dark is drawn on its transparency, on black. */
export function flattened({ width, height, data }: Decoded): Picture {
  const colours = new Int32Array(width * height);
  let dark = 0;
  let opaque = 0;
  let translucent = false;
  for (let pixel = 0, at = 0; pixel < colours.length; pixel++, at += 4) {
    colours[pixel] = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
    translucent ||= data[at + 3] < 255;
  }
  if (!translucent) return { width, height, colours };

  for (let pixel = 0; pixel < colours.length; pixel++) {
    if (data[4 * pixel + 3] < HALF) continue;
    opaque++;
    if (brightnessOf(colours[pixel]) < HALF) dark++;
  }
  const backdrop = dark * 50 < opaque ? 0 : 255;
  for (let pixel = 0, at = 0; pixel < colours.length; pixel++, at += 4) {
    const alpha = data[at + 3] / 255;
    const behind = backdrop * (1 - alpha) + 0.5;
    colours[pixel] =
      ((data[at] * alpha + behind) << 16) |
      ((data[at + 1] * alpha + behind) << 8) |
      (data[at + 2] * alpha + behind);
  }
  return { width, height, colours };
}

/** The smallest box that holds every pixel of `within` that is `wanted`, if any is. */
export function boundsOf(width: number, within: Box, wanted: (pixel: number) => boolean): Box | undefined {
  let { left, top, right, bottom } = within;
  const inRow = (y: number): boolean => someOf(y * width + left, right - left, 1, wanted);
  const inColumn = (x: number): boolean => someOf(top * width + x, bottom - top, width, wanted);
  while (top < bottom && !inRow(top)) top++;
  if (top === bottom) return undefined;
  while (!inRow(bottom - 1)) bottom--;
  while (!inColumn(left)) left++;
  while (!inColumn(right - 1)) right--;
  return { left, top, right, bottom };
}

function someOf(first: number, count: number, step: number, wanted: (pixel: number) => boolean): boolean {
  for (let at = 0; at < count; at++) if (wanted(first + at * step)) return true;
  return false;
}

export function wholeOf({ width, height }: { width: number; height: number }): Box {
  return { left: 0, top: 0, right: width, bottom: height };
}

/** The outermost positions of a box, clockwise. */
export function rimOf({ left, top, right, bottom }: Box): Point[] {
  const rim: Point[] = [];
  for (let x = left; x < right; x++) rim.push([x, top]);
  for (let y = top + 1; y < bottom; y++) rim.push([right - 1, y]);
  for (let x = right - 2; x >= left; x--) rim.push([x, bottom - 1]);
  for (let y = bottom - 2; y > top; y--) rim.push([left, y]);
  return rim;
}
