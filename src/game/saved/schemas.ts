import * as v from "valibot";
import { GAME_KINDS } from "../attempt";
import { isStage } from "../campaign/campaign";

export const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));
export const COUNTS = v.array(COUNT);
export const TIMESTAMP = v.pipe(v.string(), v.isoTimestamp());
export const STAGE = v.pipe(v.string(), v.check(isStage));

export const CONTEST = { game: v.picklist(GAME_KINDS), code: v.string(), fog: v.boolean() };

/** How a maze came to be played, as a saved game and a win both keep it. */
export const MAZE_SOURCE = {
  stage: v.optional(STAGE),
  level: v.optional(v.pipe(COUNT, v.minValue(1))),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  puzzle: v.optional(v.pipe(v.string(), v.isoDate())),
  name: v.optional(v.string()),
};
