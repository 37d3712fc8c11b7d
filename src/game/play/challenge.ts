import { createHash } from "node:crypto";
import { goalsOf, type Maze } from "../../core/maze";
import { rowsOfLevel } from "../level/build";
import { isLevel } from "../level/level";

/** The options that a maze was made with, such as its algorithm and difficulty. */
export type MazeOrder = Readonly<Record<string, string | number>>;

/** How a maze came to be played. A saved game and a win both keep it. */
export interface MazeSource {
  /** Its place in the campaign, such as "2-3". */
  readonly stage?: string;
  /** The first release had numbered mazes in place of the campaign, and its saves and wins hold that number. */
  readonly level?: number;
  /** The date whose daily maze it is. */
  readonly daily?: string;
  /** The date whose daily puzzle it is. */
  readonly puzzle?: string;
  /** The level's own name, or the file that it came from. */
  readonly name?: string;
}

/** A maze or a level, with where it came from and whether it is played in fog. */
export interface Challenge extends MazeSource {
  readonly maze: Maze;
  readonly fog: boolean;
  readonly order?: MazeOrder;
}

/** Scores are kept under this. It is a place in the campaign, a maze's code, or a hash of a file's maze. */
export function contestCodeOf({ maze, stage }: Challenge): string {
  if (stage !== undefined) return `level:${stage}`;
  if (maze.code !== undefined) return maze.code;
  const hash = createHash("sha256").update(`${maze.width} ${maze.start} ${goalsOf(maze)}`);
  hash.update(isLevel(maze) ? `${maze.lantern} ${rowsOfLevel(maze)}` : maze.tiles);
  return `file:${hash.digest("hex").slice(0, 12)}`;
}

/** Returns a title such as "2-4 The Keep", "Daily 2027-01-03" or a file's name, if the maze has one. */
export function titleOf({ stage, level, daily, puzzle, name }: MazeSource): string | undefined {
  if (stage) return `${stage} ${name}`;
  if (level) return `Level ${level}`;
  if (daily) return `Daily ${daily}`;
  return puzzle ? `Puzzle ${puzzle}` : name;
}
