import { SIDE_COUNT, sidesWith } from "../core/directions";
import { FLOOR, type Grid, tileAt, WALL } from "../core/grid";
import { goalsOf, type Maze } from "../core/maze";
import { type Grade, ratingOf } from "./grade";
import { solve } from "./solve";

/** Everything counts tiles and moves in four directions. What needs a route is null without one. */
export interface MazeStats {
  readonly width: number;
  readonly height: number;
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

export function stats(maze: Maze): MazeStats {
  const solution = solve(maze);
  const { route, solved, steps } = solution;
  const rating = ratingOf(maze, solution);
  const { floorTiles, deadEnds, piecesLessLoops } = countTiles(maze);

  const unreached = { ...maze, tiles: maze.tiles.slice() };
  const reached = fillIn(unreached, solved ? route : [tileAt(maze, ...maze.start)]);
  let unreachableAreas = 0;
  for (let tile = 0; (tile = unreached.tiles.indexOf(FLOOR, tile)) >= 0; unreachableAreas++) {
    fillIn(unreached, [tile]);
  }

  return {
    width: maze.width,
    height: maze.height,
    floorTiles,
    deadEnds,
    loops: 1 + unreachableAreas - piecesLessLoops,
    unreachableAreas,
    unreachableTiles: floorTiles - reached.count,
    routeSteps: solved ? steps : null,
    routeJunctions: solved ? countJunctions(maze, route) : null,
    deepestWrongTurn: solved ? reached.depth : null,
    walkerSteps: rating?.walkerSteps ?? null,
    score: rating?.score ?? null,
    grade: rating?.grade ?? null,
  };
}

function countTiles(maze: Maze): { floorTiles: number; deadEnds: number; piecesLessLoops: number } {
  const { tiles, stride } = maze;
  let floorTiles = 0;
  let deadEnds = 0;
  let piecesLessLoops = 0;
  for (let tile = stride; tile < tiles.length - stride; tile++) {
    if (tiles[tile] === WALL) continue;
    floorTiles++;
    deadEnds += +(waysOut(maze, tile) === 1);
    // Euler's formula: tiles, less touching pairs, plus 2x2 squares.
    const right = tiles[tile + 1];
    const below = tiles[tile + stride];
    piecesLessLoops += 1 - right - below + (right & below & tiles[tile + stride + 1]);
  }
  for (const end of new Set([maze.start, ...goalsOf(maze)].map(([x, y]) => tileAt(maze, x, y)))) {
    deadEnds -= +(waysOut(maze, end) === 1);
  }
  return { floorTiles, deadEnds, piecesLessLoops };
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
  return SIDE_COUNT[sidesWith(tiles, tile, 1, stride, FLOOR)];
}

/** Walls up the floor joined to `sources`. Says how many tiles that was, and how far the last lay. */
function fillIn({ tiles, stride }: Grid, sources: Iterable<number>): { count: number; depth: number } {
  let wave: number[] = [];
  const reach = (tile: number): void => {
    if (tiles[tile] === WALL) return;
    tiles[tile] = WALL;
    wave.push(tile);
  };
  for (const source of sources) reach(source);
  let count = 0;
  let depth = -1;
  for (; wave.length > 0; depth++) {
    const reached = wave;
    count += reached.length;
    wave = [];
    for (const tile of reached) {
      reach(tile - stride);
      reach(tile + 1);
      reach(tile + stride);
      reach(tile - 1);
    }
  }
  return { count, depth };
}
