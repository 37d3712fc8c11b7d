import blessed from "blessed";
import { printable } from "../../core/errors";
import { type Colour, DEFAULT_COLOUR } from "./colour";

/** An ink, a background and an emphasis, packed into one number. */
export type Style = number;
export type Span = readonly [text: string, style: Style];

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The bits of an emphasis. */
export const Emphasis = { BOLD: 1, INVERSE: 2 } as const;

/** Two colours take more bits than the bit operators have, so a style is packed by multiplying. */
const COLOURS = 2 ** 25;
const EMPHASIS_UNIT = COLOURS * COLOURS;

export function styleOf(ink: Colour, background: Colour): Style {
  return ink * COLOURS + background;
}

export function inkOf(style: Style): Colour {
  return Math.floor(style / COLOURS) & (COLOURS - 1);
}

export function backgroundOf(style: Style): Colour {
  return style - Math.floor(style / COLOURS) * COLOURS;
}

export function emphasisOf(style: Style): number {
  return Math.floor(style / EMPHASIS_UNIT);
}

export function bold(style: Style): Style {
  return emphasisOf(style) & Emphasis.BOLD ? style : style + Emphasis.BOLD * EMPHASIS_UNIT;
}

export function inverse(style: Style): Style {
  return emphasisOf(style) & Emphasis.INVERSE ? style : style + Emphasis.INVERSE * EMPHASIS_UNIT;
}

/** The cells of one frame, each with a character and a style. */
export class Canvas implements Rect {
  readonly x = 0;
  readonly y = 0;
  /** In reading order, as are the styles. */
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

  /** Writes spans one after another, cut off after `room` columns. Any text is safe here. */
  write(x: number, y: number, spans: readonly Span[], room = this.width - x): void {
    const end = x + room;
    for (const [text, style] of spans) {
      for (const cell of cellsOf(text)) if (x < end) this.put(x++, y, cell, style);
    }
  }

  writeCentred({ x, width }: Rect, y: number, spans: readonly Span[]): void {
    this.write(x + Math.max(0, (width - widthOf(spans)) >> 1), y, spans, width);
  }
}

export function widthOf(spans: readonly Span[]): number {
  return spans.reduce((width, [text]) => width + cellsOf(text).length, 0);
}

export function centred(within: Rect, width: number, height: number): Rect {
  const x = within.x + ((within.width - width) >> 1);
  return { x, y: within.y + ((within.height - height) >> 1), width, height };
}

export function isInside({ x, y, width, height }: Rect, column: number, row: number): boolean {
  return column >= x && row >= y && column < x + width && row < y + height;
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
