import { Priority } from "../look/sprites";
import { dashOpacity, type Look, type Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import { type Colour, mix, shade } from "../terminal/colour";
import type { Rect } from "../terminal/rect";
import { type Style, styleOf } from "../terminal/style";
import { BRAILLE, HALF_BLOCKS, LARGE, NARROW, type Zoom } from "./zoom";

/** How bright the side of a wall is beside its top. Showing the side gives the wall depth. */
export const WALL_FACE = 0.6;

/** Counts tiles from the top left of the area being drawn. */
type LookAt = (across: number, down: number) => Look;

/** The bit of each dot of a braille character, in reading order. */
const BRAILLE_DOTS = [1, 8, 2, 16, 4, 32, 64, 128];
const BRAILLE_BLANK = 0x2800;

/** Fills `rect` with tiles. */
export function drawTiles(canvas: Canvas, theme: Theme, rect: Rect, zoom: Zoom, lookAt: LookAt): void {
  const { columns, rows } = zoom;
  for (let row = 0; row < rect.height; row++) {
    const y = rect.y + row;
    const down = Math.floor(row / rows);
    for (let column = 0; column < rect.width; column += Math.max(1, columns)) {
      const x = rect.x + column;
      const across = column / columns;
      if (rows >= 1) {
        const look = lookAt(across, down);
        if (theme.isPainted && look.priority === Priority.WALL) {
          const showsFace = row % rows === rows - 1 && lookAt(across, down + 1).priority !== Priority.WALL;
          const style = styleOf(showsFace ? shade(look.pixel, WALL_FACE) : look.pixel, look.pixel);
          putRepeated(canvas, x, y, columns, showsFace ? "▄" : "█", style);
        } else putRepeated(canvas, x, y, columns, charactersOf(look, zoom, row), look.style);
      } else if (zoom === HALF_BLOCKS && theme.isPainted) {
        const upper = pixelOf(theme, lookAt(across, down), across + down);
        canvas.putPixels(x, y, upper, pixelOf(theme, lookAt(across, down + 1), across + down + 1));
      } else canvas.put(x, y, ...packedCell(theme, zoom, lookAt, across, down));
    }
  }
}

function charactersOf({ pair, large }: Look, zoom: Zoom, row: number): string {
  if (zoom === LARGE) return large[row % 2];
  // One column shows the first character that is not blank, such as the digit of mud.
  return zoom === NARROW ? pair.trimStart() || pair : pair;
}

function putRepeated(canvas: Canvas, x: number, y: number, width: number, text: string, style: Style): void {
  for (let at = 0; at < width; at++) canvas.put(x + at, y, text[at % text.length], style);
}

/** The colour of a tile that has no room for a shape. */
function pixelOf({ palette }: Theme, look: Look, diagonal: number): Colour {
  return look.dashes ? mix(palette.background, look.pixel, dashOpacity(look, diagonal)) : look.pixel;
}

/** Several tiles in one character. Its shape draws their walls, and the most important of the others marks it. */
function packedCell(
  theme: Theme,
  zoom: Zoom,
  lookAt: LookAt,
  left: number,
  top: number,
): [character: string, style: Style] {
  const across = 1 / zoom.columns;
  let walls = 0;
  let wall = theme.wall;
  let mark = theme.looks.floor;
  for (let at = 0; at < across / zoom.rows; at++) {
    const look = lookAt(left + (at % across), top + Math.floor(at / across));
    if (look.priority === Priority.WALL) {
      wall = look;
      walls |= zoom === BRAILLE ? BRAILLE_DOTS[at] : 1 << at;
    } else if (look.priority > mark.priority) mark = look;
  }
  const shape = zoom === BRAILLE ? String.fromCharCode(BRAILLE_BLANK + walls) : theme.symbols.halves[walls];
  if (theme.isPainted)
    return [shape, styleOf(wall.pixel, pixelOf(theme, mark, left * zoom.columns + top * zoom.rows))];
  return mark.priority > Priority.WALL ? [mark.pair[0], mark.style] : [shape, wall.style];
}
