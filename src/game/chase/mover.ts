import { DX, DY, neighbourOf, opposite } from "../../core/directions";
import { type Grid, type Point, pointOf } from "../../core/grid";

/** A step from one tile to the next is cut into this many parts. Speeds are in parts a tick. */
export const PARTS_PER_TILE = 1200;

/** Anything that moves: it stands on `tile`, or is `progress` parts of the way from it to the next. */
export class Mover {
  progress = 0;
  /** The tile before `tile`. */
  previous: number;

  constructor(
    protected readonly grid: Grid,
    public tile: number,
    public heading: number,
  ) {
    this.previous = tile;
  }

  get ahead(): number {
    return neighbourOf(this.grid, this.tile, this.heading);
  }

  get nearestTile(): number {
    return this.progress < PARTS_PER_TILE / 2 ? this.tile : this.ahead;
  }

  /** The column and row, with fractions. */
  get position(): Point {
    const [x, y] = pointOf(this.grid, this.tile);
    const share = this.progress / PARTS_PER_TILE;
    return [x + DX[this.heading] * share, y + DY[this.heading] * share];
  }

  /** In tiles, across plus down. */
  distanceTo(other: Mover): number {
    const [[x, y], [otherX, otherY]] = [this.position, other.position];
    return Math.abs(x - otherX) + Math.abs(y - otherY);
  }

  /** Turns round between two tiles, without moving. */
  protected turnBack(): void {
    this.previous = this.tile = this.ahead;
    this.heading = opposite(this.heading);
    this.progress = PARTS_PER_TILE - this.progress;
  }

  /**
   * Moves `distance` parts. On each tile `setOff` picks the heading, or returns false to stay.
   * What is left of the distance carries round the corner.
   */
  protected advance(distance: number, setOff: () => boolean): void {
    while (distance > 0 && (this.progress > 0 || setOff())) {
      const part = Math.min(distance, PARTS_PER_TILE - this.progress);
      distance -= part;
      this.progress += part;
      if (this.progress < PARTS_PER_TILE) return;
      [this.previous, this.tile, this.progress] = [this.tile, this.ahead, 0];
    }
  }
}
