import type { TextRow } from "../draw/panel";
import type { Theme } from "../look/theme";
import type { Span } from "../terminal/canvas";

// prettier-ignore
const DIGITS = [
  "###  #  ### ### # # ### ### ### ### ###",
  "# # ##    #   # # # #   #     # # # # #",
  "# #  #  ### ### ### ### ###   # ### ###",
  "# #  #  #     #   #   # # #   # # #   #",
  "### ### ### ###   # ### ###   # ### ###",
];
const DIGIT_WIDTH = 3;

/** A whole number in digits five rows high, each in a colour of its own. */
export function largeNumber(number: number, theme: Theme): TextRow[] {
  const { confetti } = theme.palette;
  const blank: Span = ["  ", theme.bar.text];
  return DIGITS.map((line) =>
    [...String(number)]
      .flatMap((digit, place) => {
        const { pair, style } = theme.block(confetti[place % confetti.length]);
        const left = Number(digit) * (DIGIT_WIDTH + 1);
        const dots = [...line.slice(left, left + DIGIT_WIDTH)];
        return [blank, ...dots.map((dot): Span => (dot === "#" ? [pair, style] : blank))];
      })
      .slice(1),
  );
}
