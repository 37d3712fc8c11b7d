import { checkOptions, trueOrFalse } from "../core/check-options";
import { type Point, pointOf } from "../core/grid";
import { goalsOf, type Maze } from "../core/maze";
import { type PointLike, pointOnFloor, pointOnMap } from "../core/point";
import { reviveGrid } from "../core/revive";
import { type AnyMaze, isShaped, type ShapedMaze } from "../core/shapes/shaped-maze";
import { methodOf, type MethodOptions } from "./method";
import type { HeuristicName, SolverName } from "./names";
import { costOfRoute, pathOf } from "./route";
import { Searcher } from "./searcher";
import { terrainOf } from "./terrain";
import type { ShapedSolution, ShapedSolveOptions } from "./shaped/solve";

// eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on use, to keep start-up short
const shaped = (): typeof import("./shaped/solve") => require("./shaped/solve");

export interface SolveOptions extends MethodOptions {
  /** These replace the maze's own start and exits. */
  readonly from?: PointLike;
  readonly to?: PointLike;
  /** Eight directions. A diagonal costs √2 times as much, and needs both tiles beside it to be floor. */
  readonly diagonal?: boolean;
  /** Also report which tiles were expanded. */
  readonly explored?: boolean;
}

const OPTIONS = ["from", "to", "diagonal", "algo", "heuristic", "explored", "observer"];

export interface Solution {
  readonly solved: boolean;
  /** The moves made. With no route, this and `cost` are 0. */
  readonly steps: number;
  readonly cost: number;
  /** Whether the search and heuristic promise the cheapest route. */
  readonly optimal: boolean;
  /** How many tiles had their neighbours looked at. */
  readonly expanded: number;
  readonly start: Point;
  /** Of several goals, this is the one reached. */
  readonly goal: Point;
  /** Every point from the start to the goal, or none with no route. It is built on first use. */
  readonly path: Point[];
  /** The same as tiles, for drawing. */
  readonly route: Int32Array;
  readonly algo: SolverName;
  /** It is undefined for a search that uses none. */
  readonly heuristic?: HeuristicName;
  /** For each tile, 1 if it was expanded. It is present if the options ask for it. */
  readonly explored?: Uint8Array;
}

/**
 * Finds a route from the maze's start to its nearest exit. It leaves the maze as it is and keeps nothing of it.
 * For many queries on one map, a `Pathfinder` runs the same searches with less work.
 */
export function solve(maze: ShapedMaze, options?: ShapedSolveOptions): ShapedSolution;
export function solve(maze: Maze, options?: SolveOptions): Solution;
export function solve(maze: AnyMaze, options: SolveOptions = {}): Solution | ShapedSolution {
  if (isShaped(maze)) return shaped().solveShaped(maze, options);
  const grid = reviveGrid(maze);
  checkOptions("solve", options, OPTIONS);
  const terrain = terrainOf(grid, trueOrFalse("diagonal", options.diagonal));
  const method = methodOf(options, terrain);
  const start = pointOnFloor(grid, options.from ?? maze.start, "start", "from");
  const goals =
    options.to === undefined
      ? goalsOf(maze).map((goal) => pointOnMap(grid, goal, "goal", "to"))
      : [pointOnFloor(grid, options.to, "goal", "to")];

  const searcher = new Searcher(grid.tiles);
  const query = { start, goals };
  // Whoever asks what was explored wants to see A* itself at work.
  const shortcut = options.explored ? undefined : searcher.tryShortcut(terrain, query, method);
  const { route, expanded } = shortcut ?? searcher.run(terrain, query, method);

  const solved = route.length > 0;
  const steps = solved ? route.length - 1 : 0;
  let path: Point[] | undefined;
  return {
    solved,
    steps,
    cost: costOfRoute(terrain, route),
    optimal: method.optimal,
    expanded,
    start,
    goal: solved ? pointOf(grid, route[steps]) : goals[0],
    get path() {
      return (path ??= pathOf(grid, route));
    },
    route,
    algo: method.algo,
    heuristic: method.heuristic,
    ...(options.explored && { explored: searcher.marks.intoExplored() }),
  };
}
