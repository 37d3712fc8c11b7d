import { isFloor, tileAt } from "../core/grid";
import { aStarInEightDirections, aStarInFourDirections } from "./a-star";
import { aStarWithCosts } from "./a-star-with-costs";
import { bestFirstSearch } from "./best-first";
import { searchFromBothEnds } from "./both-ends";
import { DistanceHeuristic, exactHeuristicFor, type Heuristic, NO_HEURISTIC } from "./heuristics";
import { FIRST_JUMP, jumpPointSearch } from "./jps";
import { Marks } from "./marks";
import { entryOf, type OpenList } from "./open-lists/open-list";
import { OpenLists } from "./open-lists/open-lists";
import type { Method, Outcome, Query, Search } from "./search";
import type { Terrain } from "./terrain";

/** A ring needs a stack for each f that may be waiting, so it suits only small costs. */
const DEAREST_FOR_RING = 255;

/** Runs one search after another on the same tiles, and keeps its working memory between them. */
export class Searcher {
  /** After a search, these say which tiles it closed. */
  readonly marks: Marks;
  private readonly lists = new OpenLists();

  constructor(tiles: Uint8Array) {
    this.marks = new Marks(tiles);
  }

  /** `better` is a heuristic to use in place of the one that the method names. */
  run(terrain: Terrain, query: Query, method: Method, better?: Heuristic): Outcome {
    const search = this.begin(terrain, query, method, better ?? heuristicFor(terrain, query, method));
    const { lists } = this;
    const { diagonal, costs, cheapest, dearest, hasWholeCosts } = terrain;

    // At the start g is 0, so f is h.
    const h = search.heuristic.estimate(query.start[0], query.start[1]);
    const opened = <List extends Omit<OpenList, "g">>(open: List, entry = entryOf(search.start, 0)): List => {
      open.push(entry, h, 0);
      method.observer?.open?.(search.start, 0, h, h);
      return open;
    };
    if (method.algo === "jps") {
      const route = jumpPointSearch(search, opened(lists.emptyFor(terrain, method, h), FIRST_JUMP));
      return { route, expanded: search.expanded };
    }

    if (!better && isDefaultSearch(terrain, query, method)) {
      if (cheapest === 1 && dearest === 1) {
        const goal = diagonal
          ? aStarInEightDirections(search, opened(lists.emptyFor(terrain, method, h)))
          : aStarInFourDirections(search, opened(lists.emptyTwoStacks(h)));
        return outcomeOf(search, goal);
      }
      if (costs && hasWholeCosts && dearest <= DEAREST_FOR_RING && !diagonal) {
        return outcomeOf(search, aStarWithCosts(search, opened(lists.emptyRing(terrain, h))));
      }
    }
    return outcomeOf(search, bestFirstSearch(search, opened(lists.emptyFor(terrain, method, h))));
  }

  /** Tries to find a route as short as A*'s with far less work. It gives undefined if `run` has to do it. */
  tryBothEnds(terrain: Terrain, query: Query, method: Method): Outcome | undefined {
    const goal = query.goals[0];
    if (terrain.diagonal || terrain.costs || !isFloor(terrain.grid, goal[0], goal[1])) return undefined;
    if (method.observer || !isDefaultSearch(terrain, query, method)) return undefined;
    return searchFromBothEnds(terrain, this.marks, query.start, goal);
  }

  private begin(terrain: Terrain, query: Query, method: Method, heuristic: Heuristic): Search {
    const { marks } = this;
    const { goals } = query;
    marks.clear();
    for (const goal of goals) marks.markGoal(tileAt(terrain.grid, goal[0], goal[1]));
    const start = tileAt(terrain.grid, query.start[0], query.start[1]);
    return { terrain, method, start, goals, heuristic, marks, expanded: 0 };
  }
}

function isDefaultSearch({ diagonal }: Terrain, { goals }: Query, { algo, heuristic }: Method): boolean {
  return goals.length === 1 && algo === "astar" && heuristic === exactHeuristicFor(diagonal);
}

function outcomeOf({ terrain, marks, start, expanded }: Search, goal: number): Outcome {
  return { route: goal < 0 ? new Int32Array(0) : marks.routeTo(goal, start, terrain.steps), expanded };
}

export function heuristicFor({ cheapest }: Terrain, { goals }: Query, { heuristic }: Method): Heuristic {
  return heuristic ? new DistanceHeuristic(heuristic, goals, cheapest) : NO_HEURISTIC;
}
