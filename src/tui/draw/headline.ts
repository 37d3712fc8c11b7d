import { FONT_HEIGHT, glyphOf } from "../look/pixel-font";
import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import { type Colour, gradientAt, mix, shade, WHITE } from "../terminal/colour";
import type { Rect } from "../terminal/rect";
import { backgroundOf, inkOf, styleOf } from "../terminal/style";

/** A word in large letters, which are `scale` pixels to a stroke and cast a shadow. */
export class Headline {
  readonly width: number;
  readonly height: number;
  private readonly rows: string[];
  /** How far the shadow falls, in pixels. */
  private readonly depth: number;

  constructor(
    word: string,
    private readonly theme: Theme,
    private readonly scale: number,
  ) {
    const letters = [...word].map(glyphOf);
    this.rows = Array.from({ length: FONT_HEIGHT }, (_, row) =>
      letters.map((letter) => letter[row]).join("."),
    );
    this.depth = theme.isPainted ? Math.ceil(scale / 2) : 0;
    this.width = this.rows[0].length * scale + (scale > 1 ? this.depth : 0);
    this.height = theme.isPainted
      ? Math.ceil((FONT_HEIGHT * scale + this.depth) / 2)
      : FONT_HEIGHT * Math.ceil(scale / 2);
  }

  /** The largest headline that fits in an area, if any does. */
  static fitting(
    word: string,
    theme: Theme,
    { width, height }: Pick<Rect, "width" | "height">,
  ): Headline | undefined {
    // Letters made of characters cannot be read unless their strokes are two columns wide.
    return (theme.isPainted ? [6, 5, 4, 3, 2, 1] : [6, 4, 2])
      .map((scale) => new Headline(word, theme, scale))
      .find((headline) => headline.width <= width && headline.height <= height);
  }

  /** The colours run from left to right. A gleam crosses the letters as `gleam` goes from 0 to 1. */
  draw(canvas: Canvas, left: number, top: number, colours: readonly Colour[], gleam: number): void {
    for (let row = 0; row < this.height; row++) {
      for (let x = 0; x < this.width; x++) {
        if (this.theme.isPainted) {
          const [upper, lower] = [2 * row, 2 * row + 1].map((y) => this.pixelAt(x, y, colours, gleam));
          putOver(canvas, left + x, top + row, upper, lower);
        } else if (this.isInLetter(x, (row * FONT_HEIGHT * this.scale) / this.height)) {
          canvas.put(
            left + x,
            top + row,
            this.theme.wall.pair[0],
            styleOf(colours[0], this.theme.palette.background),
          );
        }
      }
    }
  }

  private isInLetter(x: number, y: number): boolean {
    return this.rows[Math.floor(y / this.scale)]?.[Math.floor(x / this.scale)] === "#";
  }

  private pixelAt(x: number, y: number, colours: readonly Colour[], gleam: number): Colour | undefined {
    const { scale, width } = this;
    const colour = gradientAt(colours, x / width);
    if (this.isInLetter(x, y)) {
      const shine = Math.max(0, 1 - Math.abs((x + y) / width - (2 * gleam - 0.3)) * 8);
      const topLight = scale > 1 && !this.isInLetter(x, y - 1) ? 0.4 : 0;
      return mix(colour, WHITE, Math.max(topLight, 0.8 * shine));
    }
    for (let back = 1; back <= this.depth && scale > 1; back++) {
      if (this.isInLetter(x - back, y - back)) return shade(colour, 0.42);
    }
    return undefined;
  }
}

/** Puts one or both pixels of a cell, and keeps what was behind the other. */
function putOver(canvas: Canvas, x: number, y: number, upper?: Colour, lower?: Colour): void {
  if (upper === undefined && lower === undefined) return;
  const at = y * canvas.width + x;
  const style = canvas.styles[at];
  const lowerBehind = canvas.characters[at] === "▄" ? inkOf(style) : backgroundOf(style);
  canvas.putPixels(x, y, upper ?? backgroundOf(style), lower ?? lowerBehind);
}
