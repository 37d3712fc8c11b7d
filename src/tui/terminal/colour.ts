import { channelsOf } from "../../formats/pictures/colours";

/** Red, green and blue as 0xRRGGBB, or one of the terminal's own colours. */
export type Colour = number;

export const FIRST_OWN_COLOUR = 0x1000000;
/** The terminal's own ink or background. */
export const DEFAULT_COLOUR: Colour = FIRST_OWN_COLOUR + 0x1ff;
export const BLACK: Colour = 0x000000;
export const WHITE: Colour = 0xffffff;

/** One of the eight standard colours, as the user's terminal defines it. */
export function standardColour(number: number): Colour {
  return FIRST_OWN_COLOUR + number;
}

export function isRgb(colour: Colour): boolean {
  return colour < FIRST_OWN_COLOUR;
}

/** The colour that lies `share` of the way, from 0 to 1, between two others. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  const toWeight = (share * 256) | 0;
  const fromWeight = 256 - toWeight;
  // Red and blue lie far enough apart in the number to share one multiplication.
  const redAndBlue = ((from & 0xff00ff) * fromWeight + (to & 0xff00ff) * toWeight) >>> 8;
  const green = ((from & 0xff00) * fromWeight + (to & 0xff00) * toWeight) >>> 8;
  return (redAndBlue & 0xff00ff) | (green & 0xff00);
}

/** Darker for a factor below 1, and brighter for one above. */
export function shade(colour: Colour, factor: number): Colour {
  const red = Math.min(255, (colour >> 16) * factor);
  const green = Math.min(255, ((colour >> 8) & 0xff) * factor);
  const blue = Math.min(255, (colour & 0xff) * factor);
  return (red << 16) | (green << 8) | blue;
}

/** How bright a colour looks, from 0 to 1. */
export function brightnessOf(colour: Colour): number {
  const [red, green, blue] = channelsOf(colour);
  return (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}

/** The colour at `share`, from 0 to 1, of a gradient through evenly spaced stops. */
export function gradientAt(stops: readonly Colour[], share: number): Colour {
  const place = share * (stops.length - 1);
  const before = Math.floor(place);
  return place === before ? stops[before] : mix(stops[before], stops[before + 1], place - before);
}
