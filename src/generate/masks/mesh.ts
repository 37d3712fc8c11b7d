import { DOWN, LEFT, RIGHT } from "../../core/directions";
import { floodFill } from "../../core/flood-fill";
import { type CellGraph, neighboursIn } from "../../core/shapes/cell-graph";
import type { ShapeName } from "../../core/shapes/shaped-maze";
import type { Tiling } from "../../core/shapes/tiling";
import { CarveState, Excluded, type Footprint } from "../carving/carving";
import { tilingOf } from "../tilings";
import type { Size } from "../size";

/** All the cells of a shape and size in reading order, with no walls between them. A mask picks from these. */
export class Mesh implements CellGraph {
  readonly columns: number;
  readonly rows: number;
  /** This is also the spare number that `neighbour` gives at an edge. */
  readonly cellCount: number;
  readonly sideCount: number;
  /** Squares have no table of neighbours, which would be too large at their largest size. */
  private readonly tiling?: Tiling;

  constructor(
    readonly shape: ShapeName,
    size: Size,
  ) {
    this.columns = size.width;
    this.rows = size.height;
    this.cellCount = size.width * size.height;
    this.tiling = shape === "square" ? undefined : tilingOf(shape, size);
    this.sideCount = this.tiling?.sideCount ?? 4;
  }

  neighbour(cell: number, side: number): number {
    if (this.tiling) return this.tiling.neighbour(cell, side);
    const { columns, cellCount } = this;
    if (side === RIGHT) return (cell + 1) % columns > 0 ? cell + 1 : cellCount;
    if (side === LEFT) return cell % columns > 0 ? cell - 1 : cellCount;
    if (side === DOWN) return Math.min(cell + columns, cellCount);
    return cell >= columns ? cell - columns : cellCount;
  }

  exits(): number {
    return (1 << this.sideCount) - 1;
  }

  /** The cells of the first and last rows and columns. A corner may come more than once. */
  border(): number[] {
    const { columns, rows, cellCount } = this;
    const cells: number[] = [];
    for (let column = 0; column < columns; column++) cells.push(column, cellCount - 1 - column);
    for (let row = 0; row < rows; row++) cells.push(row * columns, (row + 1) * columns - 1);
    return cells;
  }
}

/** Sorts the cells that are 0 in `kept` into the outside, which reaches the border, and holes, which do not. */
export function footprintOf(kept: Uint8Array, mesh: Mesh): Footprint {
  const footprint = new Uint8Array(mesh.cellCount);
  const unvisited = new Uint8Array(mesh.cellCount + 1);
  for (let cell = 0; cell < footprint.length; cell++) {
    footprint[cell] = kept[cell] ? CarveState.WALL : Excluded.HOLE;
    unvisited[cell] = 1 - kept[cell];
  }
  floodFill(unvisited, neighboursIn(mesh), mesh.border(), (cell) => (footprint[cell] = Excluded.OUTSIDE));
  return footprint;
}
