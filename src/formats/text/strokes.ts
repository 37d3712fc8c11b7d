import { DOWN, LEFT, RIGHT, UP } from "../../core/directions";

export const ACROSS = (1 << LEFT) | (1 << RIGHT);
export const UPRIGHT = (1 << UP) | (1 << DOWN);

/** Box-drawing characters, indexed by their arms with one bit a direction. The first is a post with no arms. */
export const BOX = "▪╵╶└╷│┌├╴┘─┴┐┤┬┼";

/** These fill the solid parts of a line drawing, such as the outside of a shaped maze. */
export const HATCHES = "/░";

const ARMS = new Uint8Array(0x2580);
const HEAVY_AND_DOUBLE = [" ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", "   ╚ ║╔╠ ╝═╩╗╣╦╬", "   ╰ ┆╭╞ ╯┄╧╮╡╤╪", "   ╘ ┊╒╟ ╛┈╨╕╢╥╫"];
const MIXED = ["   ╙ ╎╓┝ ╜╌┷╖┥┯┿", "   ┕ ╏┍┠ ┙╍┸┑┨┰╂"];
const TYPED = ["     |    -", "     ¦    =", "          _", "          –", "          —"];
for (const family of [BOX, ...HEAVY_AND_DOUBLE, ...MIXED, ...TYPED]) {
  for (let arms = 1; arms < family.length; arms++)
    if (family[arms] !== " ") ARMS[family.charCodeAt(arms)] = arms;
}

/** Returns the directions in which a character has a stroke, with one bit a direction. */
export function armsOf(code: number): number {
  return code < ARMS.length ? ARMS[code] : 0;
}

export function armsAt(line: string, x: number): number {
  return x < line.length ? armsOf(line.charCodeAt(x)) : 0;
}
