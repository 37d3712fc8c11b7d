import type { Mechanic } from "../level";
import { bridges } from "./bridges";
import { dark } from "./dark";
import { floors } from "./floors";
import { gems } from "./gems";
import { ice } from "./ice";
import { keys } from "./keys";
import { minotaur } from "./minotaur";
import { oneWay } from "./one-way";
import { portals } from "./portals";

/** Every rule, under its name for `--with`. A level's code depends on their order, so add new ones at the end. */
export const MECHANICS = {
  gems,
  keys,
  ice,
  "one-way": oneWay,
  portals,
  floors,
  minotaur,
  dark,
  bridges,
} satisfies Record<string, Mechanic>;

export type RuleName = keyof typeof MECHANICS;
export const RULE_NAMES = Object.keys(MECHANICS) as RuleName[];
