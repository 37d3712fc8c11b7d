import type { SpriteName } from "../look/sprites";
import type { Theme } from "../look/theme";
import { type Canvas, type Rect, type Span, type Style, widthOf } from "../terminal/canvas";

export type Reading = readonly [label: string, value: string];
export type KeyHint = readonly [key: string, effect: string];
/** A sprite with no meaning is left out. */
export type Legend = readonly (readonly [sprite: SpriteName, meaning: string | false | undefined])[];

export interface Status {
  readonly title: string;
  readonly readings: readonly Reading[];
  readonly code?: string;
}

/** What is left between the status line above, and the message line and footer below. */
export function boardArea({ width, height }: Rect): Rect {
  return { x: 0, y: 1, width, height: height - 3 };
}

/** As the window narrows the title goes first, then the labels shrink, and the code goes last. */
export function drawStatus(canvas: Canvas, { bar }: Theme, { title, readings, code }: Status): void {
  const heading: Span[] = [[` ${title} `, bar.accent]];
  const right: Span[] = code ? [[` ${code} `, bar.faint]] : [];
  const values = (gap: string, labelLength?: number): Span[] =>
    readings.flatMap(([label, value]): Span[] => [
      [`${gap}${label.slice(0, labelLength)}${label && " "}`, bar.faint],
      [value, bar.strong],
    ]);
  const layouts = [
    [[...heading, ...values("   ")], right],
    [[...heading, ...values("  ")], right],
    [values("  "), right],
    [values(" ", 1), right],
    [values(" "), []],
  ];
  const [left, end] = layouts.find((parts) => widthOf(parts.flat()) <= canvas.width) ?? [values(" ", 1), []];
  canvas.fill({ x: 0, y: 0, width: canvas.width, height: 1 }, bar.text);
  canvas.write(0, 0, left);
  canvas.write(canvas.width - widthOf(end), 0, end);
}

/** Drops hints until they fit, but keeps the last two: those lead to the rest. */
export function drawFooter(canvas: Canvas, { bar }: Theme, hints: readonly KeyHint[]): void {
  const shown = hints.map(([key, effect]): Span[] => [
    [` ${key}`, bar.accent],
    [` ${effect} `, bar.faint],
  ]);
  while (shown.length > 2 && widthOf(shown.flat()) > canvas.width) shown.splice(-3, 1);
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

export function wrap(text: string, width: number): string[] {
  return (
    text
      .match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S{${width}}`, "gu"))
      ?.map((line) => line.trimEnd()) ?? []
  );
}

/** Each tile of a legend, followed by what it means. */
export function legendEntries(legend: Legend, { looks }: Theme, textStyle: Style): Span[][] {
  return legend
    .filter(([, meaning]) => meaning)
    .map(([sprite, meaning]) => [
      [looks[sprite].pair, looks[sprite].style],
      [` ${meaning}  `, textStyle],
    ]);
}
