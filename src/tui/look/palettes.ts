import { DEFAULT_COLOUR } from "../terminal/canvas";

/** Indices into the 256-colour palette. A theme paints its own ground, so it suits any terminal's. */
const NIGHT = {
  ground: 233,
  bar: 236,
  text: 253,
  faint: 246,
  accent: 220,
  gold: 220,
  good: 84,
  bad: 203,
  /** Text on a bright tile. */
  contrast: 16,
  /** Walls shade through these from the top left to the bottom right. */
  walls: [97, 61, 67],
  dimWall: 237,
  player: 227,
  trail: 223,
  trailGround: 172,
  abandoned: 137,
  abandonedGround: 58,
  route: 84,
  routeGround: 41,
  exit: 231,
  exitGround: 197,
  ghost: 189,
  wrongGround: 161,
  frontier: 213,
  closedGround: 137,
  covers: [240, 239],
  coverInk: 238,
  clueGround: 28,
  numbers: [117, 114, 210, 183, 215, 87, 231, 250],
  confetti: [220, 213, 84, 117, 203],
};

export type Palette = typeof NIGHT;

const PAPER: Palette = {
  ground: 231,
  bar: 254,
  text: 235,
  faint: 242,
  accent: 166,
  gold: 172,
  good: 28,
  bad: 160,
  contrast: 231,
  walls: [60, 24, 23],
  dimWall: 250,
  player: 166,
  trail: 166,
  trailGround: 215,
  abandoned: 180,
  abandonedGround: 224,
  route: 28,
  routeGround: 41,
  exit: 231,
  exitGround: 160,
  ghost: 140,
  wrongGround: 197,
  frontier: 170,
  closedGround: 223,
  covers: [251, 250],
  coverInk: 252,
  clueGround: 28,
  numbers: [26, 28, 160, 55, 88, 30, 16, 242],
  confetti: [208, 170, 34, 33, 160],
};

const FOREST: Palette = {
  ...NIGHT,
  walls: [65, 29],
  route: 123,
  routeGround: 38,
  covers: [58, 94],
};

/** Orange against blue, with lightness to match: nothing rests on telling red from green. */
const COLOUR_BLIND: Palette = {
  ...NIGHT,
  walls: [244],
  good: 117,
  bad: 214,
  route: 123,
  routeGround: 33,
  exit: 16,
  exitGround: 231,
  wrongGround: 225,
  frontier: 123,
  closedGround: 130,
  covers: [238, 237],
  coverInk: 236,
  clueGround: 117,
  numbers: [117, 228, 208, 231, 183, 87, 250, 250],
  confetti: [220, 117, 231, 208],
};

/** The eight standard colours on the terminal's own ground, which every terminal keeps readable. */
const [RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN] = [1, 2, 3, 4, 5, 6];

export const NO_COLOURS = Object.fromEntries(
  Object.entries(NIGHT).map(([role, colour]) => [
    role,
    Array.isArray(colour) ? [DEFAULT_COLOUR] : DEFAULT_COLOUR,
  ]),
) as Palette;

const STANDARD: Palette = {
  ...NO_COLOURS,
  accent: MAGENTA,
  bad: RED,

  dimWall: BLUE,
  gold: GREEN,
  player: MAGENTA,
  trail: MAGENTA,
  trailGround: MAGENTA,
  route: GREEN,
  routeGround: GREEN,
  exit: RED,
  frontier: MAGENTA,
  confetti: [RED, GREEN, YELLOW, MAGENTA, CYAN],
};

export const PALETTES = {
  night: NIGHT,
  paper: PAPER,
  forest: FOREST,
  colorblind: COLOUR_BLIND,
  ascii: STANDARD,
};
