import { type Image, imageOfDrawing } from "../../look/images";
import { noiseAt } from "../../look/patterns";
import type { Hit } from "./rays";

/** Something on the face of a wall by which a place can be known again. */
export interface Ornament {
  readonly image: Image;
  /** What stands for it where there are no pixels. */
  readonly letter: string;
}

const FACES_PER_ORNAMENT = 6;
const COLOURS = [0xe83c48, 0xf4a828, 0x30b868, 0x2c9cf0, 0xe060c8, 0x20c8c0];
/** A banner, a shield, a window, a picture, a lamp and a wreath, in the notation of the sprites' art. */
const DRAWINGS = {
  B: "xxxxxxxx .######. .##oo##. .#o##o#. .##oo##. .######. .##--##. .#-..-#.",
  H: "oooooooo o###+++o o###+++o o+++###o o+++###o .o++##o. ..o+#o.. ...oo...",
  N: "..xxxx.. .x+xx+x. x++xx++x xxxxxxxx x##xx##x x##xx##x x--xx--x xxxxxxxx",
  P: "........ xxxxxxxx x++++o+x x++#+++x x+###+#x x------x xxxxxxxx ........",
  T: "...+.... ...++... ..#oo#.. ..#oo#.. ..xxxx.. ...xx... ...xx... ....x...",
  W: "..+##+.. .#-..-#. +-....-+ #......# #......# +-....-+ .#-oo-#. ..o..o..",
};
const ORNAMENTS = Object.entries(DRAWINGS).flatMap(([letter, drawing]) =>
  COLOURS.map((colour) => ({ letter, drawing, colour })),
);
/** The ornaments whose images have been drawn so far. */
const drawnOrnaments: Ornament[] = [];

/** The ornament on the face that a ray hit, if it has one. A face always has the same. */
export function ornamentOn({ tile, side, solid }: Hit): Ornament | undefined {
  const chance = noiseAt(tile, side) * FACES_PER_ORNAMENT;
  if (chance >= 1 || solid) return undefined;
  const choice = Math.floor(chance * ORNAMENTS.length);
  const { letter, drawing, colour } = ORNAMENTS[choice];
  return (drawnOrnaments[choice] ??= { letter, image: imageOfDrawing(drawing, colour, 16) });
}

/** The share of a wall's width and height that an ornament covers, and how far below its top it hangs. */
export const ORNAMENT_BOX = { width: 0.44, height: 0.49, drop: 0.17 };
