import type { Maze } from "../../core/maze";
import { isLevel } from "../level/level";
import { gems } from "../level/mechanics/gems";
import { TooManyStatesError } from "../level/solver";
import type { Guide } from "./guide";
import { LevelGuide } from "./level-guide";
import { MazeGuide } from "./maze-guide";
import { NearestGemGuide } from "./nearest-gem-guide";

/** A level of gems alone can be played without its par, so it is not kept waiting for a long search. */
const MOST_STATES_FOR_GEMS_ALONE = 30_000;

/** The best guide that a maze or a level can have. */
export function guideFor(maze: Maze): Guide {
  if (!isLevel(maze)) return new MazeGuide(maze);
  if (maze.mechanics.some((mechanic) => mechanic !== gems)) return new LevelGuide(maze);
  try {
    return new LevelGuide(maze, MOST_STATES_FOR_GEMS_ALONE);
  } catch (error) {
    if (error instanceof TooManyStatesError) return new NearestGemGuide(maze);
    throw error;
  }
}
