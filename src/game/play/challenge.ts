import { createHash } from "node:crypto";
import { goalsOf, type Maze } from "../../core/maze";

/** The options that a maze was made to, such as its algorithm and difficulty. */
export type Order = Readonly<Record<string, string | number>>;

/** A maze and the terms on which it is played. */
export interface Challenge {
  readonly maze: Maze;
  readonly fog: boolean;
  /** Its rung on the ladder. */
  readonly level?: number;
  /** The date whose daily maze it is. */
  readonly daily?: string;
  /** The file that it came from. */
  readonly name?: string;
  readonly order?: Order;
}

/** What records of a maze are kept under: its code or, for a file, a hash of its tiles and ends. */
export function identify(maze: Maze): string {
  if (maze.code !== undefined) return maze.code;
  const hash = createHash("sha256").update(`${maze.width} ${maze.start} ${goalsOf(maze)}`);
  return `file:${hash.update(maze.tiles).digest("hex").slice(0, 12)}`;
}

/** "Level 3", "Daily 2027-01-03" or a file's name; undefined for any other maze. */
export function titleOf({
  level,
  daily,
  name,
}: Pick<Challenge, "level" | "daily" | "name">): string | undefined {
  return level ? `Level ${level}` : daily ? `Daily ${daily}` : name;
}
