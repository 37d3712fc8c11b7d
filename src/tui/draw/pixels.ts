import { CLEAR, type Image } from "../look/images";
import type { Canvas } from "../terminal/canvas";
import { type Colour, mix } from "../terminal/colour";
import type { Rect } from "../terminal/rect";
import { backgroundOf } from "../terminal/style";

/** A picture in square pixels, which the screen shows two to a cell. Drawing is clipped to its edges. */
export class Pixels {
  readonly colours: Int32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.colours = new Int32Array(width * height);
  }

  /** A picture that begins as the backgrounds of the cells that it will cover. */
  static over(canvas: Canvas, { x, y, width, height }: Rect): Pixels {
    const pixels = new Pixels(width, 2 * height);
    for (let row = 0; row < pixels.height; row++) {
      const first = (y + (row >> 1)) * canvas.width + x;
      for (let column = 0; column < width; column++)
        pixels.colours[row * width + column] = backgroundOf(canvas.styles[first + column]);
    }
    return pixels;
  }

  at(x: number, y: number): Colour {
    return this.colours[y * this.width + x];
  }

  /** Covers a rectangle with a colour, wholly or in part. */
  fill(left: number, top: number, width: number, height: number, colour: Colour, opacity = 1): void {
    const { colours } = this;
    const [right, bottom] = [Math.min(left + width, this.width), Math.min(top + height, this.height)];
    for (let y = Math.max(0, top); y < bottom; y++) {
      for (let x = Math.max(0, left), at = y * this.width + x; x < right; x++, at++) {
        colours[at] = opacity === 1 ? colour : mix(colours[at], colour, opacity);
      }
    }
  }

  stamp({ size, pixels }: Image, left: number, top: number, opacity = 1): void {
    for (let at = 0; at < pixels.length; at++) {
      if (pixels[at] !== CLEAR)
        this.fill(left + (at % size), top + ((at / size) | 0), 1, 1, pixels[at], opacity);
    }
  }

  /** A round patch of light that fades from `strength` at its centre to nothing at `radius`. */
  glow(centreX: number, centreY: number, radius: number, colour: Colour, strength: number): void {
    const { colours, width, height } = this;
    const [right, bottom] = [Math.min(centreX + radius, width), Math.min(centreY + radius, height)];
    for (let y = Math.max(0, Math.floor(centreY - radius)); y < bottom; y++) {
      for (let x = Math.max(0, Math.floor(centreX - radius)); x < right; x++) {
        const nearness = 1 - Math.sqrt((x + 0.5 - centreX) ** 2 + (y + 0.5 - centreY) ** 2) / radius;
        if (nearness > 0)
          colours[y * width + x] = mix(colours[y * width + x], colour, strength * nearness ** 2);
      }
    }
  }

  /** Puts the picture on the canvas, with its top left corner in the given cell. */
  show(canvas: Canvas, column: number, row: number): void {
    const { colours, width, height } = this;
    for (let y = 0; y < height; y += 2) {
      for (let x = 0, at = y * width; x < width; x++, at++) {
        canvas.putPixels(column + x, row + y / 2, colours[at], colours[at + width]);
      }
    }
  }
}
