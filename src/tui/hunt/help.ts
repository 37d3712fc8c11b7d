import type { KeyHint } from "../draw/bars";
import type { SpriteLegend } from "../draw/legend";
import type { Lesson } from "../draw/lesson";
import type { Theme } from "../look/theme";
import type { Help } from "../menu/help";

export const HUNT_RULES = [
  "Reach the exit with all the gold you can. Traps hide under the covered floor.",
  "A number counts the traps in the 8 tiles round it. You never need to guess.",
  "Step on a covered tile to uncover it. Stuck? Space shows a safe one, and why.",
];

export const SHORT_RULES = "Reach the exit. A number counts the traps round it.";

export const TOOLS_LEGEND: SpriteLegend = [
  ["key", "key opens"],
  ["door", "door"],
  ["sword", "sword beats"],
  ["enemy", "enemy"],
  ["pickaxe", "pickaxe breaks"],
  ["smallWall", "wall"],
];

export const HUNT_LESSON: Lesson = { lines: HUNT_RULES, legend: TOOLS_LEGEND };

export const HUNT_LEGENDS: readonly SpriteLegend[] = [
  [
    ["gold", "gold"],
    ["chest", "chest"],
    ["flag", "flag"],
    ["sprungTrap", "trap"],
    ["exit", "exit"],
  ],
  TOOLS_LEGEND,
  [
    ["safe", "hint"],
    ["clue", "clue"],
    ["sharedTile", "shared"],
    ["provenSafe", "proven safe"],
    ["trap", "proven trap"],
  ],
];

/** The keys that mean the same in a single hunt and in a descent. Each game's own keys go between these. */
export function huntKeysWith(...own: KeyHint[]): KeyHint[] {
  return [
    ["arrows", "step; so do wasd and hjkl. Shift or a capital letter runs over open floor"],
    ["7 9 1 3", "step diagonally, as on a number pad"],
    ["Tab", "cursor on or off; Enter walks to it. So does a click"],
    ["f", "choose a tile, then f again flags it. So does a right click"],
    ["Space", "show a safe tile, then each step of the reason"],
    ...own,
    ["+  -  m", "zoom in, zoom out, map"],
    ["Esc  q", "pause and menu, save and quit"],
  ];
}

export const HUNT_HELP: Help = {
  title: "Treasure hunt",
  about: `${HUNT_RULES[0]} ${HUNT_RULES[1]} You earn a star for getting out, one for all the gold and one for all three lives. Each hint costs one.`,
  legends: HUNT_LEGENDS,
  keys: huntKeysWith(["g", "let the computer play; any key takes over"], ["r  n", "restart, new level"]),
};

export function huntKeyHints({ symbols }: Theme): KeyHint[] {
  return [
    [symbols.keys.arrows, "step"],
    ["Space", "hint"],
    ["f", "flag"],
    ["Tab", "cursor"],
    ["g", "autoplay"],
    ["m", "map"],
    ["n", "new"],
    ["r", "restart"],
  ];
}
