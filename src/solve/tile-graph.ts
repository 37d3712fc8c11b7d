import { countSides, firstOf, withoutSide } from "../core/directions";
import { columnOf, type Point, rowOf } from "../core/grid";
import type { Graph } from "./best-first";
import type { Marks } from "./marks";
import { canonicalMovesFrom, movesFrom } from "./moves";
import type { Search } from "./search";
import { lengthOf, type Terrain } from "./terrain";
import { favouriteDirection, movesTowards } from "./tie-break";

/** The floor tiles of a map, with a move for each step. */
export class TileGraph implements Graph {
  private readonly marks: Marks;
  private readonly start: number;
  private readonly keepsToCanonical: boolean;
  /** On even ground a table of the least g would take more time than the few needless entries that it saves. */
  private readonly keepsLeastG: boolean;
  /** Where ties would make a route zigzag, which is in four directions on even ground, they go towards this point. */
  private readonly aim: Point | undefined;

  constructor(
    { marks, start, method }: Search,
    private readonly terrain: Terrain,
    goal: Point,
  ) {
    const { diagonal, costs } = terrain;
    this.marks = marks;
    this.start = start;
    this.keepsToCanonical = method.optimal && diagonal && !costs;
    this.keepsLeastG = method.optimal && costs !== undefined;
    this.aim = method.heuristic && !diagonal && !costs ? goal : undefined;
  }

  movesFrom(tile: number, heading: number): number {
    const { bytes } = this.marks;
    const { grid, diagonal } = this.terrain;
    return this.keepsToCanonical && tile !== this.start
      ? canonicalMovesFrom(bytes, tile, grid.stride, diagonal, heading)
      : movesFrom(bytes, tile, grid.stride, diagonal);
  }

  nextMove(moves: number, tile: number, heading: number): number {
    const { aim } = this;
    return firstOf(aim && countSides(moves) > 1 ? this.withoutFavourite(moves, tile, heading, aim) : moves);
  }

  neighbour(tile: number, direction: number): number {
    return tile + this.terrain.steps[direction];
  }

  /** A step costs what the tile that it lands on costs, times its length. */
  stepCost(neighbour: number, direction: number): number {
    const { costs, cheapest } = this.terrain;
    return (costs ? costs[neighbour] : cheapest) * lengthOf(direction);
  }

  relax(_tile: number, neighbour: number, g: number): boolean {
    return !this.keepsLeastG || this.marks.improve(neighbour, g);
  }

  private withoutFavourite(moves: number, tile: number, heading: number, aim: Point): number {
    const { terrain } = this;
    const across = aim[0] - columnOf(terrain.grid, tile);
    const down = aim[1] - rowOf(terrain.grid, tile);
    if (countSides(moves & movesTowards(across, down)) < 2) return moves;
    return withoutSide(moves, favouriteDirection(terrain, tile, heading, across, down));
  }
}
