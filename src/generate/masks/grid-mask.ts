import { describeValue, MazeError, option } from "../../core/errors";
import { floodFill } from "../../core/flood-fill";
import { FLOOR, type Grid, tileAt } from "../../core/grid";
import { neighboursIn } from "../../core/shapes/cell-graph";
import type { ShapeName } from "../../core/shapes/shaped-maze";
import type { Footprint } from "../carving/carving";
import { SHAPES } from "../shapes";
import type { Size } from "../size";
import { footprintOf, Mesh } from "./mesh";

/** A mask up to this long gets a cell for each tile. A longer one is a picture, and is scaled down. */
const LONGEST_UNSCALED = 128;
const SCALED_LENGTH = 60;

/** A mask of the user's own, to be filled with cells of one shape. Its floor is where the maze goes. */
export class GridMask {
  constructor(
    private readonly grid: Grid,
    private readonly shape: ShapeName = "square",
  ) {
    if (grid?.tiles !== undefined) return;
    throw new MazeError(
      `${option("mask")} must be the name of an outline or a grid from parseMask, not ${describeValue(grid)}.`,
      "BAD_OPTION",
    );
  }

  /** The size that keeps the mask's proportions, given one side or neither. Given both, the mask is stretched. */
  sizeWithin({ width, height }: Partial<Size>): Size {
    const { grid } = this;
    const { columnsInAStrip } = SHAPES[this.shape];
    const longest = Math.max(grid.width, grid.height);
    let scale = longest > LONGEST_UNSCALED ? SCALED_LENGTH / longest : 1;
    if (width !== undefined) scale = width / columnsInAStrip / grid.width;
    if (height !== undefined) scale = height / grid.height;
    const scaled = (length: number): number => Math.max(1, Math.round(length * scale));
    return { width: width ?? columnsInAStrip * scaled(grid.width), height: height ?? scaled(grid.height) };
  }

  /** Refuses a mask that is empty or in several pieces. */
  footprintAt(size: Size): Footprint {
    const mesh = new Mesh(this.shape, size);
    const kept = new Uint8Array(mesh.cellCount + 1);
    for (let row = 0; row < size.height; row++) this.scaleRow(kept, row, size);
    const first = kept.indexOf(1);
    if (first < 0) throw new MazeError("The mask is empty. Draw a shape in it for the maze to fill.");
    const unreached = kept.slice();
    floodFill(unreached, neighboursIn(mesh), [first]);
    const stray = unreached.indexOf(1);
    if (stray >= 0) {
      const x = Math.floor(((stray % size.width) * this.grid.width) / size.width);
      const y = Math.floor((Math.floor(stray / size.width) * this.grid.height) / size.height);
      throw new MazeError(
        `The mask is in several pieces: the part near ${x},${y} does not touch the rest. ` +
          "Join them side to side (a corner is not enough), or erase all but one.",
      );
    }
    return footprintOf(kept, mesh);
  }

  /** A strip of cells is kept if any tile under it is floor, so scaling never breaks a thin line. */
  private scaleRow(kept: Uint8Array, row: number, { width, height }: Size): void {
    const { grid } = this;
    const { columnsInAStrip } = SHAPES[this.shape];
    const strips = Math.floor(width / columnsInAStrip);
    const top = Math.floor((row * grid.height) / height);
    const bottom = Math.max(top + 1, Math.floor(((row + 1) * grid.height) / height));
    for (let column = 0; column < width; column++) {
      const strip = Math.min(Math.floor(column / columnsInAStrip), strips - 1);
      const left = Math.floor((strip * grid.width) / strips);
      const right = Math.max(left + 1, Math.floor(((strip + 1) * grid.width) / strips));
      kept[row * width + column] = +hasFloor(grid, left, top, right, bottom);
    }
  }
}

function hasFloor(grid: Grid, left: number, top: number, right: number, bottom: number): boolean {
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) if (grid.tiles[tileAt(grid, x, y)] === FLOOR) return true;
  }
  return false;
}
