import type { Theme } from "../look/theme";
import type { Canvas, Rect } from "../terminal/canvas";
import { boardArea, type Legend, legendEntries, wrap } from "./bars";
import type { Row } from "./panel";

export interface Lesson {
  readonly lines: readonly string[];
  readonly legend: Legend;
}

/** Takes the foot of the board's area, unless the board would be left too small. Returns the rest. */
export function drawLesson(canvas: Canvas, theme: Theme, { lines, legend }: Lesson): Rect {
  const area = boardArea(canvas);
  const { faint } = theme.page;
  const rows = lines.flatMap((line) => wrap(line, area.width)).map((line): Row => [[line, faint]]);
  rows.unshift(legendEntries(legend, theme, faint).flat());
  const height = area.height - rows.length;
  if (height < 2 * rows.length) return area;
  rows.forEach((row, at) => canvas.writeCentred(area, area.y + height + at, row));
  return { ...area, height };
}
