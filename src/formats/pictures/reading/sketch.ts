import { type Box, boundsOf, rimOf, wholeOf } from "./picture";

export const PAPER = 0;
export const INK = 1;
/** Neither of the two main colours: a route or a mark. */
export const TINT = 2;

/** Part of a picture, reduced to paper, ink and tint. */
export interface Sketch {
  /** Where it lies in the picture. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  /** Whether it is free of the shades that smoothing leaves. */
  readonly crisp: boolean;
}

/** The same sketch with rows for columns, so that one piece of code can scan either way. */
export function transposed(sketch: Sketch): Sketch {
  const { left, top, width, height, pixels } = sketch;
  const turned = new Uint8Array(pixels.length);
  // A strip at a time keeps both arrays in the cache.
  for (let strip = 0; strip < height; strip += 32) {
    const bottom = Math.min(strip + 32, height);
    for (let x = 0; x < width; x++) {
      for (let y = strip; y < bottom; y++) turned[x * height + y] = pixels[y * width + x];
    }
  }
  return { ...sketch, left: top, top: left, width: height, height: width, pixels: turned };
}

export function cropped(sketch: Sketch, box: Box): Sketch {
  const width = box.right - box.left;
  const height = box.bottom - box.top;
  if (width === sketch.width && height === sketch.height) return sketch;
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const from = (box.top + y) * sketch.width + box.left;
    pixels.set(sketch.pixels.subarray(from, from + width), y * width);
  }
  return { ...sketch, left: sketch.left + box.left, top: sketch.top + box.top, width, height, pixels };
}

export function inkBounds(sketch: Sketch, within: Box = wholeOf(sketch)): Box | undefined {
  return boundsOf(sketch.width, within, (pixel) => sketch.pixels[pixel] === INK);
}

/** For each pixel round the edge of a box, whether it is open. */
export function openRim({ width, pixels }: Sketch, box: Box): boolean[] {
  return rimOf(box).map(([x, y]) => pixels[y * width + x] !== INK);
}
