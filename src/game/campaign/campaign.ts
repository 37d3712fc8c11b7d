import { MazeError, printable } from "../../core/errors";
import type { Level } from "../level/level";
import { readLevel } from "../level/text";
import { makeLevel } from "../maker/make";
import type { Challenge } from "../play/challenge";
import { endlessRecipe } from "./endless";
import type { World } from "./world";
import { CASTLE } from "./worlds/castle";
import { CAVERNS } from "./worlds/caverns";
import { GARDEN } from "./worlds/garden";
import { GLACIER } from "./worlds/glacier";
import { LABYRINTH } from "./worlds/labyrinth";
import { LAGOON } from "./worlds/lagoon";
import { NEBULA } from "./worlds/nebula";
import { TOWER } from "./worlds/tower";

export const WORLDS: readonly World[] = [GARDEN, CASTLE, GLACIER, NEBULA, TOWER, LABYRINTH, CAVERNS, LAGOON];

/** The world after the last, whose levels are made on demand and never run out. */
export const ENDLESS = { world: WORLDS.length + 1, name: "The Beyond", subject: "no end" };
const LAST_ENDLESS_LEVEL = 999_999;

/** A stage is a place in the campaign, such as "2-3". This lists them in order, without the endless ones. */
export const STAGES: readonly string[] = WORLDS.flatMap(({ levels }, world) =>
  levels.map((_, number) => stageAt(world + 1, number + 1)),
);

/** A stage's world, and its number within that world. Both count from 1. */
interface StageNumbers {
  readonly world: number;
  readonly number: number;
}

export function stageAt(world: number, number: number): string {
  return `${world}-${number}`;
}

export function isStage(name: string): boolean {
  const { world, number } = numbersIn(name);
  return number >= 1 && number <= countLevelsIn(world);
}

function numbersIn(name: string): StageNumbers {
  const [world = 0, number = 0] = /^\s*(\d+)-(\d+)\s*$/.exec(name)?.slice(1).map(Number) ?? [];
  return { world, number };
}

function countLevelsIn(world: number): number {
  return world === ENDLESS.world ? LAST_ENDLESS_LEVEL : (WORLDS[world - 1]?.levels.length ?? 0);
}

/** Reads the name of a stage, and refuses a name that no stage has. */
export function parseStage(stage: string): StageNumbers {
  if (isStage(stage)) return numbersIn(stage);
  throw new MazeError(
    `There is no level "${printable(stage.slice(0, 40))}". Give a world and a number, such as 2-3. ` +
      `"maze levels" lists them, and from ${stageAt(ENDLESS.world, 1)} on they never end.`,
    "BAD_OPTION",
  );
}

/** Every stage has one after it, because the endless world starts again after its last. */
export function stageAfter(stage: string): string {
  const { world, number } = parseStage(stage);
  if (number < countLevelsIn(world)) return stageAt(world, number + 1);
  return stageAt(Math.min(world + 1, ENDLESS.world), 1);
}

export function levelAt(stage: string): Level {
  const { world, number } = parseStage(stage);
  return world === ENDLESS.world
    ? makeLevel(endlessRecipe(number))
    : readLevel(WORLDS[world - 1].levels[number - 1]);
}

export function stageChallenge(stage: string, fog = false, level = levelAt(stage)): Challenge {
  const { world, number } = parseStage(stage);
  return { maze: level, fog, stage: stageAt(world, number), name: level.name ?? ENDLESS.name };
}
