import { Priority } from "../look/sprites";
import type { Look, Theme } from "../look/theme";
import { type Canvas, type Rect, type Style, styleOf } from "../terminal/canvas";
import { shade } from "../terminal/colour";

/** The columns and rows that one tile takes. */
export interface Zoom {
  readonly columns: number;
  readonly rows: number;
}

export const LARGE: Zoom = { columns: 4, rows: 2 };
export const SQUARE: Zoom = { columns: 2, rows: 1 };
export const NARROW: Zoom = { columns: 1, rows: 1 };
export const HALF_BLOCKS: Zoom = { columns: 1, rows: 1 / 2 };
const BRAILLE: Zoom = { columns: 1 / 2, rows: 1 / 4 };

/** How bright the side of a wall is beside its top. Showing the side gives the wall depth. */
export const WALL_FACE = 0.6;

/** Counts tiles from the top left of the area being drawn. */
type LookAt = (across: number, down: number) => Look;

/** The bit of each dot of a braille character, in reading order. */
const BRAILLE_DOTS = [1, 8, 2, 16, 4, 32, 64, 128];
const BRAILLE_BLANK = 0x2800;

/** The zooms to play at, from near to far. Without colours, half blocks hide walls behind the trail. */
export function zoomsOf(theme: Theme): Zoom[] {
  return theme.isPainted ? [LARGE, SQUARE, HALF_BLOCKS] : [SQUARE, NARROW];
}

/** The zooms that a map falls back on, to show every wall of a grid that is too large for the zooms of play. */
export function mapZoomsOf(theme: Theme): Zoom[] {
  return theme.isUnicode ? [HALF_BLOCKS, BRAILLE] : [HALF_BLOCKS];
}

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
          const lower = showsFace ? shade(look.pixel, WALL_FACE) : look.pixel;
          for (let at = 0; at < columns; at++)
            canvas.put(x + at, y, showsFace ? "▄" : "█", styleOf(lower, look.pixel));
        } else {
          const characters = zoom === LARGE ? look.large[row % 2] : look.pair;
          for (let at = 0; at < columns; at++)
            canvas.put(x + at, y, characters[at % characters.length], look.style);
        }
      } else if (zoom === HALF_BLOCKS && theme.isPainted) {
        canvas.putPixels(x, y, lookAt(across, down).pixel, lookAt(across, down + 1).pixel);
      } else canvas.put(x, y, ...packedCell(theme, zoom, lookAt, across, down));
    }
  }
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
  if (theme.isPainted) return [shape, styleOf(wall.pixel, mark.pixel)];
  return mark.priority > Priority.WALL ? [mark.pair[0], mark.style] : [shape, wall.style];
}
