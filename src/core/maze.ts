import { type Grid, type Point, tileAt } from "./grid";
import { pointOnFloor } from "./point";

export interface Maze extends Grid {
  readonly start: Point;
  readonly goal: Point;
  /** Further exits, where a file marks several. The nearest one ends a route. */
  readonly otherGoals?: readonly Point[];
  /** The code from which a generated maze can be made again. */
  readonly code?: string;
  /** How a file was read, such as "text, # is wall". */
  readonly readAs?: string;
}

/** Positions that replace a maze's own ends. */
export interface Ends {
  readonly from?: Point;
  readonly to?: Point;
}

export function goalsOf(maze: Maze): Point[] {
  return [maze.goal, ...(maze.otherGoals ?? [])];
}

export function goalTilesOf(maze: Maze): number[] {
  return goalsOf(maze).map((goal) => tileAt(maze, ...goal));
}

/** Returns the same tiles with other ends. It refuses an end that is off the map or in a wall. */
export function withEnds(maze: Maze, { from, to }: Ends): Maze {
  if (from === undefined && to === undefined) return maze;
  const start = from === undefined ? maze.start : pointOnFloor(maze, from, "start", "from");
  const goals = to !== undefined && { goal: pointOnFloor(maze, to, "goal", "to"), otherGoals: undefined };
  // The code names the old ends, so it no longer describes this maze.
  return { ...maze, start, ...goals, code: undefined };
}
