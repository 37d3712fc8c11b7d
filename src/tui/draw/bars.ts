import type { Theme } from "../look/theme";
import { type Canvas, type Rect, type Span, widthOf } from "../terminal/canvas";
import { wrapRow } from "./wrap";

export type Readout = readonly [label: string, value: string];
export type KeyHint = readonly [key: string, effect: string];

export interface Status {
  readonly title: string;
  readonly readouts: readonly Readout[];
  readonly code?: string;
}

/** What is left between the status line above, and the message line and footer below. */
export function boardArea({ width, height }: Rect): Rect {
  return { x: 0, y: 1, width, height: height - 3 };
}

/** As the window narrows the code goes first, then the title, and then the readouts from the last. */
export function drawStatus(canvas: Canvas, { bar }: Theme, { title, readouts, code }: Status): void {
  const heading: Span[] = [[` ${title} `, bar.accent]];
  const right: Span[] = code ? [[` ${code} `, bar.faint]] : [];
  const values = (gap: string, count = readouts.length): Span[] =>
    readouts.slice(0, count).flatMap(([label, value], at): Span[] => [
      [`${at === 0 ? gap.slice(1) : gap}${label}${label && " "}`, bar.faint],
      [value, bar.strong],
    ]);
  const layouts = [
    [[...heading, ...values("   ")], right],
    [[...heading, ...values("  ")], right],
    [[...heading, ...values("  ")], []],
    ...readouts.map((_, dropped) => [values("  ", readouts.length - dropped), []]),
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
  const lines = wrapText(text, canvas.width);
  lines.forEach((line, at) => {
    const y = canvas.height - 1 - lines.length + at;
    canvas.fill({ x: 0, y, width: canvas.width, height: 1 }, style);
    canvas.writeCentred(canvas, y, [[line, style]]);
  });
}

/** Breaks plain text between its words into lines of at most `width` columns. */
export function wrapText(text: string, width: number): string[] {
  if (!text.trim()) return [];
  return wrapRow([[text.trim(), 0]], width).map((row) => row.map(([words]) => words).join(""));
}
