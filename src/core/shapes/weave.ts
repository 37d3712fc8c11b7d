import { DOWN, LEFT, opposite, RIGHT, UP } from "../directions";
import type { Point } from "../grid";
import { CORRIDOR, RowTiling } from "./tiling";

/** The width of a cell. It is more than a corridor, because corridors stand apart so that one can be seen to pass under another. */
export const WEAVE_CELL = 1.4 * CORRIDOR;
const CORNER_X = [-1, 1, 1, -1];
const CORNER_Y = [-1, -1, 1, 1];

/** Squares, some of which are bridges. A tunnel under a bridge makes neighbours of the cells on either side. */
export class WeaveTiling extends RowTiling {
  readonly width = this.columns * WEAVE_CELL;
  readonly height = this.rows * WEAVE_CELL;
  readonly stepsAcross = this.columns + this.rows;
  readonly longestStep = 2.01 * WEAVE_CELL;

  constructor(columns: number, rows: number) {
    super(columns, rows, 4);
    for (let row = 0; row < rows; row++) this.joinRow(row);
  }

  /** Digs a tunnel under `bridge`, from the cell on its `side` to the cell opposite. */
  tunnelUnder(bridge: number, side: number): void {
    const back = opposite(side);
    this.join(this.neighbour(bridge, side), back, this.neighbour(bridge, back), side);
    this.neighbours[4 * bridge + side] = this.neighbours[4 * bridge + back] = bridge;
  }

  /** Whether a tunnel passes under this side of a cell. Such a side leads only back to the cell itself. */
  isOverTunnel(cell: number, side: number): boolean {
    return this.neighbour(cell, side) === cell;
  }

  centreOf(cell: number): Point {
    return [(this.columnOf(cell) + 0.5) * WEAVE_CELL, (this.rowOf(cell) + 0.5) * WEAVE_CELL];
  }

  cornerOf(cell: number, corner: number): Point {
    const [x, y] = this.centreOf(cell);
    return [x + (CORNER_X[corner % 4] * WEAVE_CELL) / 2, y + (CORNER_Y[corner % 4] * WEAVE_CELL) / 2];
  }

  private joinRow(row: number): void {
    for (let column = 0, cell = row * this.columns; column < this.columns; column++, cell++) {
      if (column > 0) this.join(cell, LEFT, cell - 1, RIGHT);
      if (row > 0) this.join(cell, UP, cell - this.columns, DOWN);
    }
  }
}
