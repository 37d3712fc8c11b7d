// On even ground a shortest route needs to bend only where it rounds the corner of a wall. The tiles at such
// corners are called subgoals (Uras, Koenig and Hernández), and a search need visit no others.
import { DX, DY, rightOf, stepsOf } from "../../core/directions";
import { FLOOR, type Grid, type Point, tileAt, WALL } from "../../core/grid";

const NO_SUBGOAL = -1;

/** The subgoals of a map as it is now, numbered in reading order, and which of them each tile can see. */
export class Subgoals {
  readonly tiles: Int32Array;
  private readonly floor: Uint8Array;
  private readonly steps: Int32Array;
  private readonly subgoalAt: Int32Array;
  /**
   * Eight numbers for each tile. In a straight direction, the steps to the first wall or subgoal. In a diagonal one,
   * the steps to the first tile that is a subgoal or has one straight ahead, or 0 if the way is barred before that.
   */
  private readonly stops: Uint16Array;

  constructor(private readonly grid: Grid) {
    this.floor = grid.tiles.slice();
    this.steps = stepsOf(grid);
    this.subgoalAt = new Int32Array(grid.tiles.length).fill(NO_SUBGOAL);
    this.stops = new Uint16Array(8 * grid.tiles.length);
    this.tiles = this.findCorners();
    for (let direction = 0; direction < 8; direction++) this.measureStops(direction);
  }

  /** Lists in `found` the subgoals that `origin` reaches directly, diagonal steps first, and returns how many. */
  listVisible(origin: number, found: number[]): number {
    const { stops, steps, subgoalAt } = this;
    let count = 0;
    for (let side = 0; side < 4; side++) {
      const ahead = this.subgoalAhead(origin, side);
      if (ahead !== NO_SUBGOAL) found[count++] = ahead;
    }
    for (let side = 0; side < 4; side++) {
      const diagonal = side + 4;
      const other = rightOf(side);
      // A subgoal further out than an earlier stop lies behind that stop, and is reached by way of another subgoal.
      let limit = stops[8 * origin + side];
      let otherLimit = stops[8 * origin + other];
      for (let tile = origin; stops[8 * tile + diagonal] > 0;) {
        tile += stops[8 * tile + diagonal] * steps[diagonal];
        if (subgoalAt[tile] !== NO_SUBGOAL) {
          found[count++] = subgoalAt[tile];
          break;
        }
        if (stops[8 * tile + side] < limit) {
          limit = stops[8 * tile + side];
          const ahead = this.subgoalAhead(tile, side);
          if (ahead !== NO_SUBGOAL) found[count++] = ahead;
        }
        if (stops[8 * tile + other] < otherLimit) {
          otherLimit = stops[8 * tile + other];
          const ahead = this.subgoalAhead(tile, other);
          if (ahead !== NO_SUBGOAL) found[count++] = ahead;
        }
      }
    }
    return count;
  }

  /** Whether nothing bars the way from one point to another, taking the diagonal steps first. */
  isDirect([x, y]: Point, [toX, toY]: Point): boolean {
    const { floor } = this;
    const { stride } = this.grid;
    for (let tile = tileAt(this.grid, x, y); x !== toX || y !== toY;) {
      const across = Math.sign(toX - x);
      const down = Math.sign(toY - y);
      const next = tile + across + down * stride;
      if (!(floor[tile + across] & floor[tile + down * stride] & floor[next])) return false;
      tile = next;
      x += across;
      y += down;
    }
    return true;
  }

  /** Whether a straight run of `length` steps from a floor tile is sure to meet no wall. */
  isClearRun(x: number, y: number, direction: number, length: number): boolean {
    const tile = tileAt(this.grid, x, y);
    const stop = this.stops[8 * tile + direction];
    return length < stop || (length === stop && this.floor[tile + stop * this.steps[direction]] === FLOOR);
  }

  private findCorners(): Int32Array {
    const { floor, subgoalAt } = this;
    const corners: number[] = [];
    for (let tile = 0; tile < floor.length; tile++) {
      if (floor[tile] === WALL || !this.isAtCorner(tile)) continue;
      subgoalAt[tile] = corners.length;
      corners.push(tile);
    }
    return new Int32Array(corners);
  }

  /** Whether a wall touches the tile only diagonally, with floor on both sides of that corner. */
  private isAtCorner(tile: number): boolean {
    const { floor, steps } = this;
    for (let side = 0; side < 4; side++) {
      const isWall = floor[tile + steps[side + 4]] === WALL;
      if (isWall && floor[tile + steps[side]] & floor[tile + steps[rightOf(side)]]) return true;
    }
    return false;
  }

  /** The subgoal at which a straight line from `tile` stops, or NO_SUBGOAL if a wall comes first. */
  private subgoalAhead(tile: number, side: number): number {
    return this.subgoalAt[tile + this.stops[8 * tile + side] * this.steps[side]];
  }

  /** Sweeps the map against `direction`, so that each tile's stop follows from its neighbour's. */
  private measureStops(direction: number): void {
    const { floor, steps, stops, subgoalAt } = this;
    const step = steps[direction];
    const across = DX[direction];
    const down = DY[direction] * this.grid.stride;
    // A diagonal lies between these two straight directions.
    const side = direction % 4;
    const other = rightOf(side);
    const sweep = step > 0 ? -1 : 1;
    for (let tile = step > 0 ? floor.length - 1 : 0; tile >= 0 && tile < floor.length; tile += sweep) {
      if (floor[tile] === WALL) continue;
      const next = tile + step;
      const beyond = stops[8 * next + direction];
      if (direction < 4) {
        stops[8 * tile + direction] = subgoalAt[next] === NO_SUBGOAL ? beyond + 1 : 1;
      } else if (floor[next] & floor[tile + across] & floor[tile + down]) {
        const isStop =
          subgoalAt[next] !== NO_SUBGOAL ||
          this.subgoalAhead(next, side) !== NO_SUBGOAL ||
          this.subgoalAhead(next, other) !== NO_SUBGOAL;
        stops[8 * tile + direction] = isStop ? 1 : beyond === 0 ? 0 : beyond + 1;
      }
    }
  }
}
