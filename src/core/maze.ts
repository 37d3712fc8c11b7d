import { MazeError } from "./errors";
import { contains, type Grid, isFloor, type Point, tileAt } from "./grid";

export interface Maze extends Grid {
  readonly start: Point;
  readonly goal: Point;
  /** Further exits, where a file marks several. The nearest one ends a route. */
  readonly otherGoals?: readonly Point[];
  /** Rebuilds a generated maze. */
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

/** The same tiles with other ends. Refuses an end that is off the map or in a wall. */
export function withEnds(maze: Maze, { from, to }: Ends): Maze {
  if (!from && !to) return maze;
  if (from) checkEnd(maze, from, "start", "--from");
  if (to) checkEnd(maze, to, "goal", "--to");
  const goals = to && { goal: to, otherGoals: undefined };
  // The code names the old ends, so it goes.
  return { ...maze, start: from ?? maze.start, ...goals, code: undefined };
}

function checkEnd(grid: Grid, [x, y]: Point, end: string, flag: string): void {
  if (!Number.isInteger(x) || !Number.isInteger(y) || !contains(grid, x, y)) {
    const range = `0,0 to ${grid.width - 1},${grid.height - 1}`;
    throw new MazeError(`The ${end} ${x},${y} is off the map. Give ${flag} as column,row from ${range}.`);
  }
  if (!isFloor(grid, x, y)) {
    const swapped = isFloor(grid, y, x) ? ` (${y},${x} is one)` : "";
    throw new MazeError(
      `The ${end} ${x},${y} is in a wall. Give ${flag} a floor tile, as column,row${swapped}.`,
    );
  }
}
