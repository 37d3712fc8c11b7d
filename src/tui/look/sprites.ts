import type { Palette } from "./palettes";

type Role = { [Name in keyof Palette]: Palette[Name] extends number ? Name : never }[keyof Palette];

/** Where several tiles share a character, the one with the highest priority shows. */
export const Priority = { GROUND: 0, WALL: 1, PATH: 2, OBJECT: 3, PROMINENT: 4 } as const;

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
  /**
   * Where a tile is too small for a shape, these opacities repeat from tile to tile. They make dashes or dots,
   * so that one kind of path is never told from another by its colour alone.
   */
  readonly dashes?: readonly number[];
  /** By default, that of a path. */
  readonly priority?: number;
}

const BLANK = { shape: "  ", plain: "  ", priority: Priority.GROUND } as const;
const DOT = { shape: "··", large: [" ▗▖ ", " ▝▘ "] } as const;
const FACE = { shape: "••", large: [" ●● ", " ╰╯ "], ink: "contrast" } as const;

const ROUTE_DASHES = [1, 1, 1, 0.15];

function hint(shape: string): Sprite {
  return {
    shape,
    plain: "**",
    large: [` ${shape} `, ` ${shape} `],
    ink: "route",
    pixel: "routeBackground",
    dashes: ROUTE_DASHES,
  };
}

/** Something that stands on a tile. */
function object(shape: string, plain: string, ink: Role, background?: Role): Sprite {
  return {
    shape,
    plain,
    large: enlarged(shape),
    ink,
    background,
    pixel: background ?? ink,
    priority: Priority.OBJECT,
  };
}

/** Something that hunts the player, and so must be seen at once. */
function monster(shape: string, plain: string, background: Role): Sprite {
  return { ...object(shape, plain, "contrast", background), priority: Priority.PROMINENT };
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
  dimWall: { shape: "██", plain: "++", ink: "dimWall", background: "dimWall", priority: Priority.WALL },
  /** A wall of the floor underneath. */
  wallBelow: { ...BLANK, shape: "░░", plain: "` ", ink: "dimWall" },
  /** Passages too small to tell apart, on a shrunken map. */
  distant: { ...BLANK, background: "dimWall" },
  player: { ...FACE, plain: "@@", background: "player", priority: Priority.PROMINENT },
  ghost: { ...FACE, shape: "°°", plain: "gg", background: "ghost" },
  exit: { shape: "▚▚", plain: "EE", ink: "exit", background: "exitBackground", priority: Priority.PROMINENT },
  start: { ...DOT, shape: "()", plain: "SS", ink: "contrast", background: "trailBackground" },
  trail: { ...DOT, plain: "oo", ink: "trail", background: "trailBackground" },
  abandoned: {
    ...DOT,
    shape: "∙∙",
    plain: "..",
    ink: "abandoned",
    pixel: "abandonedBackground",
    dashes: [0.8, 0.15],
  },
  route: {
    ...DOT,
    shape: "╺╸",
    plain: "**",
    ink: "contrast",
    background: "routeBackground",
    dashes: ROUTE_DASHES,
  },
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
    dashes: [1, 0.45],
    priority: Priority.OBJECT,
  },

  ice: { shape: "╱ ", plain: "__", ink: "iceGlint", background: "ice", priority: Priority.GROUND },
  water: { shape: "~ ", plain: "~~", ink: "ice", background: "water", priority: Priority.GROUND },
  bridge: {
    shape: "││",
    plain: "||",
    ink: "abandonedBackground",
    background: "wood",
    priority: Priority.GROUND,
  },
  gap: BLANK,
  hole: object("◖◗", "{}", "contrast", "stone"),
  openDoor: { shape: "▏▕", plain: "''", ink: "faint", pixel: "dimWall", priority: Priority.GROUND },
  /** Where the player would be on another floor. */
  shadow: { shape: "••", plain: "::", ink: "faint", pixel: "faint" },
  caught: monster("××", "XX", "hunter"),
  oneWayUp: oneWay("▲▲", "^^"),
  oneWayRight: oneWay("▶▶", ">>"),
  oneWayDown: oneWay("▼▼", "vv"),
  oneWayLeft: oneWay("◀◀", "<<"),
  lockedExit: object("╫╫", "XE", "stone", "lockedExit"),
  gem: object("◀▶", "<>", "gem"),
  keyA: object("a╖", "a-", "keyA"),
  keyB: object("b╖", "b-", "keyB"),
  keyC: object("c╖", "c-", "keyC"),
  doorA: object("A∙", "AA", "contrast", "keyA"),
  doorB: object("B∙", "BB", "contrast", "keyB"),
  doorC: object("C∙", "CC", "contrast", "keyC"),
  /** A label takes the place of the second character. */
  portal: object("◎ ", "()", "exit", "portal"),
  stairsUp: object("▟↑", "/^", "contrast", "parchment"),
  stairsDown: object("▙↓", "\\v", "exit", "water"),
  oil: object("◖▘", "oi", "glutton"),
  scroll: object("≡≡", "mp", "contrast", "parchment"),
  minotaur: monster("òó", "MM", "hunter"),

  powerGem: object("◖◗", "()", "power"),
  barrier: object("▞▞", "%%", "contrast", "parchment"),
  hunter: monster("◣◢", "A*", "hunter"),
  glutton: monster("▼▼", "GG", "glutton"),
  ambusher: monster("^^", "/\\", "ambusher"),
  crawler: monster("╥╥", "WW", "crawler"),
  frightened: object("~~", "~~", "frightened", "text"),
  recovering: object("!!", "!!", "exit", "frightened"),
  asleep: object("zz", "zz", "text", "dimWall"),

  frontier: { shape: "  ", plain: "<>", ink: "contrast", background: "frontier" },
  closed: { shape: "  ", plain: "..", ink: "contrast", background: "closedBackground" },
  /** This is for legends. On the map, each tile of mud shows its own cost. */
  mud: { shape: " 9", plain: " 9", background: "mud", priority: Priority.GROUND },

  flag: { ...object("⚑ ", "F ", "bad", "coverInk"), pixel: "bad" },
  trap: object("xx", "xx", "bad"),
  sprungTrap: object("XX", "XX", "exit", "exitBackground"),
  safe: object("ok", "ok", "contrast", "route"),
  provenSafe: object("✓ ", "+ ", "good"),
  /** These two are for legends. On the board, each clue and rune shows its own count. */
  clue: object("2a", "2a", "exit", "clueBackground"),
  rune: object("2→", "2>", "contrast", "parchment"),
  /** A covered tile that both clues of a hint count. */
  sharedTile: object("ab", "ab", "exit", "water"),
  moss: object('""', '""', "crawler"),
  suspectChest: object("$?", "$?", "contrast", "glutton"),
  life: object("♥ ", "+ ", "bad"),
  probe: object("◎ ", "o ", "gem"),
  relic: object("◆ ", "* ", "frontier"),
  gold: object("$ ", "$ ", "gold"),
  chest: object("$$", "$$", "contrast", "gold"),
  key: object("o╖", "k ", "gold"),
  door: object("▐▌", "[]", "gold", "trailBackground"),
  sword: object("+─", "s ", "frontier"),
  enemy: object("òó", "&&", "contrast", "frontier"),
  pickaxe: object("─)", "p ", "route"),
  smallWall: { ...object("▒▒", "%%", "route"), large: undefined },
} as const satisfies Record<string, Sprite>;

export type SpriteName = keyof typeof SPRITES;
