import { checkOptions } from "../../core/check-options";
import { firstOf } from "../../core/directions";
import { MazeError, option } from "../../core/errors";
import { placesOf, type ShapedMaze } from "../../core/shapes/shaped-maze";
import { bestFirstSearch, type Graph } from "../best-first";
import { type Heuristic, NO_HEURISTIC } from "../heuristics";
import { Marks } from "../marks";
import { methodOf } from "../method";
import type { SolverName } from "../names";
import { openStart } from "../open-lists/open-list";
import { OpenLists } from "../open-lists/open-lists";
import { UNIT_COSTS } from "../terrain";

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

/** Cells are searched like even ground in four directions, in which every step costs 1. */
const GROUND = { ...UNIT_COSTS, costs: undefined, diagonal: false };

export function solveShaped(maze: ShapedMaze, options: ShapedSolveOptions = {}): ShapedSolution {
  checkOptions(`solve for a ${maze.shape} maze`, options, ["algo", "explored"]);
  const method = methodOf(options, GROUND);
  const { algo, optimal } = method;
  if (algo === "jps") {
    throw new MazeError(
      `${option("algo", algo)} needs a grid of tiles, and a ${maze.shape} maze has none.`,
      "BAD_OPTION",
    );
  }
  const marks = new Marks(new Uint8Array(maze.tiling.cellCount));
  marks.markGoal(maze.goal);
  const heuristic = method.heuristic ? straightLineTo(maze) : NO_HEURISTIC;
  const search = { method, start: maze.start, heuristic, marks, expanded: 0 };
  const graph = new PassageGraph(maze, marks);
  const goal = bestFirstSearch(search, graph, openStart(search, new OpenLists().listFor(GROUND, method)));

  const route = graph.routeTo(goal);
  const steps = route.length - 1;
  let path: number[] | undefined;
  return {
    solved: true,
    steps,
    cost: steps,
    optimal,
    expanded: search.expanded,
    get path() {
      return (path ??= placesAlong(maze, route));
    },
    route,
    algo,
    ...(options.explored && { explored: marks.intoExplored() }),
  };
}

function placesAlong(maze: ShapedMaze, route: Int32Array): number[] {
  const places = placesOf(maze);
  return Array.from(route, (cell) => places[cell]);
}

/** The cells of a shortest route. Walls mislead an estimate so much that it would not repay its cost. */
export function routeThrough(maze: ShapedMaze): Int32Array {
  return solveShaped(maze, { algo: "bfs" }).route;
}

/** The fewest steps that could cover the distance to the goal as the crow flies. */
function straightLineTo({ tiling, goal }: ShapedMaze): Heuristic {
  const centre = tiling.centreOf(goal);
  return { estimate: (cell) => Math.floor(tiling.distanceFrom(centre, cell) / tiling.longestStep) };
}

/** The cells of a maze, with a move for each passage. A direction is the number of a side. */
class PassageGraph implements Graph {
  /** For each cell, the fewest steps in which it has been reached, and from where. */
  private readonly leastG: Int32Array;
  private readonly parents: Int32Array;

  constructor(
    private readonly maze: ShapedMaze,
    private readonly marks: Marks,
  ) {
    const { cellCount } = maze.tiling;
    this.leastG = new Int32Array(cellCount).fill(cellCount);
    this.leastG[maze.start] = 0;
    this.parents = new Int32Array(cellCount);
  }

  movesFrom(cell: number): number {
    return this.maze.passages[cell];
  }

  nextMove(sides: number): number {
    return firstOf(sides);
  }

  neighbour(cell: number, side: number): number {
    return this.maze.tiling.neighbour(cell, side);
  }

  stepCost(): number {
    return 1;
  }

  relax(cell: number, neighbour: number, g: number): boolean {
    if (this.marks.isClosed(neighbour) || this.leastG[neighbour] <= g) return false;
    this.leastG[neighbour] = g;
    this.parents[neighbour] = cell;
    return true;
  }

  routeTo(end: number): Int32Array {
    const route = new Int32Array(this.leastG[end] + 1);
    for (let at = route.length - 1, cell = end; at >= 0; at--, cell = this.parents[cell]) route[at] = cell;
    return route;
  }
}
