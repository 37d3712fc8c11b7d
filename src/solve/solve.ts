import { stepsOf } from "../core/directions";
import { oneOf } from "../core/errors";
import { type Grid, type Point, pointOf, tileAt } from "../core/grid";
import { type Ends, goalsOf, type Maze, withEnds } from "../core/maze";
import { DIAGONAL_COST, neverOverestimates } from "./heuristics";
import { jumpPointSearch } from "./jps";
import { borrowMarks, intoExplored, returnMarks } from "./marks";
import { HEURISTIC_NAMES, type HeuristicName, SOLVER_NAMES, type SolverName } from "./names";
import type { Outcome, Search, SearchObserver } from "./search";
import { stepwise } from "./stepwise";

export { HEURISTIC_NAMES, type HeuristicName, SOLVER_NAMES, type SolverName, SOLVERS } from "./names";
export type { SearchObserver };

export interface SolveOptions extends Ends {
  /** Eight directions. A diagonal costs √2 and needs both tiles beside it to be floor. */
  readonly diagonal?: boolean;
  readonly algo?: SolverName | (string & {});
  /** For astar, jps and greedy. By default manhattan, or octile with `diagonal`. */
  readonly heuristic?: HeuristicName | (string & {});
  /** Also report which tiles were expanded. */
  readonly explored?: boolean;
  readonly observer?: SearchObserver;
}

export interface Solution {
  readonly solved: boolean;
  /** Moves made. With no route, this and `cost` are 0. */
  readonly steps: number;
  readonly cost: number;
  /** Whether the search and heuristic guarantee a shortest route. */
  readonly optimal: boolean;
  /** How many tiles had their neighbours looked at. */
  readonly expanded: number;
  readonly start: Point;
  /** Of several goals, the one reached. */
  readonly goal: Point;
  /** From start to goal; empty with no route. Built on first use. */
  readonly path: Point[];
  /** The same as tiles, for drawing. */
  readonly route: Int32Array;
  readonly algo: SolverName;
  /** Undefined for a search that uses none. */
  readonly heuristic?: HeuristicName;
  /** By tile, 1 where expanded. Present if the options ask for it. */
  readonly explored?: Uint8Array;
}

interface Solver {
  readonly run: (search: Search) => Outcome;
  readonly usesHeuristic: boolean;
  /** Given a heuristic that never overestimates. */
  readonly isShortest: (diagonal: boolean) => boolean;
}

const SEARCHES: Record<SolverName, Solver> = {
  astar: {
    run: (search) => stepwise(search, 1, DIAGONAL_COST),
    usesHeuristic: true,
    isShortest: () => true,
  },
  jps: { run: jumpPointSearch, usesHeuristic: true, isShortest: () => true },
  dijkstra: {
    run: (search) => stepwise(search, 1, DIAGONAL_COST),
    usesHeuristic: false,
    isShortest: () => true,
  },
  bfs: {
    run: (search) => stepwise(search, 1, 1),
    usesHeuristic: false,
    isShortest: (diagonal) => !diagonal,
  },
  greedy: { run: (search) => stepwise(search, 0, 0), usesHeuristic: true, isShortest: () => false },
  dfs: { run: (search) => stepwise(search, 0, 0), usesHeuristic: false, isShortest: () => false },
};

/** Searches from the start to the nearest goal. Leaves the maze as it is, and keeps nothing of it. */
export function solve(maze: Maze, options: SolveOptions = {}): Solution {
  const { diagonal = false, observer } = options;
  const algo = oneOf("search", options.algo ?? "astar", SOLVER_NAMES);
  const chosen = oneOf(
    "heuristic",
    options.heuristic ?? (diagonal ? "octile" : "manhattan"),
    HEURISTIC_NAMES,
  );
  const { run, usesHeuristic, isShortest } = SEARCHES[algo];
  const heuristic = usesHeuristic ? chosen : undefined;
  const optimal = isShortest(diagonal) && (!heuristic || neverOverestimates(heuristic, diagonal));
  const ends = withEnds(maze, { from: options.from ?? maze.start, to: options.to });
  // A whole number that came in a list of fractions is stored as one, and would slow every sum made with it.
  const goals = goalsOf(ends).map(([x, y]): Point => [x | 0, y | 0]);
  const start = tileAt(maze, ...ends.start) | 0;

  const marks = borrowMarks(maze, goals);
  const { route, expanded } = run({
    grid: maze,
    steps: stepsOf(maze),
    marks,
    start,
    goals,
    diagonal,
    heuristic,
    optimal,
    observer,
  });
  if (!options.explored) returnMarks(marks);

  const solved = route.length > 0;
  const steps = solved ? route.length - 1 : 0;
  let path: Point[] | undefined;
  return {
    solved,
    steps,
    cost: diagonal ? costOf(maze, route) : steps,
    optimal,
    expanded,
    start: ends.start,
    goal: solved ? pointOf(maze, route[steps]) : ends.goal,
    get path() {
      return (path ??= pointsOf(maze, route));
    },
    route,
    algo,
    heuristic,
    ...(options.explored && { explored: intoExplored(marks) }),
  };
}

/** `pointOf` for a whole route, with no call a tile: this runs once, before it is ever compiled. */
function pointsOf({ stride }: Grid, route: Int32Array): Point[] {
  const points = new Array<Point>(route.length);
  for (let at = 0; at < route.length; at++) {
    const column = route[at] % stride;
    points[at] = [column - 1, (route[at] - column) / stride - 1];
  }
  return points;
}

function costOf({ stride }: Grid, route: Int32Array): number {
  let straight = 0;
  let slanted = 0;
  for (let at = 1; at < route.length; at++) {
    const step = Math.abs(route[at] - route[at - 1]);
    if (step === 1 || step === stride) straight++;
    else slanted++;
  }
  return straight + slanted * Math.SQRT2;
}
