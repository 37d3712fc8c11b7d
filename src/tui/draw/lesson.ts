import type { Theme } from "../look/theme";
import type { Canvas, Rect } from "../terminal/canvas";
import { boardArea } from "./bars";
import { type SpriteLegend, legendRows } from "./legend";
import type { TextRow } from "./panel";
import { wrapRow } from "./wrap";

export interface Lesson {
  readonly lines: readonly string[];
  readonly legend: SpriteLegend;
}

const LEAST_BOARD_ROWS = 6;

/** Writes as much of a lesson at the foot of the board's area as leaves room to play. Returns that room. */
export function drawLesson(canvas: Canvas, theme: Theme, { lines, legend }: Lesson): Rect {
  const area = boardArea(canvas);
  const { faint } = theme.page;
  const text = lines.flatMap((line) => wrapRow([[line, faint]], area.width));
  const whole = [...legendRows(legend, theme, faint, area.width), ...text];
  const reminder: TextRow[] = [[["Press ? for the rules.", faint]]];
  const rows =
    [whole, text].find(({ length }) => area.height - length >= Math.max(LEAST_BOARD_ROWS, length)) ??
    reminder;
  const height = area.height - rows.length;
  rows.forEach((row, at) => canvas.writeCentred(area, area.y + height + at, row));
  return { ...area, height };
}
