import { MazeError, option } from "../../core/errors";
import type { ShapeName } from "../../core/shapes/shaped-maze";
import type { Footprint } from "../carving/carving";
import { footprintOf, Mesh } from "../masks/mesh";
import { SHAPES } from "../shapes";
import type { Size } from "../size";
import { boundsOf, crossings, type Figure } from "./figure";
import { joinPieces } from "./join";
import { figureOfText } from "./lettering";
import type { OutlineName } from "./names";
import { FIGURES } from "./built-in";

/** Below these sizes, as shares of the usual one, a built-in figure or a word falls apart. */
const LEAST_FIGURE_SCALE = 0.15;
const LEAST_TEXT_SCALE = 0.5;

/** A built-in figure or a word, to be filled with cells of one shape. */
export class Outline {
  private readonly figure: Figure;
  private readonly bounds: ReturnType<typeof boundsOf>;
  private readonly shape: ShapeName;

  constructor(private readonly choice: { mask?: OutlineName; text?: string; shape?: ShapeName }) {
    this.figure = choice.mask ? FIGURES[choice.mask]() : figureOfText(choice.text!);
    this.bounds = boundsOf(this.figure);
    this.shape = choice.shape ?? "square";
  }

  /** How many columns it needs for each of its rows, to keep its proportions on paper. */
  private get columnsPerRow(): number {
    return this.bounds.width / this.bounds.height / SHAPES[this.shape].aspect;
  }

  /** The size that has about `scale` squares, or hexagons, or pairs of triangles, for each unit of the figure. */
  private sizeAt(scale: number): Size {
    const { aspect, columnsInAStrip } = SHAPES[this.shape];
    const height = Math.round(this.bounds.height * scale * Math.sqrt(aspect * columnsInAStrip));
    return { width: roundedUp(height * this.columnsPerRow), height };
  }

  /** The largest size within `room` that keeps the outline's proportions. With no room given, `scale` sets it. */
  sizeWithin({ width = Infinity, height = Infinity }: Partial<Size>, scale = 1): Size {
    if (width === Infinity && height === Infinity) return this.sizeAt(this.choice.mask ? scale : 1);
    return {
      width: Math.min(width, roundedUp(height * this.columnsPerRow)),
      height: Math.min(height, roundedUp(width / this.columnsPerRow)),
    };
  }

  /** The cells whose centres the figure covers, with any separate pieces joined. */
  footprintAt(size: Size): Footprint {
    const least = this.sizeAt(this.choice.mask ? LEAST_FIGURE_SCALE : LEAST_TEXT_SCALE);
    // The width was rounded up, so one cell less will do.
    if (size.width < least.width - 1 || size.height < least.height) {
      const name = this.choice.mask
        ? option("mask", this.choice.mask)
        : option("text", this.choice.text!.normalize());
      throw new MazeError(
        `${name} needs a size of at least ${least.width}x${least.height} cells.`,
        "BAD_OPTION",
      );
    }
    const mesh = new Mesh(this.shape, size);
    const kept = new Uint8Array(mesh.cellCount + 1);
    for (let row = 0; row < size.height; row++) this.paintRow(kept, row, size);
    return footprintOf(joinPieces(kept, mesh), mesh);
  }

  private paintRow(kept: Uint8Array, row: number, size: Size): void {
    const { left, top, width, height } = this.bounds;
    const shift = (row % 2) * SHAPES[this.shape].rowShift;
    const cells = kept.subarray(row * size.width, (row + 1) * size.width);
    const firstCellAfter = (x: number): number =>
      Math.max(0, Math.ceil(((x - left) * size.width) / width - 0.5 - shift));
    for (const part of this.figure) {
      const edges = crossings(part, top + ((row + 0.5) * height) / size.height).map(firstCellAfter);
      for (let at = 0; at < edges.length; at += 2) cells.fill(part.isCut ? 0 : 1, edges[at], edges[at + 1]);
    }
  }
}

/** A whole number that a division has left a hair too large stays as it is. */
function roundedUp(value: number): number {
  return Math.ceil(value - 1e-9);
}
