import { neighbourOf, opposite, RIGHT } from "../../core/directions";
import type { Grid } from "../../core/grid";
import { Mover, PARTS_PER_TILE } from "./mover";

/** The player crosses a tile in six ticks, which makes six tiles a second. */
export const PLAYER_SPEED = PARTS_PER_TILE / 6;
const SLIDING_SPEED = PARTS_PER_TILE / 4;

/** Whether there is a way from `tile` to its neighbour in `direction`. */
export type WayTest = (tile: number, direction: number) => boolean;

export class Player extends Mover {
  /** The direction last pressed. It is taken at the first opening, so a repeated key changes nothing. */
  wanted: number | undefined;
  isOnIce = false;

  constructor(
    grid: Grid,
    start: number,
    private readonly hasWay: WayTest,
  ) {
    super(grid, start, RIGHT);
  }

  /** The tile that comes just before the one that the player is nearest to. */
  get behind(): number {
    return this.nearestTile === this.tile ? this.previous : this.tile;
  }

  steer(direction: number): void {
    this.wanted = direction;
    if (direction === this.heading || this.isSliding) return;
    if (this.progress > 0 && direction === opposite(this.heading)) {
      if (this.hasWay(this.ahead, direction)) this.turnBack();
    } else if (this.mayStillTurn && this.hasWay(this.tile, direction)) {
      this.heading = direction;
      this.progress = 0;
    }
  }

  move(): void {
    this.advance(this.isOnIce ? SLIDING_SPEED : PLAYER_SPEED, () => this.setOff());
  }

  /** Comes out of the portal on `tile`, already half way to the corridor, so that nobody can hide in it. */
  emergeFrom(tile: number): void {
    this.previous = this.tile = tile;
    this.progress = PARTS_PER_TILE / 2;
  }

  private get isSliding(): boolean {
    return this.isOnIce && this.hasWay(this.tile, this.heading);
  }

  /** A turn that is pressed a little late, less than half a tile past its opening, is still taken. */
  private get mayStillTurn(): boolean {
    const cameStraightThrough = neighbourOf(this.grid, this.previous, this.heading) === this.tile;
    return this.progress === 0 || (cameStraightThrough && this.nearestTile === this.tile);
  }

  private setOff(): boolean {
    if (this.wanted === undefined) return false;
    if (!this.isSliding && this.hasWay(this.tile, this.wanted)) this.heading = this.wanted;
    return this.hasWay(this.tile, this.heading);
  }
}
