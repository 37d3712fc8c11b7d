import type { Colour } from "./colour";

/** An ink, a background and an emphasis, packed into one number. */
export type Style = number;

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
