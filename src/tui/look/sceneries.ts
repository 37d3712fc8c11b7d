import { clamp } from "../../core/clamp";
import { brightnessOf, type Colour, gradientAt, isRgb, mix, shade, WHITE } from "../terminal/colour";
import { numberedColour } from "../terminal/indexed-colour";
import type { Palette } from "./palettes";
import { type Pattern, PATTERNS } from "./patterns";

/** How a world looks. */
export interface Scenery {
  /** Walls shade through these from the top left to the bottom right. */
  readonly walls: readonly Colour[];
  /** The one colour that stands for the walls. */
  readonly wall: Colour;
  /** The walls from dark to light in a terminal of 256 colours. */
  readonly shades: readonly Colour[];
  readonly pattern: Pattern;
  readonly floor: Colour;
  /** The floor as it is seen from inside, where it is better lit. */
  readonly paving: Colour;
  /** What lies round the maze, and what darkness fades to. */
  readonly backdrop: Colour;
  /** The colour of the specks on the backdrop. */
  readonly glow: Colour;
  /** The characters that are scattered over the backdrop. */
  readonly specks: string;
  /** From overhead down to the horizon, which is also the colour of the haze. */
  readonly sky: readonly Colour[];
  readonly hasStars: boolean;
}

type Design = Omit<Scenery, "wall" | "backdrop" | "paving" | "shades">;

function design(
  pattern: Pattern,
  walls: Colour[],
  [floor, glow]: [floor: Colour, glow: Colour],
  sky: Colour[],
  specks: string,
): Design {
  return { pattern, walls, floor, glow, sky, specks, hasStars: specks.includes("+") };
}

const { bricks, blocks, leaves, rock, crystal, lava, panels } = PATTERNS;

/** A world with a + among its specks also has stars in its sky. */
const DESIGNS = {
  classic: design(bricks, [], [0x14162a, 0xa8b8ff], [0x090a24, 0x2c2060, 0x8a4a86], "··+"),
  garden: design(leaves, [0x52a03c, 0x28844c], [0x1c2416, 0xf0e080], [0x2f78d0, 0x74b4ec, 0xd4ecf0], ",'\"*"),
  mine: design(rock, [0xa87448, 0x86583c], [0x1e1612, 0x50f0e0], [0x080504, 0x1c120c, 0x3c2616], "·◆·"),
  castle: design(bricks, [0x888ea4, 0x606884], [0x24141c, 0xffb050], [0x1c2450, 0x84508c, 0xf4a068], "··"),
  glacier: design(crystal, [0xc8dcf4, 0x94acdc], [0x586078, 0xe0f4ff], [0x06142c, 0x14686c, 0x9cc8e0], "·*+"),
  nebula: design(panels, [0x50489c, 0x2c5c94], [0x160e2a, 0x70f0ff], [0x05020f, 0x240c48, 0x681c78], "·+·"),
  tower: design(blocks, [0x409c94, 0x307484], [0x122024, 0xffe0a0], [0x3c68b8, 0x9cb4e0, 0xffe0c0], "~-"),
  labyrinth: design(blocks, [0xc8a468, 0xac784c], [0x281812, 0xff7040], [0x381434, 0xb03c30, 0xffa848], "·∙"),
  crypt: design(rock, [0x9a9484, 0x7c8478], [0x26221c, 0x88e0a8], [0x020204, 0x050608, 0x0c0e12], "·"),
  lagoon: design(rock, [0x58a060, 0x2c7c68], [0x847048, 0x70e0f0], [0x1884d8, 0x5cc8ec, 0xd0f8f0], "~≈~"),
  volcano: design(lava, [0x9c3c2c, 0x702c34], [0x180c0c, 0xff8030], [0x100406, 0x480e0c, 0xc04414], "·'∙"),
  arcade: design(panels, [0x2c48c8, 0x5c30b8], [0x0a0a16, 0xff50c8], [0x04020e, 0x200a44, 0xa01c80], "·+"),
};

export type SceneryName = keyof typeof DESIGNS;
export const SCENERY_NAMES = Object.keys(DESIGNS) as SceneryName[];

/** The numbers, among a terminal's 256 colours, of each world's shades of wall. */
const SHADES: Record<Exclude<SceneryName, "classic">, number[]> = {
  garden: [235, 22, 28, 34, 77],
  mine: [234, 237, 94, 130, 173],
  castle: [235, 238, 242, 246, 250],
  glacier: [236, 24, 67, 153, 195],
  nebula: [234, 17, 25, 68, 111],
  tower: [235, 23, 30, 37, 80],
  labyrinth: [236, 94, 137, 180, 223],
  crypt: [234, 237, 240, 244, 248],
  lagoon: [235, 22, 29, 35, 78],
  volcano: [234, 52, 88, 124, 202],
  arcade: [234, 17, 19, 27, 69],
};

/** A world's design, fitted to a theme. The classic world has the theme's own walls. */
export function sceneryIn(name: SceneryName, palette: Palette, isTrueColour: boolean): Scenery {
  const shades = name === "classic" ? palette.wallShades : SHADES[name].map(numberedColour);
  const drawn = { ...DESIGNS[name], shades };
  const { background } = palette;
  if (!isRgb(background))
    return {
      ...drawn,
      walls: palette.walls,
      wall: background,
      floor: background,
      paving: background,
      backdrop: background,
    };

  const isLight = brightnessOf(background) > 0.5;
  const isClassic = name === "classic";
  const stops = isClassic ? palette.walls : drawn.walls.map((colour) => shade(colour, isLight ? 0.8 : 1));
  const wall = gradientAt(stops, 0.5);
  const darkFloor = isClassic ? mix(background, wall, 0.07) : drawn.floor;
  // Among 256 colours there are no dark or pale tints, so a floor of one is the theme's background.
  const tint = isLight ? mix(wall, WHITE, 0.93) : darkFloor;
  const floor = isTrueColour || (!isLight && brightnessOf(tint) > 0.25) ? tint : background;
  const backdrop =
    isLight || isClassic || !isTrueColour
      ? background
      : shade(drawn.sky[0], Math.min(1, 0.06 / brightnessOf(drawn.sky[0])));
  const daylight = isLight && { sky: DESIGNS.garden.sky, hasStars: false, glow: wall };
  const litFloor = shade(drawn.floor, clamp(0.2 / brightnessOf(drawn.floor), 1, 1.7));
  const tintedPaving = isLight ? mix(wall, WHITE, 0.75) : mix(litFloor, wall, 0.1);
  const paving = isTrueColour ? tintedPaving : shade(WHITE, isLight ? 0.85 : 0.14);
  return { ...drawn, ...daylight, walls: isTrueColour ? stops : [wall], wall, floor, paving, backdrop };
}
