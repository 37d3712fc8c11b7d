import type { ShapeName } from "../core/shapes/shaped-maze";
import type { Size } from "./size";

/** What a generator needs to know about a shape in order to choose a size and to lay a mask over it. */
export interface Shape {
  /** The size when none is given. */
  readonly usualSize: Size;
  /** The width of a column on paper, divided by the height of a row. */
  readonly aspect: number;
  /** How many columns every second row is shifted to the right. */
  readonly rowShift: number;
  /** How many columns it takes to be sure of a way from one row down to the next. */
  readonly columnsInAStrip: number;
}

const SQUARES = { aspect: 1, rowShift: 0, columnsInAStrip: 1 };

export const SHAPES: Readonly<Record<ShapeName, Shape>> = {
  // This fits an 80x24 terminal at two columns a tile, with lines to spare for the code and the prompt.
  square: { ...SQUARES, usualSize: { width: 19, height: 10 } },
  hex: { ...SQUARES, usualSize: { width: 13, height: 13 }, aspect: 2 / Math.sqrt(3), rowShift: 0.5 },
  triangle: {
    ...SQUARES,
    usualSize: { width: 23, height: 11 },
    aspect: 1 / Math.sqrt(3),
    columnsInAStrip: 2,
  },
  round: { ...SQUARES, usualSize: { width: 13, height: 13 } },
  weave: { ...SQUARES, usualSize: { width: 12, height: 10 } },
};

/** The size with about `cells` cells that is `proportion` times as wide on paper as it is high. */
export function sizeWith(cells: number, proportion: number, shape: ShapeName): Size {
  const height = Math.max(1, Math.round(Math.sqrt((cells * SHAPES[shape].aspect) / proportion)));
  return { width: Math.max(1, Math.round(cells / height)), height };
}
