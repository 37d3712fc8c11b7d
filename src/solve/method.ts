import { describeValue, MazeError, oneOf, option } from "../core/errors";
import { exactHeuristicFor, neverOverestimates } from "./heuristics";
import { HEURISTIC_NAMES, type HeuristicName, SOLVER_NAMES, type SolverName } from "./names";
import type { Method, SearchObserver } from "./search";
import type { TerrainKind } from "./terrain";

export interface MethodOptions {
  /** The default is "astar". */
  readonly algo?: SolverName | (string & {});
  /** For astar, jps and greedy. The default is manhattan in four directions, and octile in eight. */
  readonly heuristic?: HeuristicName | (string & {});
  readonly observer?: SearchObserver;
}

const USES_HEURISTIC: readonly SolverName[] = ["astar", "jps", "greedy"];

/** Whether each search finds the cheapest route, given a heuristic that never overestimates. */
const IS_OPTIMAL: Record<SolverName, (terrain: TerrainKind) => boolean> = {
  astar: () => true,
  dijkstra: () => true,
  jps: ({ costs }) => !costs,
  bfs: ({ costs, diagonal }) => !costs && !diagonal,
  greedy: () => false,
  dfs: () => false,
};

/** Checks the options that choose a search, and fills in the defaults. */
export function methodOf(options: MethodOptions, terrain: TerrainKind): Method {
  const { observer } = options;
  const { diagonal } = terrain;
  const algo = oneOf("search", options.algo ?? "astar", SOLVER_NAMES);
  const named = oneOf("heuristic", options.heuristic ?? exactHeuristicFor(diagonal), HEURISTIC_NAMES);
  const heuristic = USES_HEURISTIC.includes(algo) ? named : undefined;
  const optimal = IS_OPTIMAL[algo](terrain) && (!heuristic || neverOverestimates(heuristic, diagonal));
  if (observer !== undefined && typeof (observer?.open ?? observer?.expand) !== "function") {
    throw new MazeError(
      `${option("observer")} takes an object with the methods open and expand, not ${describeValue(observer)}.`,
      "BAD_OPTION",
    );
  }
  return { algo, heuristic, optimal, observer };
}
