import { parseStage } from "../../game/campaign/campaign";
import { rulesOf } from "../../game/level/build";
import { isLevel } from "../../game/level/level";
import type { RuleName } from "../../game/level/mechanics";
import type { Challenge } from "../../game/play/challenge";
import type { SceneryName } from "../look/sceneries";

/** In the order of the worlds, with the endless one last. */
export const WORLD_SCENERIES: readonly SceneryName[] = [
  "garden",
  "castle",
  "glacier",
  "nebula",
  "tower",
  "labyrinth",
  "crypt",
  "lagoon",
  "volcano",
];

const RULE_SCENERIES: Record<RuleName, SceneryName> = {
  gems: "garden",
  keys: "castle",
  ice: "glacier",
  "one-way": "nebula",
  portals: "nebula",
  floors: "tower",
  minotaur: "labyrinth",
  dark: "crypt",
  bridges: "lagoon",
};

/** A level of the campaign looks like its world, and any other like the last world whose rule it has. */
export function challengeScenery({ maze, stage }: Challenge): SceneryName {
  if (stage) return WORLD_SCENERIES[parseStage(stage).world - 1];
  const rule = isLevel(maze) ? rulesOf(maze).at(-1) : undefined;
  return rule ? RULE_SCENERIES[rule] : "classic";
}
