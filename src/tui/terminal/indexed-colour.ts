import { channelsOf } from "../../formats/pictures/colours";
import { type Colour, FIRST_OWN_COLOUR, isRgb } from "./colour";

/** Of a terminal's 256 colours, the first 16 are the user's own. A 6x6x6 cube and 24 greys follow. */
const FIRST_FIXED = 16;
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const FIXED_COLOURS = [
  ...CUBE_LEVELS.flatMap((red) =>
    CUBE_LEVELS.flatMap((green) => CUBE_LEVELS.map((blue) => [red, green, blue])),
  ),
  ...Array.from({ length: 24 }, (_, step) => Array<number>(3).fill(8 + 10 * step)),
];
/** A colour that is this bright and this saturated never becomes a grey, even if a grey is nearest. */
const VIVID = { brightness: 56, weakestShare: 0.52 };
/** A cache of `colourNumberOf`, indexed by the top five bits of each channel. */
const nearestNumbers = new Uint8Array(1 << 15);

/** The colour that a terminal shows for a number from 16 to 255. */
export function numberedColour(number: number): Colour {
  const [red, green, blue] = FIXED_COLOURS[number - FIRST_FIXED];
  return (red << 16) | (green << 8) | blue;
}

/** The number by which a terminal without true colour knows this colour, or the one most like it. */
export function colourNumberOf(colour: Colour): number {
  if (!isRgb(colour)) return colour - FIRST_OWN_COLOUR;
  // Colours that agree in the top five bits of each channel share the answer for the one in their middle.
  const key = ((colour >> 9) & 0x7c00) | ((colour >> 6) & 0x3e0) | ((colour >> 3) & 0x1f);
  return (nearestNumbers[key] ||= FIRST_FIXED + nearestFixedColour((colour & 0xf8f8f8) | 0x040404));
}

function nearestFixedColour(colour: Colour): number {
  const [red, green, blue] = channelsOf(colour);
  const brightest = Math.max(red, green, blue);
  const isVivid =
    brightest >= VIVID.brightness && Math.min(red, green, blue) < brightest * VIVID.weakestShare;
  let nearest = 0;
  let least = Infinity;
  for (let at = 0; at < FIXED_COLOURS.length; at++) {
    const fixed = FIXED_COLOURS[at];
    if (isVivid && fixed[0] === fixed[1] && fixed[1] === fixed[2]) continue;
    const difference = differenceOf(fixed[0] - red, fixed[1] - green, fixed[2] - blue);
    if (difference < least) {
      nearest = at;
      least = difference;
    }
  }
  return nearest;
}

/** A wrong hue counts for more than a wrong brightness, or every dark colour would turn grey. */
function differenceOf(red: number, green: number, blue: number): number {
  const brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
  return 2 * brightness ** 2 + (red - green) ** 2 + ((red + green) / 2 - blue) ** 2 * 0.6;
}
