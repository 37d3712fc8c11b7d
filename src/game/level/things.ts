import type { Level, State } from "./level";
import { BRIDGE, isWater, WATER } from "./mechanics/bridges";
import { MAP, OIL } from "./mechanics/dark";
import { DIVIDER, HOLE, STAIRS_DOWN, STAIRS_UP } from "./mechanics/floors";
import { GEM, hasEveryGem, isGem } from "./mechanics/gems";
import { ICE } from "./mechanics/ice";
import { DOORS, hasKey, isLockedDoor, KEYS } from "./mechanics/keys";
import { PORTALS } from "./mechanics/portals";

/** What each symbol stands for before the player has changed anything. */
const THINGS = {
  E: "exit",
  [GEM]: "gem",
  a: "keyA",
  b: "keyB",
  c: "keyC",
  A: "doorA",
  B: "doorB",
  C: "doorC",
  [ICE]: "ice",
  "^": "oneWayUp",
  ">": "oneWayRight",
  v: "oneWayDown",
  "<": "oneWayLeft",
  [STAIRS_UP]: "stairsUp",
  [STAIRS_DOWN]: "stairsDown",
  [HOLE]: "hole",
  [DIVIDER]: "gap",
  [OIL]: "oil",
  [MAP]: "scroll",
  [BRIDGE]: "bridge",
  [WATER]: "water",
} as const;

export type Thing = (typeof THINGS)[keyof typeof THINGS] | "lockedExit" | "openDoor" | "portal";

/** What lies on a tile now, apart from the player and the Minotaurs; undefined for wall and bare floor. */
export function thingAt(level: Level, state: State, tile: number): Thing | undefined {
  if (level.exits.has(tile)) return hasEveryGem(level, state) ? "exit" : "lockedExit";
  const symbol = level.symbols[tile];
  if (symbol === GEM && !isGem(level, state, tile)) return undefined;
  if (KEYS.includes(symbol) && hasKey(state, KEYS.indexOf(symbol))) return undefined;
  if (DOORS.includes(symbol) && !isLockedDoor(level, state, tile)) return "openDoor";
  if (isWater(level, state, tile)) return "water";
  if (PORTALS.includes(symbol)) return "portal";
  return THINGS[symbol as keyof typeof THINGS];
}
