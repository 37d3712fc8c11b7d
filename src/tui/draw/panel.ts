import type { Theme } from "../look/theme";
import { type Canvas, centred, type Rect, type Span, widthOf } from "../terminal/canvas";

export type Row = readonly Span[];

/** A framed box of rows in the middle of the window, from row `first` on. Returns where the rows are. */
export function drawPanel(
  canvas: Canvas,
  theme: Theme,
  title: string,
  rows: readonly Row[],
  first = 0,
): Rect {
  const room = panelRoom(canvas);
  const widest = rows.reduce((most, row) => Math.max(most, widthOf(row)), title.length + 2);
  const width = Math.min(widest, room.width);
  const inside = centred(canvas, width, Math.min(rows.length, room.height));
  drawFrame(canvas, theme, title, { ...inside, x: inside.x - 1, width: width + 2 });
  rows
    .slice(first, first + inside.height)
    .forEach((row, at) => canvas.write(inside.x, inside.y + at, row, width));
  if (first + inside.height < rows.length) {
    const more: Span = [` ${theme.symbols.arrows[2]} more `, theme.bar.accent];
    canvas.write(inside.x + width - widthOf([more]), inside.y + inside.height, [more]);
  }
  return inside;
}

/** The most that a panel can show. */
export function panelRoom(window: Rect): Rect {
  return centred(window, window.width - 4, window.height - 2);
}

/** Clears `inside` and draws a frame just outside it. */
export function drawFrame(canvas: Canvas, { bar, symbols }: Theme, title: string, inside: Rect): void {
  const { x, y, width, height } = inside;
  const [topLeft, topRight, bottomLeft, bottomRight, level, upright] = symbols.frame;
  canvas.write(x - 1, y - 1, [[topLeft + level.repeat(width) + topRight, bar.faint]]);
  canvas.write(x - 1, y + height, [[bottomLeft + level.repeat(width) + bottomRight, bar.faint]]);
  for (let row = y; row < y + height; row++) {
    canvas.put(x - 1, row, upright, bar.faint);
    canvas.put(x + width, row, upright, bar.faint);
  }
  canvas.fill(inside, bar.text);
  if (title) canvas.writeCentred(inside, y - 1, [[` ${title} `, bar.accent]]);
}
