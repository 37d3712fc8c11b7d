import type { Point } from "../../../core/grid";

/** Red, green, blue and alpha for each pixel, a byte each, in reading order. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** Pixels from `left` and `top` up to, but not including, `right` and `bottom`. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** The colour of a pixel as 0xRRGGBB. */
export function colourAt({ data }: Picture, pixel: number): number {
  return (data[4 * pixel] << 16) | (data[4 * pixel + 1] << 8) | data[4 * pixel + 2];
}

/** Lays the picture on white or, if next to nothing dark is drawn on its transparency, on black. */
export function removeTransparency({ data }: Picture): void {
  let first = 0;
  while (first < data.length && data[first + 3] === 255) first += 4;
  if (first === data.length) return;
  let darkness = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] >= 64) darkness += data[at] + data[at + 1] + data[at + 2] < 600 ? 50 : -1;
  }
  const backdrop = darkness < 0 ? 0 : 255;
  for (let at = first; at < data.length; at += 4) {
    const alpha = data[at + 3] / 255;
    for (let byte = at; byte < at + 3; byte++) data[byte] = backdrop + (data[byte] - backdrop) * alpha + 0.5;
    data[at + 3] = 255;
  }
}

export function areaOf({ left, top, right, bottom }: Box): number {
  return (right - left) * (bottom - top);
}

export function shortSideOf({ left, top, right, bottom }: Box): number {
  return Math.min(right - left, bottom - top);
}

export function longSideOf({ left, top, right, bottom }: Box): number {
  return Math.max(right - left, bottom - top);
}

/** How far `inner` stays from each side of `outer`. A margin is negative where it sticks out. */
export function marginsOf(outer: Box, inner: Box): number[] {
  const { left, top, right, bottom } = outer;
  return [inner.left - left, inner.top - top, right - inner.right, bottom - inner.bottom];
}

/** Whether `inner` stays at least `margin` inside every side of `outer`. */
export function contains(outer: Box, inner: Box, margin = 0): boolean {
  return Math.min(...marginsOf(outer, inner)) >= margin;
}

export function perimeterOf({ left, top, right, bottom }: Box): number {
  return 2 * (right - left + bottom - top);
}

export function centreOf({ left, top, right, bottom }: Box): Point {
  return [(left + right - 1) / 2, (top + bottom - 1) / 2];
}

export function boxOf({ width, height }: { width: number; height: number }): Box {
  return { left: 0, top: 0, right: width, bottom: height };
}

export function extend(box: Box, other: Box): Box {
  box.left = Math.min(box.left, other.left);
  box.top = Math.min(box.top, other.top);
  box.right = Math.max(box.right, other.right);
  box.bottom = Math.max(box.bottom, other.bottom);
  return box;
}

/** The value that `share` of the counted values do not exceed, where `counts[value]` says how many there are. */
export function quantileOf(counts: Uint32Array, share: number): number {
  let left = share * counts.reduce((sum, count) => sum + count, 0);
  return counts.findIndex((count) => (left -= count) <= 0);
}
