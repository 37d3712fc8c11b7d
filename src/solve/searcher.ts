import { tileAt } from "../core/grid";
import { aStarInEightDirections, aStarInFourDirections } from "./a-star";
import { bestFirstSearch } from "./best-first";
import { DistanceHeuristic, exactHeuristicFor, type Heuristic, NO_HEURISTIC } from "./heuristics";
import { jumpPointSearch } from "./jps";
import { Marks } from "./marks";
import { entryOf } from "./open-lists/open-list";
import { OpenLists } from "./open-lists/open-lists";
import { TwoStacks } from "./open-lists/two-stacks";
import type { Method, Outcome, Query, Search } from "./search";
import type { Terrain } from "./terrain";

const NO_ROUTE = new Int32Array(0);

/** Runs one search after another on the same tiles, and keeps its working memory between them. */
export class Searcher {
  /** After a search, these say which tiles it closed. */
  readonly marks: Marks;
  private readonly lists = new OpenLists();

  constructor(tiles: Uint8Array) {
    this.marks = new Marks(tiles);
  }

  /** A `heuristic` replaces the one that the method names, on terrain with costs. */
  run(
    terrain: Terrain,
    query: Query,
    method: Method,
    heuristic = heuristicFor(terrain, query, method),
  ): Outcome {
    const { marks } = this;
    const { goals } = query;
    marks.clear();
    for (const goal of goals) marks.markGoal(tileAt(terrain.grid, goal[0], goal[1]));
    const [x, y] = query.start;
    const search = {
      terrain,
      method,
      start: tileAt(terrain.grid, x, y),
      goals,
      heuristic,
      marks,
      expanded: 0,
    };
    const route = this.routeOf(search, heuristic.estimate(x, y));
    return { route, expanded: search.expanded };
  }

  /** Opens the start, where g is 0 and so f is h, and runs the search that the method names. */
  private routeOf(search: Search, h: number): Int32Array {
    const { terrain, method, start, marks } = search;
    method.observer?.open?.(start, 0, h, h);
    const isPlain = isPlainAStar(search);
    const open =
      isPlain && !terrain.diagonal ? this.lists.emptyTwoStacks(h) : this.lists.emptyFor(terrain, method, h);
    open.push(method.algo === "jps" ? 0 : entryOf(start, 0), h, 0);

    let goal: number;
    if (open instanceof TwoStacks) goal = aStarInFourDirections(search, open);
    else if (isPlain) goal = aStarInEightDirections(search, open);
    else if (method.algo === "jps") return jumpPointSearch(search, open);
    else goal = bestFirstSearch(search, open);
    return goal < 0 ? NO_ROUTE : marks.routeTo(goal, start, terrain.steps);
  }
}

export function heuristicFor({ cheapest }: Terrain, { goals }: Query, { heuristic }: Method): Heuristic {
  return heuristic ? new DistanceHeuristic(heuristic, goals, cheapest) : NO_HEURISTIC;
}

function isPlainAStar({ terrain: { costs, cheapest, diagonal }, method, goals }: Search): boolean {
  const isDefault = method.algo === "astar" && method.heuristic === exactHeuristicFor(diagonal);
  return isDefault && goals.length === 1 && !costs && cheapest === 1;
}
