import type { Palette } from "./palettes";

type Role = { [Name in keyof Palette]: Palette[Name] extends number ? Name : never }[keyof Palette];

/** Where several tiles share a character, the one with the greatest weight shows. */
export const Weight = { GROUND: 0, WALL: 1, PATH: 2, THING: 3, PROMINENT: 4 } as const;

/** How one kind of tile is drawn. */
export interface Sprite {
  /** Two columns, for a theme with its own backgrounds. */
  readonly shape: string;
  /** Two columns of ASCII that differ from every other sprite's without any colour. */
  readonly plain: string;
  /** Two rows of four columns; by default, `shape` four times. */
  readonly large?: readonly [string, string];
  readonly ink?: Role;
  readonly background?: Role;
  /** Its one colour as a half block; by default, the background. */
  readonly pixel?: Role;
  /** By default, that of a path. */
  readonly weight?: number;
}

const BLANK = { shape: "  ", plain: "  ", weight: Weight.GROUND } as const;
const DOT = { shape: "··", large: [" ▗▖ ", " ▝▘ "] } as const;
const FACE = { shape: "••", large: [" ●● ", " ╰╯ "], ink: "contrast" } as const;

function hint(shape: string): Sprite {
  return { shape, plain: "**", large: [` ${shape} `, ` ${shape} `], ink: "route", pixel: "routeBackground" };
}

/** Something that stands on a tile. */
function thing(shape: string, plain: string, ink: Role, background?: Role): Sprite {
  return {
    shape,
    plain,
    large: enlarged(shape),
    ink,
    background,
    pixel: background ?? ink,
    weight: Weight.THING,
  };
}

/** Something that hunts the player, and so must be seen at once. */
function monster(shape: string, plain: string, background: Role): Sprite {
  return { ...thing(shape, plain, "contrast", background), weight: Weight.PROMINENT };
}

function oneWay(shape: string, plain: string): Sprite {
  return { shape, plain, ink: "oneWay", pixel: "oneWay" };
}

/** Two characters in the middle of a large tile. */
export function enlarged(pair: string): [string, string] {
  return [` ${pair} `, "    "];
}

export const SPRITES = {
  floor: BLANK,
  unseen: BLANK,
  /** Floor in the player's sight, in fog. */
  lit: { ...BLANK, shape: "· ", large: ["  . ", "    "], ink: "faint" },
  dimWall: { shape: "██", plain: "++", ink: "dimWall", background: "dimWall", weight: Weight.WALL },
  /** A wall of the floor underneath. */
  wallBelow: { ...BLANK, shape: "░░", plain: "` ", ink: "dimWall" },
  /** Passages too small to tell apart, on a shrunken map. */
  distant: { ...BLANK, background: "dimWall" },
  player: { ...FACE, plain: "@@", background: "player", weight: Weight.PROMINENT },
  ghost: { ...FACE, shape: "°°", plain: "gg", background: "ghost" },
  exit: { shape: "▚▚", plain: "EE", ink: "exit", background: "exitBackground", weight: Weight.PROMINENT },
  start: { ...DOT, shape: "()", plain: "SS", ink: "contrast", background: "trailBackground" },
  trail: { ...DOT, plain: "oo", ink: "trail", background: "trailBackground" },
  abandoned: { ...DOT, shape: "∙∙", plain: "..", ink: "abandoned", pixel: "abandonedBackground" },
  route: { ...DOT, shape: "╺╸", plain: "**", ink: "contrast", background: "routeBackground" },
  hintUp: hint("▴▴"),
  hintRight: hint("▸▸"),
  hintDown: hint("▾▾"),
  hintLeft: hint("◂◂"),
  wrong: {
    ...DOT,
    shape: "××",
    plain: "xx",
    ink: "exit",
    background: "wrongBackground",
    weight: Weight.THING,
  },

  ice: { shape: "╱ ", plain: "__", ink: "iceGlint", background: "ice", weight: Weight.GROUND },
  water: { shape: "~ ", plain: "~~", ink: "ice", background: "water", weight: Weight.GROUND },
  bridge: { shape: "││", plain: "||", ink: "abandonedBackground", background: "wood", weight: Weight.GROUND },
  gap: BLANK,
  hole: thing("◖◗", "{}", "contrast", "stone"),
  openDoor: { shape: "▏▕", plain: "''", ink: "faint", pixel: "dimWall", weight: Weight.GROUND },
  /** Where the player would be on another floor. */
  shadow: { shape: "••", plain: "::", ink: "faint", pixel: "faint" },
  caught: monster("××", "XX", "hunter"),
  oneWayUp: oneWay("▲▲", "^^"),
  oneWayRight: oneWay("▶▶", ">>"),
  oneWayDown: oneWay("▼▼", "vv"),
  oneWayLeft: oneWay("◀◀", "<<"),
  lockedExit: thing("╫╫", "XE", "stone", "lockedExit"),
  gem: thing("◀▶", "<>", "gem"),
  keyA: thing("a╖", "a-", "keyA"),
  keyB: thing("b╖", "b-", "keyB"),
  keyC: thing("c╖", "c-", "keyC"),
  doorA: thing("A∙", "AA", "contrast", "keyA"),
  doorB: thing("B∙", "BB", "contrast", "keyB"),
  doorC: thing("C∙", "CC", "contrast", "keyC"),
  /** A label takes the place of the second character. */
  portal: thing("◎ ", "()", "exit", "portal"),
  stairsUp: thing("▟↑", "/^", "contrast", "parchment"),
  stairsDown: thing("▙↓", "\\v", "exit", "water"),
  oil: thing("◖▘", "oi", "glutton"),
  scroll: thing("≡≡", "mp", "contrast", "parchment"),
  minotaur: monster("òó", "MM", "hunter"),

  powerGem: thing("◖◗", "()", "power"),
  barrier: thing("▞▞", "%%", "contrast", "parchment"),
  hunter: monster("◣◢", "A*", "hunter"),
  glutton: monster("▼▼", "GG", "glutton"),
  ambusher: monster("^^", "/\\", "ambusher"),
  crawler: monster("╥╥", "WW", "crawler"),
  frightened: thing("~~", "~~", "frightened", "text"),
  recovering: thing("!!", "!!", "exit", "frightened"),
  asleep: thing("zz", "zz", "text", "dimWall"),

  frontier: { shape: "  ", plain: "<>", ink: "contrast", background: "frontier" },
  closed: { shape: "  ", plain: "..", ink: "contrast", background: "closedBackground" },
  /** It stands in a legend. On the map each tile shows its own cost. */
  mud: { shape: " 9", plain: " 9", background: "mud", weight: Weight.GROUND },

  flag: thing("⚑ ", "F ", "bad", "coverInk"),
  trap: thing("xx", "xx", "bad"),
  sprungTrap: thing("XX", "XX", "exit", "exitBackground"),
  safe: thing("ok", "ok", "contrast", "route"),
  provenSafe: thing("✓ ", "+ ", "good"),
  /** These two stand in a legend. On the board each has its own count. */
  clue: thing("2a", "2a", "exit", "clueBackground"),
  rune: thing("2→", "2>", "contrast", "parchment"),
  /** A covered tile that both clues of a hint count. */
  sharedTile: thing("ab", "ab", "exit", "water"),
  moss: thing('""', '""', "crawler"),
  suspectChest: thing("$?", "$?", "contrast", "glutton"),
  life: thing("♥ ", "+ ", "bad"),
  probe: thing("◎ ", "o ", "gem"),
  relic: thing("◆ ", "* ", "frontier"),
  gold: thing("$ ", "$ ", "gold"),
  chest: thing("$$", "$$", "contrast", "gold"),
  key: thing("o╖", "k ", "gold"),
  door: thing("▐▌", "[]", "gold", "trailBackground"),
  sword: thing("+─", "s ", "frontier"),
  enemy: thing("òó", "&&", "contrast", "frontier"),
  pickaxe: thing("─)", "p ", "route"),
  smallWall: { ...thing("▒▒", "%%", "route"), large: undefined },
} as const satisfies Record<string, Sprite>;

export type SpriteName = keyof typeof SPRITES;

export const SYMBOLS = {
  unicode: {
    frame: "╭╮╰╯─│",
    /** In the order of the directions. */
    arrows: "↑→↓←↗↘↙↖",
    pointers: "▲▶▼◀",
    /** No wall, a wall above, a wall below, both. */
    halves: " ▀▄█",
    star: "★",
    noStar: "☆",
    life: "♥",
    noLife: "♡",
    choice: "‹›",
    confetti: "▪•▴▾*",
  },
  ascii: {
    frame: "++++-|",
    arrows: "^>v<>><<",
    pointers: "^>v<",
    halves: ' ",#',
    star: "*",
    noStar: "-",
    life: "+",
    noLife: "-",
    choice: "<>",
    confetti: "*+.o",
  },
};
