import { stepsOf } from "../../core/directions";
import { goalTilesOf, type Maze } from "../../core/maze";
import { distancesFrom } from "../../solve/distances";
import { solve } from "../../solve/solve";

/**
 * The shortest route from the player to the exit. A* finds it once. After that, each tile's distance
 * from the exit mends just the part that a move changes, so a hint costs the same on any size of maze.
 */
export class Guide {
  /** By tile: steps to the nearest exit. */
  readonly distances: Int32Array;
  /** From the start to the exit; empty if there is no way. */
  readonly shortestRoute: Int32Array;
  /** Indexed by distance from the exit, and valid up to `remaining`. */
  private readonly route: Int32Array;
  private readonly sides: Int32Array;
  remaining: number;

  constructor(maze: Maze) {
    const exits = goalTilesOf(maze);
    this.distances = distancesFrom(maze, exits);
    this.shortestRoute = solve(maze).route;
    this.route = new Int32Array(maze.tiles.length);
    this.route.set(this.shortestRoute.toReversed());
    this.remaining = this.shortestRoute.length - 1;
    this.sides = stepsOf(maze).subarray(0, 4);
  }

  /** Makes the route start at `position`. */
  follow(position: number): void {
    let tile = position;
    while (!this.contains(tile)) {
      const distance = this.distances[tile];
      this.route[distance] = tile;
      if (distance === 0) break;
      tile = this.stepDown(tile);
    }
    this.remaining = this.distances[position];
  }

  contains(tile: number): boolean {
    const distance = this.distances[tile];
    return distance >= 0 && distance <= this.remaining && this.route[distance] === tile;
  }

  /** Which way the route leaves one of its tiles. */
  directionAt(tile: number): number {
    return this.sides.indexOf(this.route[this.distances[tile] - 1] - tile);
  }

  /** From the exit to the player. A view, good until the next `follow`. */
  get tiles(): Int32Array {
    return this.route.subarray(0, this.remaining + 1);
  }

  /** A neighbour that is nearer the exit: one on the old route if possible, to rejoin it soon. */
  private stepDown(tile: number): number {
    let nearer = tile;
    for (const side of this.sides) {
      if (this.distances[tile + side] !== this.distances[tile] - 1) continue;
      nearer = tile + side;
      if (this.contains(nearer)) break;
    }
    return nearer;
  }
}
