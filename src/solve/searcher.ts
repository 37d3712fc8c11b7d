import { tileAt } from "../core/grid";
import { aStarInEightDirections, aStarInFourDirections } from "./a-star";
import { aStarWithCosts } from "./a-star-with-costs";
import { bestFirstSearch } from "./best-first";
import { headStraightForGoal } from "./head-straight";
import { DistanceHeuristic, exactHeuristicFor, type Heuristic, NO_HEURISTIC } from "./heuristics";
import { FIRST_JUMP, jumpPointSearch } from "./jps";
import { Marks } from "./marks";
import { entryOf, type OpenList } from "./open-lists/open-list";
import { OpenLists } from "./open-lists/open-lists";
import type { Method, Outcome, Query } from "./search";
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
    const { marks, lists } = this;
    const { goals } = query;
    this.markOnly(goals, terrain);
    const start = tileAt(terrain.grid, query.start[0], query.start[1]);
    const heuristic = better ?? heuristicFor(terrain, query, method);
    const search = { terrain, method, start, goals, heuristic, marks, expanded: 0 };

    // At the start g is 0, so f is h.
    const h = heuristic.estimate(query.start[0], query.start[1]);
    const opened = <List extends Omit<OpenList, "g">>(open: List, entry = entryOf(start, 0)): List => {
      open.push(entry, h, 0);
      method.observer?.open?.(start, 0, h, h);
      return open;
    };
    if (method.algo === "jps") {
      const route = jumpPointSearch(search, opened(lists.emptyFor(terrain, method, h), FIRST_JUMP));
      return { route, expanded: search.expanded };
    }

    const { diagonal, costs, cheapest, dearest, hasWholeCosts } = terrain;
    const isDefault =
      !better &&
      goals.length === 1 &&
      method.algo === "astar" &&
      method.heuristic === exactHeuristicFor(diagonal);
    const everyTileCostsOne = cheapest === 1 && dearest === 1;
    let goal: number;
    if (isDefault && everyTileCostsOne && !diagonal) {
      goal = method.observer ? -1 : headStraightForGoal(search);
      if (goal < 0) {
        this.markOnly(goals, terrain);
        goal = aStarInFourDirections(search, opened(lists.emptyTwoStacks(h)));
      }
    } else if (isDefault && everyTileCostsOne) {
      goal = aStarInEightDirections(search, opened(lists.emptyFor(terrain, method, h)));
    } else if (isDefault && costs && hasWholeCosts && dearest <= DEAREST_FOR_RING && !diagonal) {
      goal = aStarWithCosts(search, opened(lists.emptyRing(terrain, h)));
    } else {
      goal = bestFirstSearch(search, opened(lists.emptyFor(terrain, method, h)));
    }
    const route = goal < 0 ? new Int32Array(0) : marks.routeTo(goal, start, terrain.steps);
    return { route, expanded: search.expanded };
  }

  private markOnly(goals: Query["goals"], { grid }: Terrain): void {
    this.marks.clear();
    for (const goal of goals) this.marks.markGoal(tileAt(grid, goal[0], goal[1]));
  }
}

export function heuristicFor({ cheapest }: Terrain, { goals }: Query, { heuristic }: Method): Heuristic {
  return heuristic ? new DistanceHeuristic(heuristic, goals, cheapest) : NO_HEURISTIC;
}
