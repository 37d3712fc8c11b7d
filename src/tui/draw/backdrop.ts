import { noiseAt } from "../look/patterns";
import type { Scenery } from "../look/sceneries";
import type { Theme } from "../look/theme";
import { type Canvas, type Rect, styleOf } from "../terminal/canvas";
import { mix } from "../terminal/colour";

const CELLS_PER_SPECK = 45;

/** Fills what lies round a maze with a faint tint of the world's sky, and its stars, snow or embers. */
export function drawBackdrop(canvas: Canvas, theme: Theme, area: Rect, scenery: Scenery): void {
  if (!theme.isPainted) return;
  const { backdrop, sky, glow, specks } = scenery;
  for (let row = 0; row < area.height; row++) {
    const tint = theme.isTrueColour ? 0.24 * (row / area.height) ** 2 : 0;
    const ground = mix(backdrop, sky[1], tint);
    for (let column = 0; column < area.width; column++) {
      const luck = noiseAt(column, row) * CELLS_PER_SPECK;
      const [x, y] = [area.x + column, area.y + row];
      if (luck >= 1) canvas.putPixels(x, y, ground, ground);
      else
        canvas.put(
          x,
          y,
          specks[(column + row) % specks.length],
          styleOf(mix(ground, glow, 0.12 + 0.3 * luck), ground),
        );
    }
  }
}
