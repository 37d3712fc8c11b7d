import { FLOOR_BRUSH, WALL_BRUSH } from "../../game/watch/map-editor";
import type { Theme } from "../look/theme";
import type { Canvas, Span } from "../terminal/canvas";
import { bold, styleOf } from "../terminal/style";
import { floorColour, inkOn, wallLook } from "./tile-looks";

/** There is a brush for each digit key. */
const BRUSH_COUNT = 10;
const SWATCH_WIDTH = 3;
const LABEL = "Brush ";
const NAME_WIDTH = " mud, cost 9".length;

export function nameOfBrush(brush: number): string {
  return brush === WALL_BRUSH ? "wall" : brush === FLOOR_BRUSH ? "floor" : `mud, cost ${brush}`;
}

/** Draws a row of swatches, each with its key, and names the one in use if there is room. */
export function drawBrushes(canvas: Canvas, theme: Theme, row: number, chosen: number): void {
  const swatches = Array.from({ length: BRUSH_COUNT }, (_, brush): Span => {
    const text = brush === chosen ? `[${brush}]` : ` ${brush} `;
    if (!theme.isPainted) return [text, brush === chosen ? theme.page.accent : theme.page.text];
    const colour = brush === WALL_BRUSH ? wallLook(theme).pixel : floorColour(theme, brush);
    return [text, bold(styleOf(inkOn(colour), colour))];
  });
  const left = leftOfSwatches(canvas.width);
  canvas.write(left, row, swatches);
  if (left < NAME_WIDTH) return;
  canvas.write(left - LABEL.length, row, [[LABEL, theme.page.faint]]);
  canvas.write(left + BRUSH_COUNT * SWATCH_WIDTH, row, [[` ${nameOfBrush(chosen)}`, theme.page.text]]);
}

/** The brush whose swatch is in a column of the window. */
export function brushAt(windowWidth: number, column: number): number | undefined {
  const brush = Math.floor((column - leftOfSwatches(windowWidth)) / SWATCH_WIDTH);
  return brush >= 0 && brush < BRUSH_COUNT ? brush : undefined;
}

function leftOfSwatches(windowWidth: number): number {
  return (windowWidth - BRUSH_COUNT * SWATCH_WIDTH) >> 1;
}
