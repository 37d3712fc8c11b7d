import { rulesOf } from "../../game/level/build";
import { isLevel, type Level } from "../../game/level/level";
import type { RuleName } from "../../game/level/mechanics";
import type { MazeGame } from "../../game/play/maze-game";
import type { KeyHint } from "../draw/bars";
import type { SpriteLegend } from "../draw/legend";
import type { Theme } from "../look/theme";
import type { Help } from "../menu/help";

/** Each rule in one line that fits 80 columns, and the sprites that go with it. */
export const RULE_HELP: Record<RuleName, readonly [line: string, legend: SpriteLegend]> = {
  gems: [
    "The exit is shut until you have every gem. The order is up to you.",
    [
      ["gem", "gem"],
      ["lockedExit", "shut exit"],
    ],
  ],
  keys: [
    "A key opens every door of its letter, for good.",
    [
      ["keyA", "key"],
      ["doorA", "its door"],
    ],
  ],
  ice: ["On ice you slide until something stops you.", [["ice", "ice"]]],
  "one-way": ["An arrow lets you through in its own direction only.", [["oneWayRight", "one way"]]],
  portals: ["Step onto a portal, and you come out at the one with the same number.", [["portal", "portal"]]],
  floors: [
    "Stairs and holes lead to the same spot on the next floor, drawn alongside.",
    [
      ["stairsUp", "up"],
      ["stairsDown", "down"],
      ["hole", "hole"],
      ["shadow", "your spot"],
    ],
  ],
  minotaur: [
    "The Minotaur takes two steps at you, sideways first. Trap him behind walls.",
    [["minotaur", "Minotaur, who keeps off the exit, arrows, portals, stairs and bridges"]],
  ],
  dark: [
    "In the dark, oil makes your lantern reach further and a map shows everything.",
    [
      ["oil", "oil"],
      ["scroll", "map"],
    ],
  ],
  bridges: [
    "A bridge falls into the water as you step off it.",
    [
      ["bridge", "bridge"],
      ["water", "water"],
    ],
  ],
};

const WALKING: SpriteLegend = [
  ["player", "you"],
  ["exit", "exit"],
  ["trail", "trail"],
  ["abandoned", "backed out"],
  ["hintRight", "hint"],
  ["ghost", "your best run"],
];

const NO_PAR = "Too many gems to work out par. The target always takes the nearest one.";

const STEPS_PER_RULE = 8;

/** The line that stands below a level: its maker's tip, or else each of its rules in turn as the player moves. */
export function tipFor({ level, steps, guide }: MazeGame): string {
  if (!guide.isParProven && steps === 0) return NO_PAR;
  const rules = rulesIn(level).toReversed();
  if (level.tip !== undefined || rules.length === 0) return level.tip ?? "";
  return RULE_HELP[rules[Math.floor(steps / STEPS_PER_RULE) % rules.length]][0];
}

export function helpFor({ level, challenge, guide }: MazeGame): Help {
  const rules = rulesIn(level).map((rule) => RULE_HELP[rule]);
  const scoring =
    rules.length > 0 && guide.isParProven ? "Par earns three stars" : "Fewer steps earn more stars";
  const waiting: KeyHint[] = hasMinotaur(level) ? [[".", "wait a turn"]] : [];
  return {
    title: "How to play",
    about: [`Walk to the exit. ${scoring}; each hint costs one.`, ...rules.map(([line]) => line)].join(" "),
    legends: [WALKING, ...rules.map(([, legend]) => legend)],
    keys: [
      ["arrows", "move; so do wasd and hjkl"],
      ["Shift+move", "run to the next junction; so do capital WASD and HJKL"],
      ...waiting,
      ["click", "go back along your trail, or on to the next junction"],
      ["Space", "show or hide the shortest way from here"],
      ["g", "let the computer walk; any key takes over"],
      ["u  r  n", `undo, restart, ${challenge.stage ? "skip to the next level" : "new maze"}`],
      ["v  +  -  m", "first person, zoom in, zoom out, map"],
      ["Esc", "pause, and open the menu"],
      ["q", "save and quit"],
    ],
  };
}

export function keyHintsFor(
  { level, challenge }: MazeGame,
  { symbols: { keys } }: Theme,
  isFirstPerson: boolean,
): KeyHint[] {
  const moving: KeyHint[] = isFirstPerson
    ? [
        [keys.upDown, "walk"],
        [keys.leftRight, "turn"],
      ]
    : [[keys.arrows, "move"]];
  // Some terminals send no Shift with an arrow, but all of them send capital letters.
  const running: KeyHint = ["Shift+wasd", "run"];
  return [
    ...moving,
    ...(hasMinotaur(level) ? [[".", "wait"] as const] : []),
    ["Space", "hint"],
    ["u", "undo"],
    ["v", "view"],
    running,
    ["r", "restart"],
    ["n", challenge.stage ? "skip" : "new"],
    ["m", "map"],
    ["g", "autoplay"],
  ];
}

function rulesIn(level: Level): RuleName[] {
  return isLevel(level) ? rulesOf(level) : [];
}

function hasMinotaur(level: Level): boolean {
  return rulesIn(level).includes("minotaur");
}
