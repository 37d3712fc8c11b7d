import { opposite, UP } from "../../core/directions";
import type { Grid } from "../../core/grid";
import { Mover, neighbourOf, STEP } from "./mover";

/** Six tiles a second. */
export const PLAYER_SPEED = STEP / 6;
/** A turn that is pressed no more than this far past an opening is still taken. */
const LATE_TURN = STEP / 2;

/** What the player needs to know of the round. */
export interface Ground {
  /** Whether the player may go from `tile` to its neighbour in `direction`. */
  allows(tile: number, direction: number): boolean;
  /** Deals with whatever lies on `tile`. */
  land(tile: number): void;
}

export class Player extends Mover {
  /** The direction last pressed. It is taken at the first opening, so a repeated key changes nothing. */
  wanted: number | undefined;

  constructor(
    grid: Grid,
    start: number,
    private readonly ground: Ground,
  ) {
    super(grid, start, UP);
  }

  /** The last tile that the player has all but left. */
  get behind(): number {
    return this.progress < STEP / 2 ? this.previous : this.tile;
  }

  steer(direction: number): void {
    this.wanted = direction;
    if (direction === this.heading) return;
    if (this.progress > 0 && direction === opposite(this.heading)) {
      if (this.ground.allows(this.ahead, direction)) this.turnBack();
    } else if (this.mayStillTurn() && this.ground.allows(this.tile, direction)) {
      this.heading = direction;
      this.progress = 0;
    }
  }

  move(): void {
    this.advance(
      PLAYER_SPEED,
      () => this.setOff(),
      () => this.ground.land(this.tile),
    );
  }

  private mayStillTurn(): boolean {
    const cameStraightThrough = neighbourOf(this.grid, this.previous, this.heading) === this.tile;
    return this.progress === 0 || (cameStraightThrough && this.progress < LATE_TURN);
  }

  private setOff(): boolean {
    if (this.wanted === undefined) return false;
    if (this.ground.allows(this.tile, this.wanted)) this.heading = this.wanted;
    return this.ground.allows(this.tile, this.heading);
  }
}
