import type { GenerateOptions } from "../generate/generate";
import type { Size } from "../generate/recipe";
import type { Zoom } from "./draw/tiles";
import type { Rect } from "./terminal/canvas";

/** The largest maze that `area` shows whole. */
export function cellsThatFit({ width, height }: Rect, { columns, rows }: Zoom): Size {
  const cells = (tiles: number): number => Math.max(2, Math.floor((tiles - 1) / 2));
  return { width: cells(width / columns), height: cells(height / rows) };
}

/** The options with `size` added, unless a size, a mask or a difficulty in them settles it. */
export function sizedTo(size: Size, options: GenerateOptions): GenerateOptions {
  const isSettled = options.width ?? options.mask ?? options.text ?? options.difficulty;
  return isSettled === undefined ? { ...options, ...size } : options;
}
