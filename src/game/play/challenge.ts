import { createHash } from "node:crypto";
import { goalsOf, type Maze } from "../../core/maze";
import { rowsOfLevel } from "../level/build";
import { isLevel } from "../level/level";

/** The options that a maze was made to, such as its algorithm and difficulty. */
export type MazeOrder = Readonly<Record<string, string | number>>;

/** How a maze came to be played. A saved game and a win both keep it. */
export interface MazeSource {
  /** Its place in the campaign, such as "2-3". */
  readonly stage?: string;
  /** Its rung on the ladder of mazes that the first release had. */
  readonly level?: number;
  /** The date whose daily maze it is. */
  readonly daily?: string;
  /** The date whose daily puzzle it is. */
  readonly puzzle?: string;
  /** The level's own name, or the file that it came from. */
  readonly name?: string;
}

/** A maze or a level, and the terms on which it is played. */
export interface Challenge extends MazeSource {
  readonly maze: Maze;
  readonly fog: boolean;
  readonly order?: MazeOrder;
}

/** What records are kept under: a place in the campaign, a code or, for a file, a hash of what it holds. */
export function contestCodeOf({ maze, stage }: Challenge): string {
  if (stage !== undefined) return `level:${stage}`;
  if (maze.code !== undefined) return maze.code;
  const hash = createHash("sha256").update(`${maze.width} ${maze.start} ${goalsOf(maze)}`);
  hash.update(isLevel(maze) ? `${maze.lantern} ${rowsOfLevel(maze)}` : maze.tiles);
  return `file:${hash.digest("hex").slice(0, 12)}`;
}

/** Such as "2-3 The Keep", "Daily 2027-01-03" or a file's name; undefined for any other maze. */
export function titleOf({ stage, level, daily, puzzle, name }: MazeSource): string | undefined {
  if (stage) return `${stage} ${name}`;
  if (level) return `Level ${level}`;
  if (daily) return `Daily ${daily}`;
  return puzzle ? `Puzzle ${puzzle}` : name;
}
