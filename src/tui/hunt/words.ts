import { counted } from "../../core/words";
import type { HuntEvent, Obstacle } from "../../game/hunt/moves";
import { BARRIERS, type Tool } from "../../game/hunt/sights";
import type { KeyHint, Legend } from "../draw/bars";
import type { Lesson } from "../draw/lesson";
import type { Help } from "../menu/help";

const RULES = [
  "Reach the exit with all the gold you can. Traps hide under the covered floor.",
  "A number counts the traps in the 8 tiles round it. You never need to guess.",
  "Step on a covered tile to uncover it. Stuck? Space shows a safe one, and why.",
];

const TOOLS_LEGEND: Legend = [
  ["key", "key opens"],
  ["door", "door"],
  ["sword", "sword beats"],
  ["enemy", "enemy"],
  ["pickaxe", "pick breaks"],
  ["smallWall", "wall"],
];

export const LESSON: Lesson = { lines: RULES, legend: TOOLS_LEGEND };

export const HUNT_HELP: Help = {
  title: "Treasure hunt",
  about: `${RULES[0]} ${RULES[1]} Stars: one for getting out, one for all the gold, one for all three lives; each hint costs one.`,
  legends: [
    [
      ["gold", "gold"],
      ["chest", "chest"],
      ["flag", "flag"],
      ["safe", "safe"],
      ["trap", "proven trap"],
      ["sprungTrap", "sprung"],
      ["exit", "exit"],
    ],
    TOOLS_LEGEND,
  ],
  keys: [
    ["arrows", "step; so do wasd and hjkl. Shift runs over open floor"],
    ["7 9 1 3", "step diagonally, as on a number pad"],
    ["Tab", "cursor on or off; Enter walks to it. So does a click"],
    ["f", "pick a tile, then f again flags it. So does a right click"],
    ["Space", "show a safe step and the reason"],
    ["g", "let the computer play; any key takes over"],
    ["r  n", "restart, new level"],
    ["+  -  m", "zoom in, zoom out, map"],
    ["Esc  q", "pause and menu, save and quit"],
  ],
};

export const HUNT_KEYS: readonly KeyHint[] = [
  ["arrows", "step"],
  ["Tab", "cursor"],
  ["f", "flag"],
  ["Space", "hint"],
  ["g", "go"],
  ["Esc", "menu"],
  ["m", "map"],
  ["n", "new"],
  ["r", "restart"],
  ["?", "help"],
  ["q", "quit"],
];

const OBSTACLES: Partial<Record<Obstacle, string>> = {
  corner: "You cannot cut a corner.",
  squeeze: "A diagonal step needs open floor on one side.",
  flag: "You flagged that tile. Lift the flag with f to step there.",
  trap: "That trap still bites. Go round it.",
  uncovered: "Only a covered tile takes a flag.",
};

const TOOL_USES: Record<Tool, string> = {
  key: "opens one door",
  sword: "beats one enemy",
  pickaxe: "breaks one small wall",
};

/** The line that tells the player of an event; undefined for one that speaks for itself. */
export function wordsFor(event: HuntEvent, lives: number): string | undefined {
  switch (event.kind) {
    case "blocked":
      return event.why === "tool"
        ? `You need a ${event.tool} for this ${BARRIERS[event.barrier].name}.`
        : OBSTACLES[event.why];
    case "trap":
      return `Ouch, a trap! ${counted(lives, "life", "lives")} left.`;
    case "gold":
      return `${event.worth} gold!`;
    case "tool":
      return `A ${event.tool}! It ${TOOL_USES[event.tool]}: just walk into it.`;
    case "cleared":
      return undefined;
    default:
      return undefined;
  }
}
