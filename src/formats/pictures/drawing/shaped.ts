import type { Point } from "../../../core/grid";
import { hasCell, openSidesOf, type ShapedMaze } from "../../../core/shapes/shaped-maze";
import type { Tiling } from "../../../core/shapes/tiling";
import type { VectorDrawing, End, Pen } from "./drawing";

const CELLS_BETWEEN_REPORTS = 4096;

/** A maze of any shape but square, which is drawn cell by cell. */
export abstract class ShapedDrawing<Cells extends Tiling> implements VectorDrawing {
  readonly style = "lines";
  readonly width: number;
  readonly height: number;
  abstract readonly start: End;
  abstract readonly goal: End;

  constructor(
    protected readonly maze: ShapedMaze,
    protected readonly tiling: Cells,
  ) {
    this.width = tiling.width;
    this.height = tiling.height;
  }

  drawWalls(pen: Pen): void {
    const { maze, tiling } = this;
    for (let cell = 0; cell < tiling.cellCount; cell++) {
      if (cell % CELLS_BETWEEN_REPORTS === 0) pen.onProgress?.(cell, tiling.cellCount);
      if (hasCell(maze, cell)) this.drawCell(pen, cell, openSidesOf(maze, cell));
    }
  }

  abstract linesOf(route: Int32Array): Point[][];

  /** Draws a cell's share of the walls. */
  protected abstract drawCell(pen: Pen, cell: number, openSides: number): void;
}
