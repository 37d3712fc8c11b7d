import { checkOptions, trueOrFalse } from "../core/check-options";
import { MazeError, option } from "../core/errors";
import { costAt, FLOOR, type Grid, isFloor, type Point, tileAt } from "../core/grid";
import { isOnePoint, type PointLike, pointOnFloor, pointOnMap, tileOnMap } from "../core/point";
import { pointsNearest } from "./closest";
import { copyOf, type CostMap, type OwnGrid, setCost } from "./cost-map";
import { type Flow, flowTo } from "./flow";
import { heuristicFor } from "./heuristics";
import { methodOf, type MethodOptions } from "./method";
import { Preparation } from "./prepared/preparation";
import { type CostedPath, costOfRoute, pathOf } from "./route";
import type { Method } from "./search";
import { Searcher } from "./searcher";
import { smoothed } from "./smooth";
import { type Terrain, terrainOf, terrainWith } from "./terrain";

export interface PathfinderOptions {
  /** Eight directions. A diagonal costs √2 times as much, and needs both tiles beside it to be floor. */
  readonly diagonal?: boolean;
}

export interface FindOptions extends MethodOptions {
  /** If no goal can be reached, lead to the reachable tile that lies nearest to one. `solved` is still false. */
  readonly closest?: boolean;
  /** Keep only the points of `path` between which a straight line touches no wall. */
  readonly smooth?: boolean;
}

const FIND_OPTIONS = ["closest", "smooth", "algo", "heuristic", "observer"];

export interface FoundPath {
  /** Whether the path ends at a goal. */
  readonly solved: boolean;
  /** The moves from tile to tile and their cost, before any smoothing. With no path, both are 0. */
  readonly steps: number;
  readonly cost: number;
  /** The points from the start to the end, or none. */
  readonly path: Point[];
  readonly start: Point;
  /** Where the path ends. With no path, it is the first of the goals. */
  readonly goal: Point;
  /** Whether the search promises the cheapest path. The default one does. */
  readonly optimal: boolean;
  /** How many places had their neighbours looked at. */
  readonly expanded: number;
}

/** Finds paths on one map, which it copies. It is built once and asked many times. */
export class Pathfinder {
  private readonly grid: OwnGrid;
  private readonly searcher: Searcher;
  private terrain: Terrain;
  private preparation: Preparation | undefined;

  constructor(map: Grid | CostMap, options: PathfinderOptions = {}) {
    checkOptions("Pathfinder", options, ["diagonal"]);
    this.grid = copyOf(map);
    this.terrain = terrainOf(this.grid, trueOrFalse("diagonal", options.diagonal));
    this.searcher = new Searcher(this.grid.tiles);
  }

  /** Spends time once so that `find` is faster. Answers stay right after `setCost`, and this makes them fast again. */
  prepare(): this {
    if (this.preparation?.isCurrent) return this;
    this.terrain = terrainOf(this.grid, this.terrain.diagonal);
    this.preparation = new Preparation(this.terrain);
    return this;
  }

  /** The cheapest path to a goal, or to whichever of several is cheapest to reach. A goal in a wall is out of reach. */
  find(from: PointLike, to: PointLike | readonly PointLike[], options: FindOptions = {}): FoundPath {
    const start = pointOnFloor(this.grid, from, "start", "from");
    const goals = this.goalsIn(to);
    checkOptions("find", options, FIND_OPTIONS);
    const closest = trueOrFalse("closest", options.closest);
    const smooth = trueOrFalse("smooth", options.smooth);
    const method = methodOf(options, this.terrain);

    const toGoal = this.search(start, goals, method);
    const solved = toGoal.path.length > 0;
    const { path, cost, expanded } =
      solved || !closest ? toGoal : this.searchNear(start, goals, method, toGoal);
    return {
      solved,
      steps: Math.max(path.length - 1, 0),
      cost,
      path: smooth ? smoothed(this.grid, path) : path,
      start,
      goal: path.length > 0 ? path[path.length - 1] : goals[0],
      optimal: method.optimal,
      expanded,
    };
  }

  /** The way to a goal from everywhere at once, for a crowd. It does not follow later changes to the map. */
  flowTo(to: PointLike | readonly PointLike[]): Flow {
    return flowTo(
      this.terrain,
      this.goalsIn(to).filter(([x, y]) => isFloor(this.grid, x, y)),
    );
  }

  /** The cost of stepping onto a tile, or 0 for a wall. */
  getCost(x: number, y: number): number {
    const cost = costAt(this.grid, tileOnMap(this.grid, x, y));
    return cost === Infinity ? 0 : cost;
  }

  /** Changes the cost of stepping onto a tile. A cost of 0 makes it a wall. */
  setCost(x: number, y: number, cost: number): void {
    const { grid, terrain } = this;
    const tile = tileOnMap(this.grid, x, y);
    const before = costAt(grid, tile);
    setCost(grid, x, y, cost);
    const after = costAt(grid, tile);
    this.searcher.marks.noteChange(tile);
    this.preparation?.noteChange(tile, before, after);
    if (after < Infinity) this.terrain = terrainWith(terrain, after);
  }

  private goalsIn(to: PointLike | readonly PointLike[]): Point[] {
    if (isOnePoint(to)) return [pointOnMap(this.grid, to, "goal", "to")];
    if (to.length === 0)
      throw new MazeError(`${option("to")} is an empty list. Give at least one goal.`, "BAD_OPTION");
    return to.map((goal) => pointOnMap(this.grid, goal, "goal", "to"));
  }

  private search(start: Point, wanted: readonly Point[], method: Method): CostedPath {
    const { grid, terrain, searcher } = this;
    const mayReach = this.reachTest(start);
    const goals = wanted.filter((goal) => mayReach(tileAt(grid, goal[0], goal[1])));
    if (goals.length === 0) return { path: [], cost: 0, expanded: 0 };

    const query = { start, goals };
    // Whoever names another search, or watches, wants to see that search at work.
    const wantsOnlyAnswer = method.algo === "astar" && method.optimal && !method.observer;
    const preparation = wantsOnlyAnswer && this.preparation?.isUsable ? this.preparation : undefined;
    const prepared = preparation?.pathFor(query, terrain);
    if (prepared) return prepared;

    const better = preparation?.betterHeuristic(heuristicFor(method.heuristic, terrain, goals), goals);
    const { route, expanded } =
      searcher.tryShortcut(terrain, query, method) ?? searcher.run(terrain, query, method, better);
    return { path: pathOf(grid, route), cost: costOfRoute(terrain, route), expanded };
  }

  /** Leads to the reachable tile nearest to goals that `failed` did not reach. Of several, it takes the cheapest. */
  private searchNear(start: Point, goals: readonly Point[], method: Method, failed: CostedPath): CostedPath {
    // A goal in a wall mostly has reachable floor beside it, and trying that first spares a look at the whole region.
    if (failed.expanded === 0) {
      const toNeighbour = this.search(start, pointsNearest(this.grid, goals, this.reachTest(start)), method);
      if (toNeighbour.path.length > 0) return toNeighbour;
    }
    // A search that fails has closed every tile that can be reached, unless it jumped over some.
    if (method.algo === "jps") this.searcher.run(this.terrain, { start, goals }, methodOf({}, this.terrain));
    return this.search(
      start,
      pointsNearest(this.grid, goals, (tile) => this.searcher.marks.isClosed(tile)),
      method,
    );
  }

  /** A test that passes every tile which can be reached from `start`, and as few others as are known. */
  private reachTest(start: Point): (tile: number) => boolean {
    const { tiles } = this.grid;
    const startTile = tileAt(this.grid, start[0], start[1]);
    const preparation = this.preparation?.isUsable ? this.preparation : undefined;
    return (tile) => tiles[tile] === FLOOR && (!preparation || preparation.wereJoined(startTile, tile));
  }
}
