import type { Theme } from "../look/theme";
import { type Canvas, type TextRow, widthOf } from "../terminal/canvas";
import { type Colour, isRgb, mix } from "../terminal/colour";
import { centred, type Rect } from "../terminal/rect";
import { backgroundOf, inkOf, styleOf } from "../terminal/style";
import { drawMoreSigns } from "./scroll";

/**
 * A framed box of rows in the middle of an area, from row `first` on. Returns where the rows are.
 * The rows must be no wider than `panelRoom`: see `wrapRow`, or use a `TextPanel`, which wraps and scrolls.
 */
export function drawPanel(
  canvas: Canvas,
  theme: Theme,
  title: string,
  rows: readonly TextRow[],
  first = 0,
  area: Rect = canvas,
): Rect {
  const room = panelRoom(area);
  const widest = rows.reduce((most, row) => Math.max(most, widthOf(row)), title.length + 2);
  const width = Math.min(widest, room.width);
  const inside = centred(area, width, Math.min(rows.length, room.height));
  drawFrame(canvas, theme, title, { ...inside, x: inside.x - 1, width: width + 2 });
  rows
    .slice(first, first + inside.height)
    .forEach((row, at) => canvas.write(inside.x, inside.y + at, row, width));
  drawMoreSigns(canvas, theme, theme.bar, { ...inside, width: width + 1 }, first, rows.length);
  return inside;
}

/** The part of the window in which a panel leaves the footer clear. */
export function areaAboveFooter({ width, height }: Rect): Rect {
  return { x: 0, y: 0, width, height: height - 1 };
}

/** The most that a panel can show in an area. */
export function panelRoom(area: Rect): Rect {
  return centred(area, area.width - 4, area.height - 2);
}

/** Clears `inside` and draws a frame just outside it. */
export function drawFrame(canvas: Canvas, { bar, symbols }: Theme, title: string, inside: Rect): void {
  const { x, y, width, height } = inside;
  const [topLeft, topRight, bottomLeft, bottomRight, horizontal, vertical] = symbols.frame;
  canvas.write(x - 1, y - 1, [[topLeft + horizontal.repeat(width) + topRight, bar.faint]]);
  canvas.write(x - 1, y + height, [[bottomLeft + horizontal.repeat(width) + bottomRight, bar.faint]]);
  for (let row = y; row < y + height; row++) {
    canvas.put(x - 1, row, vertical, bar.faint);
    canvas.put(x + width, row, vertical, bar.faint);
  }
  canvas.fill(inside, bar.text);
  if (title) canvas.writeCentred(inside, y - 1, [[` ${title} `, bar.accent]]);
}

/** Fades all that has been drawn so far, so that a panel over it stands out. */
export function fadeBehindPanel(canvas: Canvas, { isTrueColour, palette }: Theme): void {
  if (!isTrueColour) return;
  const faded = (colour: Colour): Colour => (isRgb(colour) ? mix(colour, palette.background, 0.55) : colour);
  canvas.styles.forEach(
    (style, at) => (canvas.styles[at] = styleOf(faded(inkOf(style)), faded(backgroundOf(style)))),
  );
}
