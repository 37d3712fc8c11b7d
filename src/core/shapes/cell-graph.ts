import { firstOf } from "../directions";
import type { Neighbours } from "../flood-fill";

/** Cells, numbered from 0, and what lies beyond each of their sides. */
export interface CellGraph {
  /** The most sides that any cell has. A set of sides is a number with one bit for each. */
  readonly sideCount: number;
  /** The cell beyond a side. Where there is none, this is a spare number that belongs to no cell. */
  neighbour(cell: number, side: number): number;
  /** The set of sides through which a cell can be left. */
  exits(cell: number): number;
}

/** The neighbours that each cell's exits lead to, for `floodFill`. */
export function neighboursIn(graph: CellGraph): Neighbours {
  return (cell, reach) => {
    for (let sides = graph.exits(cell); sides !== 0; sides = withoutFirst(sides)) {
      reach(graph.neighbour(cell, firstOf(sides)));
    }
  };
}

export function withoutFirst(sides: number): number {
  return sides & (sides - 1);
}

export function hasSide(sides: number, side: number): boolean {
  return (sides & (1 << side)) !== 0;
}

/** How many sides a set holds. */
export function countSides(sides: number): number {
  const pairs = sides - ((sides >> 1) & 0x55);
  const fours = (pairs & 0x33) + ((pairs >> 2) & 0x33);
  return (fours + (fours >> 4)) & 0x0f;
}

/** The sides of a set, in order. */
export function listSides(sides: number): number[] {
  return [0, 1, 2, 3, 4, 5, 6, 7].filter((side) => hasSide(sides, side));
}
