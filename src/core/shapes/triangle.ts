import type { Point } from "../grid";
import { CORRIDOR, RowTiling } from "./tiling";

/** The sides of a triangle that points up, and of one that points down, each clockwise from the flat one. */
const POINTING_UP = { flat: 0, left: 1, right: 2 };
const POINTING_DOWN = { flat: 0, right: 1, left: 2 };

const SIDE = 1.5 * CORRIDOR;
const ROW_HEIGHT = (SIDE * Math.sqrt(3)) / 2;
/** For a triangle that points up, from the middle of its row, in halves of `SIDE` and of `ROW_HEIGHT`. */
const CORNER_X = [1, -1, 0];
const CORNER_Y = [1, 1, -1];

/** Triangles that point up and down by turns, so a column is half as wide as a triangle. */
export class TriangleTiling extends RowTiling {
  readonly width = ((this.columns + 1) * SIDE) / 2;
  readonly height = this.rows * ROW_HEIGHT;
  readonly stepsAcross = this.rows + Math.max(this.columns, this.rows);
  readonly longestStep = 0.58 * SIDE;

  constructor(columns: number, rows: number) {
    super(columns, rows, 3);
    for (let row = 0; row < rows; row++) this.joinRow(row);
  }

  centreOf(cell: number): Point {
    return this.fromMiddle(cell, 0, 1 / 3);
  }

  cornerOf(cell: number, corner: number): Point {
    return this.fromMiddle(cell, CORNER_X[corner % 3], CORNER_Y[corner % 3]);
  }

  /** A point of a triangle, given as if the triangle pointed up. */
  private fromMiddle(cell: number, right: number, down: number): Point {
    const column = this.columnOf(cell);
    const row = this.rowOf(cell);
    const turn = pointsUp(column, row) ? 1 : -1;
    return [((column + 1 + turn * right) * SIDE) / 2, ((2 * row + 1 + turn * down) * ROW_HEIGHT) / 2];
  }

  /** Joins each cell to the one on its left, and to the one above if its flat side is on top. */
  private joinRow(row: number): void {
    for (let column = 0, cell = row * this.columns; column < this.columns; column++, cell++) {
      if (pointsUp(column, row)) {
        if (column > 0) this.join(cell, POINTING_UP.left, cell - 1, POINTING_DOWN.right);
      } else {
        if (column > 0) this.join(cell, POINTING_DOWN.left, cell - 1, POINTING_UP.right);
        if (row > 0) this.join(cell, POINTING_DOWN.flat, cell - this.columns, POINTING_UP.flat);
      }
    }
  }
}

function pointsUp(column: number, row: number): boolean {
  return (column + row) % 2 === 0;
}
