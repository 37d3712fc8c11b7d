import { firstOf, withoutFirst } from "../directions";
import type { Neighbours } from "../flood-fill";

/** Cells, numbered from 0, and what lies beyond each of their sides. */
export interface CellGraph {
  /** The most sides that any cell has. */
  readonly sideCount: number;
  /** The cell beyond a side. Where there is none, this is a spare number that belongs to no cell. */
  neighbour(cell: number, side: number): number;
  /** The set of sides through which a cell can be left. */
  exits(cell: number): number;
}

/** The neighbours that each cell's exits lead to, for `floodFill`. */
export function neighboursIn(graph: CellGraph): Neighbours {
  return (cell, frontier) => {
    for (let sides = graph.exits(cell); sides !== 0; sides = withoutFirst(sides)) {
      frontier.reach(graph.neighbour(cell, firstOf(sides)));
    }
  };
}
