import type { Palette } from "./palettes";

type Colour = { [Role in keyof Palette]: Palette[Role] extends number ? Role : never }[keyof Palette];

/** How one kind of tile is drawn. */
export interface Sprite {
  /** Two columns, for a theme with its own grounds. */
  readonly shape: string;
  /** Two columns of ASCII that differ from every other sprite's without any colour. */
  readonly plain: string;
  /** Two rows of four columns; by default, `shape` four times. */
  readonly large?: readonly [string, string];
  readonly ink?: Colour;
  readonly ground?: Colour;
  /** Its one colour as a half block; by default, the ground. */
  readonly pixel?: Colour;
  /** Must catch the eye even in a theme without grounds. */
  readonly isProminent?: boolean;
}

const DOT = { shape: "··", large: [" ▗▖ ", " ▝▘ "] } as const;
const FACE = { shape: "••", large: [" ●● ", " ╰╯ "], ink: "contrast" } as const;

function hint(shape: string): Sprite {
  return { shape, plain: "**", large: [` ${shape} `, ` ${shape} `], ink: "route", pixel: "routeGround" };
}

export const SPRITES = {
  floor: { shape: "  ", plain: "  " },
  unseen: { shape: "  ", plain: "  " },
  /** Floor in the player's sight, in fog. */
  lit: { shape: "· ", plain: "  ", large: ["  . ", "    "], ink: "faint" },
  dimWall: { shape: "██", plain: "++", ink: "dimWall", ground: "dimWall" },
  /** Passages too small to tell apart, on a shrunken map. */
  distant: { shape: "  ", plain: "--", ground: "dimWall" },
  player: { ...FACE, plain: "@@", ground: "player", isProminent: true },
  ghost: { ...FACE, shape: "°°", plain: "gg", ground: "ghost" },
  exit: { shape: "▚▚", plain: "EE", ink: "exit", ground: "exitGround", isProminent: true },
  start: { ...DOT, shape: "()", plain: "SS", ink: "contrast", ground: "trailGround" },
  trail: { ...DOT, plain: "oo", ink: "trail", ground: "trailGround" },
  abandoned: { ...DOT, shape: "..", plain: "..", ink: "abandoned", ground: "abandonedGround" },
  route: { ...DOT, shape: "╺╸", plain: "**", ink: "contrast", ground: "routeGround" },
  hintUp: hint("▴▴"),
  hintRight: hint("▸▸"),
  hintDown: hint("▾▾"),
  hintLeft: hint("◂◂"),
  wrong: { ...DOT, shape: "><", plain: "xx", ink: "exit", ground: "wrongGround" },

  frontier: { ...DOT, shape: "<>", plain: "<>", ink: "contrast", ground: "frontier" },
  closed: { ...DOT, plain: "..", ink: "contrast", ground: "closedGround" },

  flag: { shape: "⚑ ", plain: "F>", ink: "bad", ground: "coverInk" },
  trap: { shape: "><", plain: "><", ink: "bad" },
  sprungTrap: { shape: "><", plain: "XX", ink: "exit", ground: "exitGround" },
  safe: { shape: "ok", plain: "**", ink: "contrast", ground: "route" },
  gold: { shape: "$ ", plain: "$ ", ink: "accent" },
  chest: { shape: "$$", plain: "$$", ink: "contrast", ground: "accent" },
  key: { shape: "o╖", plain: "k ", ink: "accent" },
  door: { shape: "▐▌", plain: "[]", ink: "accent", ground: "trailGround" },
  sword: { shape: "+─", plain: "s ", ink: "frontier" },
  enemy: { shape: "òó", plain: "&&", ink: "contrast", ground: "frontier" },
  pickaxe: { shape: "─)", plain: "p ", ink: "route" },
  smallWall: { shape: "▒▒", plain: "%%", ink: "route" },
} as const satisfies Record<string, Sprite>;

export type SpriteName = keyof typeof SPRITES;

export const SYMBOLS = {
  unicode: {
    frame: "╭╮╰╯─│",
    /** In the order of the directions. */
    arrows: "↑→↓←↗↘↙↖",
    star: "★",
    noStar: "☆",
    life: "♥",
    noLife: "♡",
    separator: " · ",
    choice: "‹›",
    confetti: "▪•▴▾*",
  },
  ascii: {
    frame: "++++-|",
    arrows: "^>v<>><<",
    star: "*",
    noStar: "-",
    life: "+",
    noLife: "-",
    separator: ", ",
    choice: "<>",
    confetti: "*+.o",
  },
};
