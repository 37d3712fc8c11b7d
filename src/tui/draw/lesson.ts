import type { Theme } from "../look/theme";
import type { Canvas, TextRow } from "../terminal/canvas";
import type { Rect } from "../terminal/rect";
import { legendRows, type SpriteLegend } from "./legend";
import { wrapRow } from "./wrap";

export interface Lesson {
  readonly lines: readonly string[];
  readonly legend: SpriteLegend;
}

const LEAST_BOARD_ROWS = 6;

/** Writes as much of a lesson at the foot of `area` as leaves room to play. Returns that room. */
export function drawLesson(canvas: Canvas, theme: Theme, area: Rect, { lines, legend }: Lesson): Rect {
  const { faint } = theme.page;
  const text = lines.flatMap((line) => wrapRow([[line, faint]], area.width));
  const whole = [...legendRows(legend, theme, faint, area.width), ...text];
  const reminder: TextRow[] = [[["Press ? for the rules.", faint]]];
  const rows =
    [whole, text].find(({ length }) => area.height - length >= Math.max(LEAST_BOARD_ROWS, length)) ??
    reminder;
  const height = area.height - rows.length;
  canvas.writeCentredRows(area, area.y + height, rows);
  return { ...area, height };
}
