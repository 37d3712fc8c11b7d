import { noiseAt } from "../look/patterns";
import type { Scenery } from "../look/sceneries";
import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import { DEFAULT_COLOUR, mix } from "../terminal/colour";
import type { Rect } from "../terminal/rect";
import { styleOf } from "../terminal/style";

const CELLS_PER_SPECK = 45;

/** Fills what lies round a maze with a faint tint of the world's sky, and its stars, snow or embers. */
export function drawBackdrop(canvas: Canvas, theme: Theme, area: Rect, scenery: Scenery): void {
  if (!theme.isPainted) return;
  const { backdrop, sky, glow, specks } = scenery;
  for (let row = 0; row < area.height; row++) {
    const tint = theme.isTrueColour ? 0.24 * (row / area.height) ** 2 : 0;
    const background = mix(backdrop, sky[1], tint);
    const y = area.y + row;
    canvas.fill({ ...area, y, height: 1 }, styleOf(DEFAULT_COLOUR, background));
    for (let stretch = 0; stretch * CELLS_PER_SPECK < area.width; stretch++) {
      const column = Math.floor((stretch + noiseAt(stretch, row)) * CELLS_PER_SPECK);
      const ink = mix(background, glow, 0.12 + 0.3 * noiseAt(row, stretch));
      const speck = specks[(column + row) % specks.length];
      if (column < area.width) canvas.put(area.x + column, y, speck, styleOf(ink, background));
    }
  }
}
