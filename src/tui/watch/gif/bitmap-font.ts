import { readFileSync } from "node:fs";
import { create, type Font } from "fontkit";
import sharp from "sharp";
import { FONT_FILE } from "../../../formats/book/lettering";
import type { Pixels } from "../../draw/pixels";
import type { Colour } from "../../terminal/colour";

/** The printable characters of ASCII, which are all that the labels use. */
const CHARACTERS = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at));
/** Edges are smoothed in only a few levels, because a GIF has only 256 colours. */
const OPACITY_LEVELS = 5;

/** Writes text into pixels at one size. It brings its own font, so that it looks the same on every machine. */
export class BitmapFont {
  private constructor(
    /** The side of the square that holds each character, in pixels. */
    private readonly box: number,
    /** The opacity of each pixel of each box, with the boxes one below another. */
    private readonly opacities: Uint8Array,
    private readonly advances: ReadonlyMap<string, number>,
  ) {}

  /** Draws every character once, so that the frames need only copy them. */
  static async ofSize(size: number): Promise<BitmapFont> {
    const font = create(readFileSync(FONT_FILE)) as Font;
    const scale = size / font.unitsPerEm;
    const box = Math.ceil(1.4 * size);
    const glyphs = CHARACTERS.map((character) => font.glyphForCodePoint(character.charCodeAt(0)));
    const paths = glyphs.map(
      ({ path }, at) =>
        `<path transform="translate(1 ${at * box + size}) scale(${scale} ${-scale})" d="${path.toSVG()}"/>`,
    );
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${box}" height="${box * glyphs.length}">${paths.join("")}</svg>`;
    const opacities = await sharp(Buffer.from(svg)).extractChannel("alpha").raw().toBuffer();
    const advances = new Map(
      CHARACTERS.map((character, at) => [character, Math.round(glyphs[at].advanceWidth * scale)]),
    );
    return new BitmapFont(box, opacities, advances);
  }

  widthOf(text: string): number {
    return [...text].reduce((width, character) => width + this.advances.get(character)!, 0);
  }

  write(pixels: Pixels, left: number, top: number, text: string, colour: Colour): void {
    const { box, opacities } = this;
    for (const character of text) {
      const first = CHARACTERS.indexOf(character) * box * box;
      for (let at = 0; at < box * box; at++) {
        const opacity = Math.round((opacities[first + at] / 255) * OPACITY_LEVELS) / OPACITY_LEVELS;
        if (opacity > 0) pixels.fill(left + (at % box), top + Math.floor(at / box), 1, 1, colour, opacity);
      }
      left += this.widthOf(character);
    }
  }
}
