import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import { isInside } from "../terminal/rect";
import { backgroundOf, styleOf } from "../terminal/style";

/** How long confetti falls after a win. */
export const CONFETTI_MS = 2400;

/** One piece for each column falls through the window as `progress` goes from 0 to 1. */
export function drawConfetti(canvas: Canvas, { palette, symbols }: Theme, progress: number): void {
  const { width, height } = canvas;
  for (let piece = 0; piece < width; piece++) {
    // Multiples of irrational numbers scatter evenly, and need no state between frames.
    const [column, lag, speed] = [0.618034, 0.754878, 0.56984].map((ratio) => (piece * ratio) % 1);
    const x = Math.round(column * width + 2 * Math.sin(progress * 12 + piece));
    const y = Math.floor((progress * (2 + speed) - lag) * height);
    const colour = palette.confetti[piece % palette.confetti.length];
    if (!isInside(canvas, x, y)) continue;
    const shape = symbols.confetti[(piece >> 1) % symbols.confetti.length];
    canvas.put(x, y, shape, styleOf(colour, backgroundOf(canvas.styles[y * width + x])));
  }
}
