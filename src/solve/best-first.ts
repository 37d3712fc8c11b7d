// Best-first search keeps an open list of the nodes that it has seen, and always expands the one with the least f.
// A*, Dijkstra's, greedy, breadth-first and depth-first search differ only in what they take f to be.
import { withoutSide } from "../core/directions";
import type { CorridorWalker } from "./corridors";
import type { SolverName } from "./names";
import { EMPTY, entryOf, headingOf, nodeOf, type OpenList } from "./open-lists/open-list";
import { NOT_FOUND, type Search } from "./search";

/** The nodes that a search moves among. Each has up to eight moves, and a set of moves has one bit for each. */
export interface Graph {
  /** The moves that are worth trying from a node that was entered in the direction `heading`. */
  movesFrom(node: number, heading: number): number;
  /** Which of the moves to open next. Of nodes that tie, the one opened last is expanded first. */
  nextMove(moves: number, node: number, heading: number): number;
  neighbour(node: number, direction: number): number;
  stepCost(neighbour: number, direction: number): number;
  /** Notes a way from `node` that reaches `neighbour` at cost `g`. It returns false if one as cheap is known. */
  relax(node: number, neighbour: number, g: number): boolean;
}

/** Goes on from the start, which waits on the open list, and returns the first goal to leave that list. */
export function bestFirstSearch(
  search: Search,
  graph: Graph,
  open: OpenList,
  corridors?: CorridorWalker,
): number {
  const { marks, heuristic } = search;
  const { algo, observer } = search.method;

  for (let entry = open.pop(); entry !== EMPTY; entry = open.pop()) {
    const node = nodeOf(entry);
    const heading = headingOf(entry);
    // A node may wait more than once, reached by different ways. Only the first to come out counts.
    if (!marks.close(node, heading)) continue;
    if (marks.isGoal(node)) return node;
    search.expanded++;
    const { g: parentG, f: parentF } = open;
    observer?.expand?.(node, parentG, heuristic.estimate(node), parentF);

    let moves = graph.movesFrom(node, heading);
    while (moves !== 0) {
      const direction = graph.nextMove(moves, node, heading);
      moves = withoutSide(moves, direction);
      const neighbour = graph.neighbour(node, direction);
      const g = parentG + graph.stepCost(neighbour, direction);
      if (!graph.relax(node, neighbour, g)) continue;
      const h = heuristic.estimate(neighbour);
      const f = priority(algo, g, h, parentF);
      const step = entryOf(neighbour, direction);
      if (corridors) corridors.openFarEnd(step, f, g);
      else open.push(step, f, g);
      observer?.open?.(neighbour, g, h, f);
    }
  }
  return NOT_FOUND;
}

/** The f of a node. `g` is the cost from the start and `h` the estimate of the rest, which Dijkstra's takes as 0. */
function priority(algo: SolverName, g: number, h: number, parentF: number): number {
  if (algo === "astar" || algo === "dijkstra") return g + h;
  if (algo === "greedy") return h;
  // Breadth-first search counts steps. In depth-first search all nodes tie, so the newest is next.
  return algo === "bfs" ? parentF + 1 : 0;
}
