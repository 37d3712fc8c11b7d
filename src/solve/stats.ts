import { countSides, sideStepsOf, sidesWith } from "../core/directions";
import { floodFill, unvisitedTiles } from "../core/flood-fill";
import { FLOOR, type Grid, type Point, tileAt, WALL } from "../core/grid";
import { goalTilesOf, type Maze } from "../core/maze";
import { reviveGrid } from "../core/revive";
import { type AnyMaze, isShaped, type ShapedMaze } from "../core/shapes/shaped-maze";
import { type Grade, ratingOf } from "./grade";
import { solve } from "./solve";
import type { ShapedStats } from "./shaped/stats";

// eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on use, to keep start-up short
const shaped = (): typeof import("./shaped/stats") => require("./shaped/stats");

/** Everything counts tiles and steps in four directions, whatever they cost. What needs a route is null without one. */
export interface MazeStats {
  readonly width: number;
  readonly height: number;
  readonly start: Point;
  /** Of several exits, this is the nearest, which is the one that the route leads to. */
  readonly goal: Point;
  readonly floorTiles: number;
  /** Floor tiles with one way out, other than the start and the exits. */
  readonly deadEnds: number;
  /** Islands of wall that one can walk round. An open room is not a loop. */
  readonly loops: number;
  /** Pieces of floor that cannot be reached from the start, and their tiles. */
  readonly unreachableAreas: number;
  readonly unreachableTiles: number;
  /** The length of the shortest route. */
  readonly routeSteps: number | null;
  /** Tiles on that route with more than one way on. */
  readonly routeJunctions: number | null;
  /** The most steps that any tile lies from that route. */
  readonly deepestWrongTurn: number | null;
  /** These three are the maze's `Rating`. */
  readonly walkerSteps: number | null;
  readonly score: number | null;
  readonly grade: Grade | null;
}

export function stats(given: ShapedMaze): ShapedStats;
export function stats(given: Maze): MazeStats;
export function stats(given: AnyMaze): MazeStats | ShapedStats {
  if (isShaped(given)) return shaped().statsOfShaped(given);
  const maze = { ...reviveGrid(given), costs: undefined };
  const solution = solve(maze);
  const { route, solved, steps, start, goal } = solution;
  const rating = ratingOf(maze, solution);
  const { floorTiles, deadEnds, eulerCharacteristic } = countTiles(maze);

  const unvisited = maze.tiles.slice();
  const sideSteps = sideStepsOf(maze);
  const reached = floodFill(unvisited, sideSteps, solved ? route : [tileAt(maze, ...start)]);
  let unreachableAreas = 0;
  for (const tile of unvisitedTiles(unvisited)) {
    floodFill(unvisited, sideSteps, [tile]);
    unreachableAreas++;
  }

  return {
    width: maze.width,
    height: maze.height,
    start,
    goal,
    floorTiles,
    deadEnds,
    loops: 1 + unreachableAreas - eulerCharacteristic,
    unreachableAreas,
    unreachableTiles: floorTiles - reached.size,
    routeSteps: solved ? steps : null,
    routeJunctions: solved ? countJunctions(maze, route) : null,
    deepestWrongTurn: solved ? reached.depth : null,
    walkerSteps: rating?.walkerSteps ?? null,
    score: rating?.score ?? null,
    grade: rating?.grade ?? null,
  };
}

/** The Euler characteristic of the floor is the number of its separate pieces less the number of its loops. */
function countTiles(maze: Maze): { floorTiles: number; deadEnds: number; eulerCharacteristic: number } {
  const { tiles, stride } = maze;
  let floorTiles = 0;
  let deadEnds = 0;
  let eulerCharacteristic = 0;
  for (let tile = stride; tile < tiles.length - stride; tile++) {
    if (tiles[tile] === WALL) continue;
    floorTiles++;
    deadEnds += +(waysOut(maze, tile) === 1);
    // By Euler's formula it is vertices less edges plus faces: here tiles, touching pairs and 2x2 squares.
    const right = tiles[tile + 1];
    const below = tiles[tile + stride];
    eulerCharacteristic += 1 - (right + below) + (right & below & tiles[tile + stride + 1]);
  }
  for (const end of new Set([tileAt(maze, ...maze.start), ...goalTilesOf(maze)])) {
    deadEnds -= +(waysOut(maze, end) === 1);
  }
  return { floorTiles, deadEnds, eulerCharacteristic };
}

function countJunctions(grid: Grid, route: Int32Array): number {
  let junctions = 0;
  for (let at = 0; at < route.length - 1; at++) {
    const waysBack = at === 0 ? 0 : 1;
    junctions += +(waysOut(grid, route[at]) - waysBack > 1);
  }
  return junctions;
}

function waysOut({ tiles, stride }: Grid, tile: number): number {
  return countSides(sidesWith(tiles, tile, 1, stride, FLOOR));
}
