import type { Theme } from "../look/theme";
import { type Canvas, type Rect, styleOf } from "../terminal/canvas";
import { drawTiles, type Zoom } from "./tiles";

// prettier-ignore
export const BANNERS = {
  won: [
    " ###  ##  #    #   # #### ### ",
    "#    #  # #    #   # #    #  #",
    " ##  #  # #    #   # ###  #  #",
    "   # #  # #     # #  #    #  #",
    "###   ##  ####   #   #### ### ",
  ],
  lost: [
    " ##  #  #  ### #  #  #",
    "#  # #  # #    #  #  #",
    "#  # #  # #    ####  #",
    "#  # #  # #    #  #   ",
    " ##   ##   ### #  #  #",
  ],
};

const LETTER_WIDTH = 5.1;
const CONFETTI_PER_COLUMN = 2;

/** Large letters at the top left of `rect`, in `colours` by turns. `shift` moves the colours along. */
export function drawBanner(
  canvas: Canvas,
  theme: Theme,
  { x, y }: Pick<Rect, "x" | "y">,
  zoom: Zoom,
  letters: readonly string[],
  colours: readonly number[],
  shift: number,
): void {
  const inks = colours.map((colour) => theme.block(colour));
  const rect = {
    x,
    y,
    width: letters[0].length * zoom.columns,
    height: Math.ceil(letters.length * zoom.rows),
  };
  drawTiles(canvas, rect, zoom, (across, down) =>
    letters[down]?.[across] === "#"
      ? inks[(Math.floor(across / LETTER_WIDTH) + shift) % inks.length]
      : theme.looks.floor,
  );
}

/** Falls through the window as `progress` goes from 0 to 1. */
export function drawConfetti(canvas: Canvas, { palette, symbols }: Theme, progress: number): void {
  const { width, height } = canvas;
  for (let piece = 0; piece < width * CONFETTI_PER_COLUMN; piece++) {
    // Multiples of irrational numbers scatter evenly, and need no state between frames.
    const [column, lag, speed] = [0.618034, 0.754878, 0.56984].map((ratio) => (piece * ratio) % 1);
    const x = Math.round(column * width + 2 * Math.sin(progress * 12 + piece));
    const y = Math.floor((progress * (2 + speed) - lag) * height);
    const colour = palette.confetti[piece % palette.confetti.length];
    canvas.put(
      x,
      y,
      symbols.confetti[(piece >> 1) % symbols.confetti.length],
      styleOf(colour, palette.ground),
    );
  }
}
