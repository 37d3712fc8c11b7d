import { drawTiles, type Zoom } from "../draw/tiles";
import type { Theme } from "../look/theme";
import { type Canvas, styleOf } from "../terminal/canvas";
import type { Ending } from "./ending";

// prettier-ignore
const BANNERS = {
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

const LETTER_WIDTH = 5;
const CONFETTI_PER_COLUMN = 2;
const COLOUR_CHANGES = 20;

/** An outcome in large letters, whose colours chase along them as `progress` goes from 0 to 1. */
export class Banner {
  readonly width: number;
  readonly height: number;

  constructor(
    private readonly outcome: Ending["outcome"],
    private readonly theme: Theme,
    private readonly zoom: Zoom,
    private readonly progress: number,
  ) {
    this.width = BANNERS[outcome][0].length * zoom.columns;
    this.height = Math.ceil(BANNERS[outcome].length * zoom.rows);
  }

  draw(canvas: Canvas, x: number, y: number): void {
    const { outcome, theme, width, height } = this;
    const colours = outcome === "won" ? theme.palette.confetti : [theme.palette.bad];
    const inks = colours.map((colour) => theme.block(colour));
    const shift = Math.round(this.progress * COLOUR_CHANGES);
    drawTiles(canvas, theme, { x, y, width, height }, this.zoom, (across, down) => {
      const letter = Math.floor(across / LETTER_WIDTH);
      return BANNERS[outcome][down]?.[across] === "#"
        ? inks[(letter + shift) % inks.length]
        : theme.looks.floor;
    });
  }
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
