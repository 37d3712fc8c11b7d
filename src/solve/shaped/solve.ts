import { hasSide } from "../../core/directions";
import { checkOptions } from "../../core/check-options";
import { MazeError, oneOf, option } from "../../core/errors";
import { placesOf, type ShapedMaze } from "../../core/shapes/shaped-maze";
import { priority } from "../best-first";
import { USES_HEURISTIC } from "../method";
import { SOLVER_NAMES, type SolverName } from "../names";
import { BinaryHeap } from "../open-lists/binary-heap";
import { StackRing } from "../open-lists/stack-ring";

export interface ShapedSolveOptions {
  /** Any search but "jps", which needs a grid of tiles. The default is "astar". */
  readonly algo?: SolverName | (string & {});
  /** Also report which cells were expanded. */
  readonly explored?: boolean;
}

/** Every cell of such a maze can be reached, so there is always a route. Each step from cell to cell costs 1. */
export interface ShapedSolution {
  readonly solved: true;
  readonly steps: number;
  readonly cost: number;
  /** Whether the search guarantees a shortest route. */
  readonly optimal: boolean;
  readonly expanded: number;
  /** From the start to the goal, as places in the list of cells. It is built on first use. */
  readonly path: number[];
  /** The same as cells of the tiling, for drawing. */
  readonly route: Int32Array;
  readonly algo: SolverName;
  /** For each cell, 1 if it was expanded. It is present if the options ask for it. */
  readonly explored?: Uint8Array;
}

/** The search of best-first.ts, on cells. It expands the open cell with the least f until that is the goal. */
export function solveShaped(maze: ShapedMaze, options: ShapedSolveOptions = {}): ShapedSolution {
  checkOptions(`solve for a ${maze.shape} maze`, options, ["algo", "explored"]);
  const algo = oneOf("search", options.algo ?? "astar", SOLVER_NAMES);
  if (algo === "jps") {
    throw new MazeError(
      `${option("algo", algo)} needs a grid of tiles, and a ${maze.shape} maze has none.`,
      "BAD_OPTION",
    );
  }
  const { tiling, passages, start, goal } = maze;
  const estimate = USES_HEURISTIC.includes(algo) ? estimateFor(maze) : undefined;
  const steps = new Int32Array(tiling.cellCount).fill(tiling.cellCount);
  const cameFrom = new Int32Array(tiling.cellCount);
  const closed = new Uint8Array(tiling.cellCount);
  // Only in greedy search can f fall. In the others a step adds 1 to g, and at most as much again to h.
  const open = algo === "greedy" ? new BinaryHeap() : new StackRing(2);
  let expanded = 0;
  steps[start] = 0;
  const firstH = estimate?.(start) ?? 0;
  open.clear(firstH);
  open.push(start, firstH, 0);
  for (let cell = open.pop(); cell !== goal; cell = open.pop()) {
    if (closed[cell]) continue;
    closed[cell] = 1;
    expanded++;
    const g = steps[cell] + 1;
    for (let side = 0; side < tiling.sideCount; side++) {
      const next = tiling.neighbour(cell, side);
      if (!hasSide(passages[cell], side) || closed[next] || steps[next] <= g) continue;
      steps[next] = g;
      cameFrom[next] = cell;
      const h = estimate?.(next) ?? 0;
      const f = priority(algo, g, h, open.f);
      open.push(next, f, g);
    }
  }

  const route = new Int32Array(steps[goal] + 1);
  for (let at = steps[goal], cell = goal; at >= 0; at--, cell = cameFrom[cell]) route[at] = cell;
  let path: number[] | undefined;
  return {
    solved: true,
    steps: steps[goal],
    cost: steps[goal],
    optimal: algo !== "greedy" && algo !== "dfs",
    expanded,
    get path() {
      return (path ??= pathOf(maze, route));
    },
    route,
    algo,
    ...(options.explored && { explored: closed }),
  };
}

function pathOf(maze: ShapedMaze, route: Int32Array): number[] {
  const places = placesOf(maze);
  return Array.from(route, (cell) => places[cell]);
}

/** The cells of a shortest route. Walls mislead an estimate so much that it would not repay its cost. */
export function routeThrough(maze: ShapedMaze): Int32Array {
  return solveShaped(maze, { algo: "bfs" }).route;
}

/** The fewest steps that could cover the distance to the goal as the crow flies. */
function estimateFor({ tiling, goal }: ShapedMaze): (cell: number) => number {
  const centre = tiling.centreOf(goal);
  return (cell) => Math.floor(tiling.distanceFrom(centre, cell) / tiling.longestStep);
}
