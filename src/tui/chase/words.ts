import type { MonsterKind, Twist } from "../../game/chase/rounds";
import type { KeyHint } from "../draw/bars";
import type { SpriteName } from "../look/sprites";
import type { Theme } from "../look/theme";
import type { Help } from "../menu/help";

export interface MonsterProfile {
  readonly name: string;
  readonly sprite: SpriteName;
  /** What it does, to follow its name. */
  readonly habit: string;
  /** The same in two or three words. */
  readonly motto: string;
  /** How to beat it. */
  readonly advice: string;
}

export const MONSTER_PROFILES: Record<MonsterKind, MonsterProfile> = {
  astar: {
    name: "A*",
    sprite: "hunter",
    habit: "takes the shortest way to you",
    motto: "shortest way",
    advice: "Lead it round a block to get past.",
  },
  greedy: {
    name: "Greedy",
    sprite: "glutton",
    habit: "is fast, but only steps toward you",
    motto: "beeline",
    advice: "It gets stuck behind walls.",
  },
  seer: {
    name: "Seer",
    sprite: "ambusher",
    habit: "aims at where you are going",
    motto: "ambush",
    advice: "Turn off, and it guesses wrong.",
  },
  lefty: {
    name: "Lefty",
    sprite: "crawler",
    habit: "keeps its left hand on the wall",
    motto: "left wall",
    advice: "It never looks for you.",
  },
};

export const TWIST_RULES: Record<Twist, readonly [sprite: SpriteName, rule: string]> = {
  portals: ["portal", "A portal takes you to its twin, and no monster can follow."],
  ice: ["ice", "Ice speeds you up, but you cannot turn back on it."],
  keys: ["keyB", "The key opens every door, and no monster fits through one."],
  "one-way": ["oneWayRight", "Arrows are shortcuts that go one way, for you alone."],
  dark: ["oil", "In the dark you see a monster only when it is near."],
};

export function chaseKeyHints({ symbols }: Theme): KeyHint[] {
  return [
    [symbols.keys.arrows, "steer"],
    ["Space", "drop a wall"],
    ["p", "plans"],
    ["v", "view"],
  ];
}

export const CHASE_HELP: Help = {
  title: "The chase",
  about:
    "Take every gem, then leave by the exit. Gems taken in quick succession are worth up to five times as much, " +
    "and one taken with a monster close by is tripled. A power gem lets you eat the monsters for a few seconds.",
  legends: [
    [
      ["gem", "gem"],
      ["powerGem", "power gem"],
      ["barrier", "dropped wall"],
      ["frightened", "scared"],
      ["asleep", "asleep"],
    ],
    ...Object.values(MONSTER_PROFILES).map(({ sprite, name, habit }) => [
      [sprite, `${name} ${habit}`] as const,
    ]),
  ],
  keys: [
    ["arrows, wasd", "set your heading; an early turn waits for an opening"],
    ["Space", "drop a wall behind you, three times a life or round"],
    ["p, Tab", "show or hide what each monster is planning"],
    ["v", "from above or in first person"],
    ["Esc", "pause, and open the menu"],
    ["q", "save and quit"],
  ],
};
