// Help texts read this file at start-up, so it loads none of the searches.

export type SolverName = "astar" | "jps" | "dijkstra" | "bfs" | "greedy" | "dfs";

/** The searches, the default first. */
export const SOLVER_NAMES: SolverName[] = ["astar", "jps", "dijkstra", "bfs", "greedy", "dfs"];

export const SOLVERS: Record<SolverName, { title: string; summary: string }> = {
  astar: {
    title: "A*",
    summary: "Expands the tile with the least cost so far (g) plus estimate to go (h).",
  },
  jps: {
    title: "Jump point search",
    summary: "A* that runs along straight lines and stops only where a turn may pay.",
  },
  dijkstra: {
    title: "Dijkstra",
    summary: "Expands the tile that is cheapest to reach, blind to where the goal lies.",
  },
  bfs: {
    title: "Breadth-first",
    summary: "Spreads like a flood: every tile one step away, then two, then three.",
  },
  greedy: {
    title: "Greedy best-first",
    summary: "Expands the tile that looks nearest the goal, whatever it cost to reach.",
  },
  dfs: {
    title: "Depth-first",
    summary: "Follows one passage to its end, then backs up to the last fork.",
  },
};

export const HEURISTIC_NAMES = ["manhattan", "octile", "euclidean", "squared"] as const;
export type HeuristicName = (typeof HEURISTIC_NAMES)[number];
