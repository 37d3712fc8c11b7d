import blessed from "blessed";
import { printable } from "../../core/errors";
import { type Colour, DEFAULT_COLOUR } from "./colour";
import type { Rect } from "./rect";
import { type Style, styleOf } from "./style";

export type Span = readonly [text: string, style: Style];
export type TextRow = readonly Span[];

/** The cells of one frame, each with a character and a style. */
export class Canvas implements Rect {
  readonly x = 0;
  readonly y = 0;
  /** The characters and the styles are both in reading order. */
  readonly characters: string[];
  readonly styles: Float64Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.characters = new Array<string>(width * height).fill(" ");
    this.styles = new Float64Array(width * height).fill(styleOf(DEFAULT_COLOUR, DEFAULT_COLOUR));
  }

  put(x: number, y: number, character: string, style: Style): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    this.characters[y * this.width + x] = character;
    this.styles[y * this.width + x] = style;
  }

  /** Fills a cell with two square pixels, one above the other. */
  putPixels(x: number, y: number, upper: Colour, lower: Colour): void {
    // Many fonts leave a gap above the upper half block, so the lower one is drawn.
    if (upper === lower) this.put(x, y, " ", styleOf(DEFAULT_COLOUR, upper));
    else this.put(x, y, "▄", styleOf(lower, upper));
  }

  fill({ x, y, width, height }: Rect, style: Style): void {
    const [left, right] = [Math.max(0, x), Math.min(x + width, this.width)];
    for (let row = Math.max(0, y); row < Math.min(y + height, this.height) && left < right; row++) {
      this.characters.fill(" ", row * this.width + left, row * this.width + right);
      this.styles.fill(style, row * this.width + left, row * this.width + right);
    }
  }

  /** Writes spans one after another, cut off after `room` columns. Control characters are made harmless. */
  write(x: number, y: number, spans: readonly Span[], room = this.width - x): void {
    const end = x + room;
    for (const [text, style] of spans) {
      for (const cell of cellsOf(text)) if (x < end) this.put(x++, y, cell, style);
    }
  }

  writeCentred({ x, width }: Rect, y: number, spans: readonly Span[]): void {
    this.write(x + Math.max(0, (width - widthOf(spans)) >> 1), y, spans, width);
  }

  /** Writes rows one below another, from row `top` down. */
  writeCentredRows(within: Rect, top: number, rows: readonly TextRow[]): void {
    rows.forEach((row, at) => this.writeCentred(within, top + at, row));
  }
}

export function widthOf(spans: readonly Span[]): number {
  return spans.reduce((width, [text]) => width + cellsOf(text).length, 0);
}

const { unicode } = blessed as unknown as { unicode: { charWidth(character: string): number } };

/** One entry a column: accents join their letter, and a wide character is followed by an empty one. */
function cellsOf(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.split("");
  return (printable(text).match(/[^\p{M}\p{Cf}]\p{M}*/gu) ?? []).flatMap((character) =>
    unicode.charWidth(character) === 2 || /\p{Emoji_Presentation}/u.test(character)
      ? [character, ""]
      : character,
  );
}
