import { DX, DY, opposite, SIDES, UP } from "../../../core/directions";
import { contains, tileAt } from "../../../core/grid";
import { type Board, isWallAt, type Entity } from "../board";
import { QUARTER_TURN, turnsBetween } from "./turns";

const TURN_MS = 110;

/** Whether a move turns the player to face the way that it went, or was made without turning. */
export type MoveKind = "turning" | "straight";

/** Which way the player faces. A turn counts at once, and only the picture takes a moment to swing round. */
export class Facing {
  /** In quarter turns clockwise from north. It is not wrapped, so the picture swings the way that was asked. */
  private quarters = 0;
  private swing = { from: 0, began: -Infinity };
  private last: Entity | undefined;

  get direction(): number {
    return turnsBetween(UP, this.quarters);
  }

  /** In radians. */
  angleAt(now: number): number {
    return this.quartersAt(now) * QUARTER_TURN;
  }

  isTurning(now: number): boolean {
    return now < this.swing.began + TURN_MS;
  }

  turn(quarters: number, now: number): void {
    if (quarters === 0) return;
    this.swing = { from: this.quartersAt(now), began: now };
    this.quarters += quarters;
  }

  /** Keeps up with the player's moves since the last call. */
  follow(board: Board, kind: MoveKind, now: number): void {
    const { player } = board;
    const { last } = this;
    this.last = player;
    if (!last) this.quarters = player.facing ?? this.openSide(board);
    else if (player.facing !== undefined) this.face(player.facing, now);
    else if (player.x !== last.x || player.y !== last.y) {
      const [dx, dy] = [Math.sign(player.x - last.x), Math.sign(player.y - last.y)];
      const moved = SIDES.find((side) => DX[side] === dx && DY[side] === dy);
      if (moved === undefined) this.face(this.openSide(board), now);
      else if (kind === "turning") this.face(moved, now);
      // No key steps sideways, so this was an undo. The player faces as they did when they took that step.
      else if (moved !== this.direction && moved !== opposite(this.direction))
        this.face(opposite(moved), now);
    }
  }

  private face(direction: number, now: number): void {
    const clockwise = turnsBetween(this.direction, direction);
    // One turn to the left is shorter than three to the right.
    this.turn(clockwise === 3 ? -1 : clockwise, now);
  }

  /** The direction with the longest view, and straight ahead where that is as good as any. */
  private openSide(board: Board): number {
    const { grid, player } = board;
    const viewAlong = (side: number): number => {
      let [x, y, tiles] = [Math.round(player.x), Math.round(player.y), 0];
      while (contains(grid, (x += DX[side]), (y += DY[side])) && !isWallAt(board, tileAt(grid, x, y)))
        tiles++;
      return tiles;
    };
    return SIDES.reduce((best, side) => (viewAlong(side) > viewAlong(best) ? side : best), this.direction);
  }

  private quartersAt(now: number): number {
    const { from, began } = this.swing;
    const progress = Math.min(1, (now - began) / TURN_MS);
    return from + (this.quarters - from) * (1 - (1 - progress) ** 2);
  }
}
