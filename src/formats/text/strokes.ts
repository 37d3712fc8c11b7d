import { DOWN, LEFT, RIGHT, UP } from "../../core/directions";

export const ACROSS = (1 << LEFT) | (1 << RIGHT);
export const UPRIGHT = (1 << UP) | (1 << DOWN);

/** Box-drawing characters by their arms, one bit a direction. The first is a post that stands alone. */
export const BOX = "▪╵╶└╷│┌├╴┘─┴┐┤┬┼";

/** What fills the solid parts of a line drawing, such as the outside of a shaped maze. */
export const HATCHES = "/░";

const OTHER_WEIGHTS = [
  " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋",
  "   ╚ ║╔╠ ╝═╩╗╣╦╬",
  "   ╰ ┆╭╞ ╯┄╧╮╡╤╪",
  "   ╘ ┊╒╟ ╛┈╨╕╢╥╫",
  "   ╙ ╎╓┝ ╜╌┷╖┥┯┿",
  "   ┕ ╏┍┠ ┙╍┸┑┨┰╂",
  "     |    -     ",
  "     ¦    =     ",
  "          –     ",
  "          —     ",
];

/** The arms of each character, by its code. */
export function armsTable(): Uint8Array {
  const table = new Uint8Array(0x10000);
  for (const weight of [BOX, ...OTHER_WEIGHTS]) {
    for (let arms = 1; arms < 16; arms++) if (weight[arms] !== " ") table[weight.charCodeAt(arms)] = arms;
  }
  return table;
}
