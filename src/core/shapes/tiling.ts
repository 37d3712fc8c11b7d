import type { Point } from "../grid";

/** The width of a corridor on paper. The unit is the tile of a square maze, whose cells are 2 apart. */
export const CORRIDOR = 2;

/**
 * The cells of a shape other than square: which ones touch, and where they lie on paper.
 * They are numbered from 0, so that the first is a natural start and the last a natural goal.
 */
export abstract class Tiling {
  abstract readonly width: number;
  abstract readonly height: number;
  /** About how many steps it would take from the first cell to the last, were there no walls. */
  abstract readonly stepsAcross: number;
  /** No two neighbours have centres farther apart than this. */
  abstract readonly longestStep: number;
  /** What `neighbour` gives where there is no cell. It is one more than the last cell. */
  readonly nowhere: number;
  /** Each cell's neighbours in turn, and then those of `nowhere`, so that no caller has to test for it. */
  readonly neighbours: Int32Array;

  constructor(
    readonly cellCount: number,
    readonly sideCount: number,
  ) {
    this.nowhere = cellCount;
    this.neighbours = new Int32Array((cellCount + 1) * sideCount).fill(cellCount);
  }

  neighbour(cell: number, side: number): number {
    return this.neighbours[cell * this.sideCount + side];
  }

  abstract centreOf(cell: number): Point;

  /** How far the centre of a cell is from a point, as the crow flies. */
  distanceFrom(point: Point, cell: number): number {
    const centre = this.centreOf(cell);
    const across = centre[0] - point[0];
    const down = centre[1] - point[1];
    return Math.sqrt(across * across + down * down);
  }

  /** How many columns, rows or rings lie between the first cell and this one, along the maze's length. */
  abstract depthOf(cell: number): number;

  /** Makes two cells neighbours, through the given side of each. */
  protected join(cell: number, side: number, other: number, otherSide: number): void {
    this.neighbours[cell * this.sideCount + side] = other;
    this.neighbours[other * this.sideCount + otherSide] = cell;
  }
}

/** A tiling by rows of polygons, numbered in reading order. */
export abstract class RowTiling extends Tiling {
  constructor(
    readonly columns: number,
    readonly rows: number,
    sideCount: number,
  ) {
    super(columns * rows, sideCount);
  }

  /** Going clockwise, a side runs from the corner of its own number to the next. */
  abstract cornerOf(cell: number, corner: number): Point;

  columnOf(cell: number): number {
    return cell % this.columns;
  }

  rowOf(cell: number): number {
    return Math.floor(cell / this.columns);
  }

  depthOf(cell: number): number {
    return this.width >= this.height ? this.columnOf(cell) : this.rowOf(cell);
  }
}
