import { costAt, type Point, tileAt } from "../../core/grid";
import { costsTo } from "../flow";
import { type Heuristic, manhattan, octile } from "../heuristics";
import type { CostedPath } from "../route";
import type { Query } from "../search";
import type { Terrain } from "../terrain";
import { LandmarkHeuristic } from "./landmark-heuristic";
import { type Landmarks, placeLandmarks } from "./landmarks";
import { regionsOf } from "./regions";
import { type MeasuredPath, pathThrough } from "./subgoal-path";
import { SubgoalSearch } from "./subgoal-search";

/** On a larger map only the regions are found, as the other tables take 30 bytes or more a tile. */
const MOST_TILES = 4097 * 4097;
const LANDMARKS_WITH_COSTS = 6;
/** The graph is searched once for each goal. With more goals than this, one search of the tiles is quicker. */
const MOST_GOALS = 16;
/** Scattered obstacles give a graph this many edges for each tile, and then it saves nothing on a short way. */
const MANY_EDGES = 0.7;
const SHORT_WAY = 64;
/** With this many edges, and routes hardly longer than with no walls, it saves nothing in four directions. */
const SOME_EDGES = 0.3;
const LITTLE_STRETCH = 1.04;

/**
 * What `prepare` works out about a map: its regions, and then a graph of subgoals for even ground or landmarks
 * for ground with costs. It stays of use while tiles only get dearer or become walls, since that can neither
 * join two regions nor make another route cheaper.
 */
export class Preparation {
  private readonly regions: Int32Array;
  private readonly subgoalSearch?: SubgoalSearch;
  private readonly landmarks?: Landmarks;
  private readonly leastDistanceForGraph: number = 0;
  /** For each tile that has changed since, the cost that it had then. A wall's is Infinity. */
  private readonly formerCosts = new Map<number, number>();
  private readonly cheaperTiles = new Set<number>();

  constructor(private readonly terrain: Terrain) {
    const { grid, diagonal, costs } = terrain;
    this.regions = regionsOf(grid);
    if (grid.width * grid.height > MOST_TILES) return;
    if (costs) {
      this.landmarks = placeLandmarks(
        LANDMARKS_WITH_COSTS,
        this.regions,
        (tiles) => costsTo(terrain, tiles).costs,
      );
    } else {
      this.subgoalSearch = new SubgoalSearch(grid, diagonal, this.regions);
      this.leastDistanceForGraph = leastDistanceFor(this.subgoalSearch, terrain);
    }
  }

  /** Whether the map is just as it was. */
  get isCurrent(): boolean {
    return this.formerCosts.size === 0;
  }

  /** Whether no tile is cheaper than it was. Only then may the methods below be asked. */
  get isUsable(): boolean {
    return this.cheaperTiles.size === 0;
  }

  noteChange(tile: number, before: number, after: number): void {
    const former = this.formerCosts.get(tile) ?? before;
    if (after === former) this.formerCosts.delete(tile);
    else this.formerCosts.set(tile, former);
    if (after < former) this.cheaperTiles.add(tile);
    else this.cheaperTiles.delete(tile);
  }

  /** Whether two tiles were in the same region. If they were not, there is still no route between them. */
  wereJoined(tile: number, other: number): boolean {
    return this.regions[tile] === this.regions[other];
  }

  /** A better estimate than `plain` of the cost to these goals, if one is known. */
  betterHeuristic(plain: Heuristic, goals: readonly Point[]): Heuristic | undefined {
    return this.landmarks && new LandmarkHeuristic(this.landmarks, plain, this.terrain.grid, goals);
  }

  /** The cheapest route to goals in the start's region, or undefined if it is better to search the tiles for it. */
  pathFor({ start, goals }: Query, now: Terrain): CostedPath | undefined {
    const { subgoalSearch } = this;
    if (!subgoalSearch || goals.length > MOST_GOALS) return undefined;
    const { diagonal, cheapest } = this.terrain;
    const distanceTo = (goal: Point): number =>
      (diagonal ? octile : manhattan)(goal[0] - start[0], goal[1] - start[1]);
    let best: MeasuredPath | undefined;
    let expanded = 0;
    const nearestFirst =
      goals.length === 1 ? goals : [...goals].sort((a, b) => distanceTo(a) - distanceTo(b));
    if (distanceTo(nearestFirst[0]) < this.leastDistanceForGraph) return undefined;
    for (const goal of nearestFirst) {
      if (best && distanceTo(goal) >= best.length) break;
      const bends = subgoalSearch.bendsBetween(start, goal);
      const found = pathThrough(subgoalSearch.graph, diagonal, start, bends, goal);
      expanded += subgoalSearch.expanded;
      if (!best || found.length < best.length) best = found;
    }
    if (!best || !(this.isCurrent || this.isUntouched(best.path, now))) return undefined;
    return { path: best.path, cost: best.length * cheapest, expanded };
  }

  /** Whether every step of a path is still allowed, at the cost that it had. */
  private isUntouched(path: readonly Point[], { grid }: Terrain): boolean {
    return path.every(([x, y], at) => {
      const [fromX, fromY] = path[Math.max(at - 1, 0)];
      const hasRoom = grid.tiles[tileAt(grid, fromX, y)] && grid.tiles[tileAt(grid, x, fromY)];
      return hasRoom && costAt(grid, tileAt(grid, x, y)) === this.terrain.cheapest;
    });
  }
}

/** The distance from start to goal at which the graph becomes faster to search than the tiles. */
function leastDistanceFor(search: SubgoalSearch, { grid, diagonal }: Terrain): number {
  const edgesPerTile = search.graph.targets.length / (grid.width * grid.height);
  // In four directions, A* on the tiles goes straight to the goal as long as obstacles hardly lengthen the way.
  if (!diagonal && edgesPerTile > SOME_EDGES && search.stretch() < LITTLE_STRETCH) return Infinity;
  return edgesPerTile > MANY_EDGES ? SHORT_WAY : 0;
}
