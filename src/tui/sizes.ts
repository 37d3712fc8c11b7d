import type { GenerateOptions } from "../generate/options";
import type { Size } from "../generate/size";
import { boardArea } from "./draw/bars";
import { SQUARE, type Zoom } from "./draw/zoom";
import type { Rect } from "./terminal/rect";

/** The largest maze that `area` shows whole. */
export function cellsThatFit({ width, height }: Rect, { columns, rows }: Zoom): Size {
  const cells = (tiles: number): number => Math.max(2, Math.floor((tiles - 1) / 2));
  return { width: cells(width / columns), height: cells(height / rows) };
}

/** A window that is narrower than this wraps the status line of a maze onto a second row. */
const LEAST_WIDTH_OF_STATUS = 42;

/** The largest maze that a game shows whole in this window. */
export function cellsThatFill(window: Rect): Size {
  return cellsThatFit(boardArea(window, window.width < LEAST_WIDTH_OF_STATUS ? 2 : 1), SQUARE);
}

/** The options with `size` added, unless a size, a mask or a difficulty in them settles it. */
export function sizedTo(size: Size, options: GenerateOptions): GenerateOptions {
  const isSettled = options.width ?? options.mask ?? options.text ?? options.difficulty;
  return isSettled === undefined ? { ...options, ...size } : options;
}
