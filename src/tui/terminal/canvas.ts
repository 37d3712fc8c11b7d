import blessed from "blessed";
import { printable } from "../../core/errors";

/** Colours and weight, packed as blessed keeps them. */
export type Style = number;
/** A row of blessed's screen. */
export type Line = [style: Style, character: string][] & { dirty: boolean };
export type Span = readonly [text: string, style: Style];

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The terminal's own ink or background, in place of an index into the 256 colours. */
export const DEFAULT_COLOUR = 0x1ff;
export const BOLD = 1 << 18;
export const INVERSE = 8 << 18;

export function styleOf(ink: number, ground: number): Style {
  return (ink << 9) | ground;
}

/** Draws straight into the screen's cells, which costs a hundredth of blessed's own `setContent`. */
export class Canvas implements Rect {
  readonly x = 0;
  readonly y = 0;
  readonly width: number;
  readonly height: number;

  constructor(private readonly lines: Line[]) {
    this.width = lines[0]?.length ?? 0;
    this.height = lines.length;
  }

  put(x: number, y: number, character: string, style: Style): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const cell = this.lines[y][x];
    cell[0] = style;
    cell[1] = character;
  }

  fill({ x, y, width, height }: Rect, style: Style): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.put(column, row, " ", style);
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
