import { firstOf } from "../directions";

/** Cells, numbered from 0, and what lies beyond each of their sides. */
export interface CellGraph {
  /** The most sides that any cell has. A set of sides is a number with one bit for each. */
  readonly sideCount: number;
  /** The cell beyond a side. Where there is none, this is a spare number that belongs to no cell. */
  neighbour(cell: number, side: number): number;
  /** The set of sides through which a cell can be left. */
  exits(cell: number): number;
}

/** The cells that a breadth-first search reached. */
export interface Layers {
  /** Nearest first. */
  readonly cells: Int32Array;
  /** For each distance from the sources, where the cells at that distance end in `cells`. */
  readonly ends: number[];
}

/**
 * Spreads breadth first from `sources` over the cells that are 1 in `unvisited`, and sets each to 0
 * there. The result is a view of `queue`, which needs one more place than there are cells to reach.
 */
export function breadthFirst(
  graph: CellGraph,
  sources: ArrayLike<number>,
  unvisited: Uint8Array,
  queue: Int32Array = new Int32Array(unvisited.length + 1),
): Layers {
  const ends: number[] = [];
  queue.set(sources);
  let tail = sources.length;
  for (let at = 0; at < tail; at++) unvisited[queue[at]] = 0;
  for (let head = 0; head < tail;) {
    const layerEnd = tail;
    ends.push(layerEnd);
    for (; head < layerEnd; head++) tail = enqueueNeighbours(graph, queue[head], unvisited, queue, tail);
  }
  return { cells: queue.subarray(0, tail), ends };
}

/** Writes every neighbour and keeps only the new ones, which is faster than a test that cannot be predicted. */
function enqueueNeighbours(
  graph: CellGraph,
  cell: number,
  unvisited: Uint8Array,
  queue: Int32Array,
  tail: number,
): number {
  for (let sides = graph.exits(cell); sides !== 0; sides = withoutFirst(sides)) {
    const neighbour = graph.neighbour(cell, firstOf(sides));
    const isNew = unvisited[neighbour];
    unvisited[neighbour] = 0;
    queue[tail] = neighbour;
    tail += isNew;
  }
  return tail;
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
