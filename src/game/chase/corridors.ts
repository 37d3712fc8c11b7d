import { FLOOR, type Grid, pointOf, tileAt, WALL } from "../../core/grid";
import { Random } from "../../core/random";
import { type FindOptions, Pathfinder } from "../../solve/pathfinder";

/** Where the monsters may go now, and the searches that find their way through it. */
export class Corridors implements Grid {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly tiles: Uint8Array;
  private readonly tileCosts: Float64Array;
  private readonly finder: Pathfinder;

  constructor(grid: Grid) {
    ({ width: this.width, height: this.height, stride: this.stride } = grid);
    this.tiles = grid.tiles.slice();
    this.tileCosts = tieBreakingCosts(grid);
    this.finder = new Pathfinder({ ...grid, costs: this.tileCosts });
  }

  shut(tile: number): void {
    this.tiles[tile] = WALL;
    this.finder.setCost(...pointOf(this, tile), 0);
  }

  open(tile: number): void {
    this.tiles[tile] = FLOOR;
    this.finder.setCost(...pointOf(this, tile), this.tileCosts[tile]);
  }

  /** The tiles of the route that a search finds; only `from` if there is none. */
  route(from: number, to: number, options: FindOptions): number[] {
    const { solved, path } = this.finder.find(pointOf(this, from), pointOf(this, to), options);
    return solved ? path.map(([x, y]) => tileAt(this, x, y)) : [from];
  }
}

/**
 * Each tile costs a trifle more than 1, so that one of several shortest routes is the cheapest. A monster
 * then keeps to its plan, and a saved chase does not depend on how a search happens to break its ties.
 */
function tieBreakingCosts({ tiles }: Grid): Float64Array {
  const random = new Random(0);
  return Float64Array.from(tiles, () => 1 + random.below(2 ** 30) / 2 ** 40);
}
