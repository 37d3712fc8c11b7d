import { firstOf, withoutFirst } from "../../core/directions";
import { Random } from "../../core/random";
import { countCells, type ShapedMaze } from "../../core/shapes/shaped-maze";
import { rate, type Rating } from "../grade";
import { routeThrough } from "./solve";

/** In a square maze, on whose tiles the scores are based, a step from cell to cell is two tiles. */
const TILES_IN_A_STEP = 2;
/** Distances on paper that differ by less than this are the same. */
const TOLERANCE = 0.01;

/** How hard a maze is for its size. Its `walkerSteps` go from cell to cell. */
export function ratingOfShaped(maze: ShapedMaze, route = routeThrough(maze)): Rating {
  const walker = new CellWalker(maze);
  const rating = rate(() => TILES_IN_A_STEP * walker.walk(), {
    routeSteps: TILES_IN_A_STEP * (route.length - 1),
    floorTiles: TILES_IN_A_STEP * countCells(maze),
    direct: TILES_IN_A_STEP * maze.tiling.stepsAcross,
  });
  return { ...rating, walkerSteps: Math.round(rating.walkerSteps / TILES_IN_A_STEP) };
}

/**
 * Someone who sees only the next cell and where the goal lies. They try a way that leads nearer to the
 * goal if they can, and otherwise one that leads no farther from it. They walk back from dead ends.
 */
class CellWalker {
  private readonly random = new Random(0);
  /** For each cell, how far the goal is as the crow flies. */
  private readonly distances: Float32Array;
  private readonly trail: Int32Array;

  constructor(private readonly maze: ShapedMaze) {
    const { tiling } = maze;
    const goal = tiling.centreOf(maze.goal);
    this.trail = new Int32Array(tiling.cellCount);
    this.distances = new Float32Array(tiling.cellCount);
    for (let cell = 0; cell < tiling.cellCount; cell++) {
      this.distances[cell] = tiling.distanceFrom(goal, cell);
    }
  }

  /** The steps of one more walk, with ties broken afresh. */
  walk(): number {
    const { maze, trail } = this;
    const visited = new Uint8Array(maze.tiling.cellCount);
    let steps = 0;
    for (let cell = maze.start, depth = 0; cell !== maze.goal; steps++) {
      visited[cell] = 1;
      const next = this.choose(cell, visited);
      if (next >= 0) trail[depth++] = cell;
      cell = next >= 0 ? next : trail[--depth];
    }
    return steps;
  }

  /** A random one of the most promising neighbours that have not been visited, or -1 if there is none. */
  private choose(cell: number, visited: Uint8Array): number {
    const { tiling, passages } = this.maze;
    let chosen = -1;
    let bestTrend = Infinity;
    let ties = 0;
    for (let sides = passages[cell]; sides !== 0; sides = withoutFirst(sides)) {
      const neighbour = tiling.neighbour(cell, firstOf(sides));
      if (visited[neighbour]) continue;
      const change = this.distances[neighbour] - this.distances[cell];
      const trend = trendOf(change);
      if (trend < bestTrend) {
        chosen = neighbour;
        bestTrend = trend;
        ties = 1;
      } else if (trend === bestTrend && this.random.below(++ties) === 0) chosen = neighbour;
    }
    return chosen;
  }
}

/** For a change in the distance to the goal, this is -1 if it fell, 1 if it grew, and otherwise 0. */
function trendOf(change: number): number {
  return +(change >= TOLERANCE) - +(change <= -TOLERANCE);
}
