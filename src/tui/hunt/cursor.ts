import { DX, DY } from "../../core/directions";
import { clamp } from "../../core/clamp";
import { columnOf, type Grid, rowOf, tileAt } from "../../core/grid";
import type { Movement } from "../keys";

/** How many tiles the cursor moves with Shift. */
const LEAP = 5;

/** While there is a cursor, the movement keys move it and not the player. */
export class Cursor {
  constructor(
    private readonly grid: Grid,
    public tile: number,
    /** A cursor that `f` brought up is put away once the flag is set. */
    readonly isForOneFlag = false,
  ) {}

  move({ direction, isShifted }: Movement): void {
    const { grid, tile } = this;
    const distance = isShifted ? LEAP : 1;
    const x = clamp(columnOf(grid, tile) + distance * DX[direction], 0, grid.width - 1);
    const y = clamp(rowOf(grid, tile) + distance * DY[direction], 0, grid.height - 1);
    this.tile = tileAt(grid, x, y);
  }
}
