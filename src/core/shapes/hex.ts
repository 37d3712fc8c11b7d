import type { Point } from "../grid";
import { CORRIDOR, RowTiling } from "./tiling";

const [UP_LEFT, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN_LEFT, LEFT] = [0, 1, 2, 3, 4, 5];

/** This is from flat side to flat side. It is more than a corridor, because a doorway is only one side wide. */
const CELL_WIDTH = 1.25 * CORRIDOR;
const SIDE = CELL_WIDTH / Math.sqrt(3);
/** Clockwise from the top left, in halves of `CELL_WIDTH` and of `SIDE`. */
const CORNER_X = [-1, 0, 1, 1, 0, -1];
const CORNER_Y = [-1, -2, -1, 1, 2, 1];

/** Hexagons that stand on a corner. Every second row is shifted right by half a cell. */
export class HexTiling extends RowTiling {
  readonly width = (this.columns + (this.rows > 1 ? 0.5 : 0)) * CELL_WIDTH;
  readonly height = (1.5 * this.rows + 0.5) * SIDE;
  readonly stepsAcross = this.rows + Math.max(0, this.columns - this.rows / 2);
  readonly longestStep = CELL_WIDTH + 0.01;

  constructor(columns: number, rows: number) {
    super(columns, rows, 6);
    for (let row = 0; row < rows; row++) this.joinRow(row);
  }

  centreOf(cell: number): Point {
    const row = this.rowOf(cell);
    return [(this.columnOf(cell) + (row % 2 === 0 ? 0.5 : 1)) * CELL_WIDTH, (1.5 * row + 1) * SIDE];
  }

  cornerOf(cell: number, corner: number): Point {
    const [x, y] = this.centreOf(cell);
    return [x + (CORNER_X[corner % 6] * CELL_WIDTH) / 2, y + (CORNER_Y[corner % 6] * SIDE) / 2];
  }

  /** Joins each cell to the one on its left and the two above it. */
  private joinRow(row: number): void {
    const { columns } = this;
    const shift = row % 2;
    for (let column = 0, cell = row * columns; column < columns; column++, cell++) {
      if (column > 0) this.join(cell, LEFT, cell - 1, RIGHT);
      if (row === 0) continue;
      const upRight = cell - columns + shift;
      if (column + shift > 0) this.join(cell, UP_LEFT, upRight - 1, DOWN_RIGHT);
      if (column + shift < columns) this.join(cell, UP_RIGHT, upRight, DOWN_LEFT);
    }
  }
}
