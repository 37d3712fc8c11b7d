import type { Theme } from "../look/theme";
import { type Canvas, type Span, type TextRow, widthOf } from "../terminal/canvas";
import type { Rect } from "../terminal/rect";
import { paragraphRows } from "./wrap";

export type KeyHint = readonly [key: string, effect: string];

export const MENU_HINT: KeyHint = ["Esc", "menu"];
export const HELP_HINT: KeyHint = ["?", "help"];
export const QUIT_HINT: KeyHint = ["q", "quit"];

/** What is left between the status line above, and the message line and footer below. */
export function boardArea({ width, height }: Rect, statusRows = 1): Rect {
  return { x: 0, y: statusRows, width, height: height - statusRows - 2 };
}

/**
 * Lists the screen's `own` keys, with the most needed first, and then the `common` ones. To fit, it drops its own
 * from the end until one is left, and then the common ones from the start.
 */
export function drawFooter(
  canvas: Canvas,
  { bar }: Theme,
  own: readonly KeyHint[],
  common: readonly KeyHint[] = [MENU_HINT, HELP_HINT, QUIT_HINT],
): void {
  const rowOf = (hints: readonly KeyHint[]): TextRow =>
    hints.flatMap(([key, effect], at): Span[] => [
      [at === 0 ? key : `  ${key}`, bar.accent],
      [` ${effect}`, bar.faint],
    ]);
  const hints = [...own, ...common];
  for (let ownCount = own.length; hints.length > 1 && widthOf(rowOf(hints)) > canvas.width; ownCount--) {
    hints.splice(Math.max(1, ownCount - 1), 1);
  }
  const y = canvas.height - 1;
  canvas.fill({ x: 0, y, width: canvas.width, height: 1 }, bar.text);
  canvas.writeCentred(canvas, y, rowOf(hints));
}

/** Writes above the footer. A message that is too long for one line grows upwards, over the board. */
export function drawMessage(canvas: Canvas, [text, style]: Span): void {
  const rows = paragraphRows(text, style, canvas.width);
  const top = canvas.height - 1 - rows.length;
  canvas.fill({ x: 0, y: top, width: canvas.width, height: rows.length }, style);
  canvas.writeCentredRows(canvas, top, rows);
}
