import { FONT_HEIGHT, glyphOf } from "../look/pixel-font";
import { spanOf, type Theme } from "../look/theme";
import type { Span, TextRow } from "../terminal/canvas";

/** A whole number in large digits, each in a colour of its own. */
export function largeNumber(number: number, theme: Theme): TextRow[] {
  const { confetti } = theme.palette;
  const blank: Span = ["  ", theme.bar.text];
  return Array.from({ length: FONT_HEIGHT }, (_, row) =>
    [...String(number)]
      .flatMap((digit, place) => {
        const ink = spanOf(theme.block(confetti[place % confetti.length]));
        return [blank, ...[...glyphOf(digit)[row]].map((dot) => (dot === "#" ? ink : blank))];
      })
      .slice(1),
  );
}
