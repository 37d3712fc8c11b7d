import type { Theme } from "../look/theme";
import { type Canvas, type Rect, type Span, widthOf } from "../terminal/canvas";
import { wrapRow } from "./wrap-row";

export type Reading = readonly [label: string, value: string];
export type KeyHint = readonly [key: string, effect: string];

export interface Status {
  readonly title: string;
  readonly readings: readonly Reading[];
  readonly code?: string;
}

/** What is left between the status line above, and the message line and footer below. */
export function boardArea({ width, height }: Rect): Rect {
  return { x: 0, y: 1, width, height: height - 3 };
}

/** As the window narrows the code goes first, then the title, and then the readings from the last. */
export function drawStatus(canvas: Canvas, { bar }: Theme, { title, readings, code }: Status): void {
  const heading: Span[] = [[` ${title} `, bar.accent]];
  const right: Span[] = code ? [[` ${code} `, bar.faint]] : [];
  const values = (gap: string, count = readings.length): Span[] =>
    readings.slice(0, count).flatMap(([label, value], at): Span[] => [
      [`${at === 0 ? gap.slice(1) : gap}${label}${label && " "}`, bar.faint],
      [value, bar.strong],
    ]);
  const layouts = [
    [[...heading, ...values("   ")], right],
    [[...heading, ...values("  ")], right],
    [[...heading, ...values("  ")], []],
    ...readings.map((_, dropped) => [values("  ", readings.length - dropped), []]),
  ];
  const [left, end] = layouts.find((parts) => widthOf(parts.flat()) <= canvas.width) ?? [heading, []];
  canvas.fill({ x: 0, y: 0, width: canvas.width, height: 1 }, bar.text);
  canvas.write(0, 0, left);
  canvas.write(canvas.width - widthOf(end), 0, end);
}

/**
 * Hints that do not fit are dropped, from the third last backwards, so the last two should be those that matter
 * most. If even those two do not fit, the last one goes.
 */
export function drawFooter(canvas: Canvas, { bar }: Theme, hints: readonly KeyHint[]): void {
  const shown = hints.map(([key, effect]): Span[] => [
    [` ${key}`, bar.accent],
    [` ${effect} `, bar.faint],
  ]);
  while (shown.length > 2 && widthOf(shown.flat()) > canvas.width) shown.splice(-3, 1);
  if (widthOf(shown.flat()) > canvas.width) shown.pop();
  const y = canvas.height - 1;
  canvas.fill({ x: 0, y, width: canvas.width, height: 1 }, bar.text);
  canvas.writeCentred(canvas, y, shown.flat());
}

/** Above the footer. A message that is too long for one line grows upwards, over the board. */
export function drawMessage(canvas: Canvas, [text, style]: Span): void {
  const lines = wrap(text, canvas.width);
  lines.forEach((line, at) => {
    const y = canvas.height - 1 - lines.length + at;
    canvas.fill({ x: 0, y, width: canvas.width, height: 1 }, style);
    canvas.writeCentred(canvas, y, [[line, style]]);
  });
}

/** Breaks plain text between its words into lines of at most `width` columns. */
export function wrap(text: string, width: number): string[] {
  if (!text.trim()) return [];
  return wrapRow([[text.trim(), 0]], width).map((row) => row.map(([words]) => words).join(""));
}
