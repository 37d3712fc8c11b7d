import { isFloor, type Point, tileAt } from "../core/grid";
import { aStar } from "./a-star";
import { bestFirstSearch } from "./best-first";
import { searchFromBothEnds } from "./both-ends";
import { CorridorWalker, isMostlyCorridors, LONGEST_MOVE } from "./corridors";
import { exactHeuristicFor, type Heuristic, heuristicFor, manhattan } from "./heuristics";
import { jumpPointSearch } from "./jps";
import { Marks } from "./marks";
import { openStart } from "./open-lists/open-list";
import { OpenLists, suitsRing } from "./open-lists/open-lists";
import { type Method, NOT_FOUND, type Outcome, type Query, type Search } from "./search";
import type { Terrain } from "./terrain";
import { TileGraph } from "./tile-graph";

/** Between ends that are nearer than this, plain A* has too little work for a shortcut to save any. */
const LONG_WAY = 128;

/** Runs one search after another on the same tiles, and keeps its working memory between them. */
export class Searcher {
  /** After a search, these say which tiles it closed. */
  readonly marks: Marks;
  private readonly lists = new OpenLists();

  constructor(tiles: Uint8Array) {
    this.marks = new Marks(tiles);
  }

  /** Runs the search that `method` names, tile by tile. `better` is a heuristic to use in place of the method's. */
  run(terrain: Terrain, query: Query, method: Method, better?: Heuristic): Outcome {
    const search = this.begin(terrain, query, method, better);
    if (method.algo === "jps") return jumpPointSearch(search, terrain, this.lists.listFor(terrain, method));
    return this.searchTiles(
      search,
      terrain,
      query.goals[0],
      !better && isDefaultSearch(terrain, query, method),
    );
  }

  /**
   * Tries to find a route as short as A*'s with less work, for a long way on even ground and with no observer. It
   * returns undefined if no shortcut suits, and the caller must then use `run`.
   */
  tryShortcut(terrain: Terrain, query: Query, method: Method): Outcome | undefined {
    const { grid, costs, cheapest, diagonal } = terrain;
    const { start } = query;
    const goal = query.goals[0];
    if (costs || method.observer || !isDefaultSearch(terrain, query, method)) return undefined;
    if (manhattan(goal[0] - start[0], goal[1] - start[1]) < LONG_WAY) return undefined;
    if (cheapest === 1 && isMostlyCorridors(grid)) {
      return this.searchTiles(this.begin(terrain, query, method), terrain, goal, true, LONGEST_MOVE);
    }
    if (diagonal || !isFloor(grid, goal[0], goal[1])) return undefined;
    return searchFromBothEnds(terrain, this.marks, start, goal);
  }

  /** With a `longestMove` of more than one step, it takes corridors as moves. */
  private searchTiles(
    search: Search,
    terrain: Terrain,
    aim: Point,
    isDefault: boolean,
    longestMove = 1,
  ): Outcome {
    const { lists, marks } = this;
    const ring = isDefault && suitsRing(terrain) ? lists.ringFor(terrain, longestMove) : undefined;
    const open = openStart(search, ring ?? lists.listFor(terrain, search.method, longestMove));
    const corridors = longestMove > 1 ? new CorridorWalker(search, terrain, open) : undefined;
    const goal = ring
      ? aStar(search, terrain, aim, ring, corridors)
      : bestFirstSearch(search, new TileGraph(search, terrain, aim), open, corridors);
    const route = goal === NOT_FOUND ? new Int32Array(0) : marks.routeTo(goal, search.start, terrain.steps);
    return { route, expanded: search.expanded };
  }

  private begin(terrain: Terrain, { start, goals }: Query, method: Method, better?: Heuristic): Search {
    const { marks } = this;
    const { grid } = terrain;
    marks.clear();
    for (const goal of goals) marks.markGoal(tileAt(grid, goal[0], goal[1]));
    const heuristic = better ?? heuristicFor(method.heuristic, terrain, goals);
    return { method, start: tileAt(grid, start[0], start[1]), heuristic, marks, expanded: 0 };
  }
}

function isDefaultSearch({ diagonal }: Terrain, { goals }: Query, { algo, heuristic }: Method): boolean {
  return goals.length === 1 && algo === "astar" && heuristic === exactHeuristicFor(diagonal);
}
