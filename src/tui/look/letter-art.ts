import type { SpriteName } from "./sprites";

const DOOR = ["╭──╮", "│?∙│"];
const KEY = ["  ? ", "O━┳┓"];

/**
 * Sprites of four columns by two rows, where characters show more than sixteen pixels can.
 * Block characters are the sprite's outline, and the others its face. A `?` stands for its label.
 */
export const LETTER_ART: Partial<Record<SpriteName, readonly string[]>> = {
  player: ["▟●●▙", "▜╰╯▛"],
  caught: ["▟××▙", "▜╭╮▛"],
  ghost: ["▟°°▙", "▛▜▛▜"],
  lockedExit: [" ╭╮ ", " ■■ "],
  keyA: KEY,
  keyB: KEY,
  keyC: KEY,
  doorA: DOOR,
  doorB: DOOR,
  doorC: DOOR,
  portal: ["╭──╮", "╰ ?╯"],
  oneWayUp: [" ╱╲ ", " ╱╲ "],
  oneWayRight: [" ╲╲ ", " ╱╱ "],
  oneWayDown: [" ╲╱ ", " ╲╱ "],
  oneWayLeft: [" ╱╱ ", " ╲╲ "],
  minotaur: ["▙òó▟", "▐••▌"],
  hunter: ["▙◣◢▟", "▝▾▾▘"],
  glutton: ["▟••▙", "▜▲▲▛"],
  ambusher: ["▚◖◗▞", "▞▀▀▚"],
  crawler: ["▌●●▐", "▞▛▜▚"],
  frightened: ["▟°°▙", "▛~~▜"],
  recovering: ["▟°°▙", "▛!!▜"],
  asleep: ["▟--▙", "█zz█"],
  key: KEY,
  door: DOOR,
  sword: ["    ", "━╋──"],
  pickaxe: ["╭┰─ ", " ┃  "],
  enemy: ["▙òó▟", "▜ww▛"],
};
