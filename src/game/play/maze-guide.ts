import { sideStepsOf } from "../../core/directions";
import { goalTilesOf, type Maze } from "../../core/maze";
import { distancesFrom } from "../../solve/distances";
import { solve } from "../../solve/solve";
import type { State } from "../level/level";
import { directionsOf } from "../routes";
import type { Guide, Hint } from "./guide";

/**
 * The guide for a plain maze. A* finds the route once. When the player strays, the guide follows falling
 * distances to the exit until it rejoins that route, so a hint costs the same on any size of maze.
 */
export class MazeGuide implements Guide {
  readonly par: number;
  readonly isParProven = true;
  readonly shortestRoute: Int32Array;
  /** By tile, the steps to the nearest exit. */
  private readonly distances: Int32Array;
  /** The tiles of the latest hint, by their distance from the exit. It is valid up to `length`. */
  private readonly route: Int32Array;
  private length: number;
  private readonly sides: readonly number[];

  constructor(private readonly maze: Maze) {
    this.distances = distancesFrom(maze, goalTilesOf(maze));
    // A game counts steps, whatever a file says that its tiles cost.
    this.shortestRoute = solve({ ...maze, costs: undefined }).route;
    this.length = this.shortestRoute.length;
    this.par = this.length > 0 ? this.length - 1 : Infinity;
    this.route = new Int32Array(maze.tiles.length);
    this.route.set(this.shortestRoute.toReversed());
    this.sides = Array.from(sideStepsOf(maze));
  }

  movesLeft({ tile }: State): number {
    return this.distances[tile];
  }

  hintFrom({ tile }: State): Hint {
    this.mendRouteFrom(tile);
    const tiles = this.route.subarray(0, this.length);
    return {
      tiles,
      waits: false,
      directionAt: (tile) => this.directionAt(tile),
      moves: () => directionsOf(this.maze, tiles.toReversed()),
    };
  }

  private mendRouteFrom(position: number): void {
    for (let tile = position; !this.isOnRoute(tile); tile = this.nearerNeighbour(tile)) {
      this.route[this.distances[tile]] = tile;
      if (this.distances[tile] === 0) break;
    }
    this.length = this.distances[position] + 1;
  }

  private isOnRoute(tile: number): boolean {
    const distance = this.distances[tile];
    return distance >= 0 && distance < this.length && this.route[distance] === tile;
  }

  private directionAt(tile: number): number | undefined {
    if (!this.isOnRoute(tile) || this.distances[tile] === 0) return undefined;
    return this.sides.indexOf(this.route[this.distances[tile] - 1] - tile);
  }

  /** A neighbour that is nearer the exit: one on the old route if possible, to rejoin it soon. */
  private nearerNeighbour(tile: number): number {
    let nearer = tile;
    for (const side of this.sides) {
      const neighbour = tile + side;
      if (this.distances[neighbour] !== this.distances[tile] - 1) continue;
      nearer = neighbour;
      if (this.isOnRoute(nearer)) break;
    }
    return nearer;
  }
}
