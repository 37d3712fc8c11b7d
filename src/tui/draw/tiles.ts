import type { Look, Theme } from "../look/theme";
import { type Canvas, type Rect, styleOf } from "../terminal/canvas";

/** The columns and rows that one tile takes. */
export interface Zoom {
  readonly columns: number;
  readonly rows: number;
}

export const LARGE: Zoom = { columns: 4, rows: 2 };
export const SQUARE: Zoom = { columns: 2, rows: 1 };
export const HALF_BLOCKS: Zoom = { columns: 1, rows: 0.5 };
export const NARROW: Zoom = { columns: 1, rows: 1 };

/** From near to far. Half blocks tell tiles apart by colour alone, so plain themes do without. */
export function zoomsOf(theme: Theme): Zoom[] {
  return theme.isPainted ? [LARGE, SQUARE, HALF_BLOCKS] : [SQUARE, NARROW];
}

/** Fills `rect` with tiles. `lookAt` counts them from the top left of it. */
export function drawTiles(
  canvas: Canvas,
  rect: Rect,
  zoom: Zoom,
  lookAt: (across: number, down: number) => Look,
): void {
  const { columns, rows } = zoom;
  for (let row = 0; row < rect.height; row++) {
    const y = rect.y + row;
    const down = Math.floor(row / rows);
    for (let across = 0, x = rect.x; x < rect.x + rect.width; across++, x += columns) {
      const look = lookAt(across, down);
      if (zoom === HALF_BLOCKS) {
        // Many fonts leave a gap above the upper half block, so the lower one is drawn.
        const below = lookAt(across, down + 1).pixel;
        canvas.put(x, y, below === look.pixel ? "█" : "▄", styleOf(below, look.pixel));
      } else {
        const characters = zoom === LARGE ? look.large[row % 2] : look.pair;
        for (let at = 0; at < columns; at++) canvas.put(x + at, y, characters[at], look.style);
      }
    }
  }
}
