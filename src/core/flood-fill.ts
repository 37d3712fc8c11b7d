/** What a flood covered. */
export interface Flood {
  /** How many nodes it visited, counting its sources. */
  readonly size: number;
  /** The steps from the nearest source to the last node visited, or -1 if it visited none. */
  readonly depth: number;
}

/** Calls `frontier.reach` with each neighbour of a node. */
export type Neighbours = (node: number, frontier: Pick<Frontier, "reach">) => void;

/** A visitor returns this to end the flood at once. */
export const STOP = Symbol();

/**
 * Spreads breadth first from `sources` over the nodes that are not 0 in `unvisited`, and sets each
 * one to 0 there. Pass a copy to keep the original, or the same array again to fill piece after piece.
 * `visit` hears of each node once, nearest first.
 *
 * For a grid, `neighbours` may simply list what to add to a tile to reach each of its neighbours.
 * `unvisited` then needs a border of zeros wherever a step could wrap round to another row.
 */
export function floodFill(
  unvisited: Uint8Array,
  neighbours: Neighbours | ArrayLike<number>,
  sources: Iterable<number>,
  visit?: (node: number, distance: number) => unknown,
): Flood {
  const frontier = new Frontier(unvisited);
  for (const source of sources) frontier.reach(source);
  let size = 0;
  let depth = -1;
  while (frontier.advance()) {
    depth++;
    const { nodes, count } = frontier;
    for (let at = 0; at < count; at++) {
      const node = nodes[at];
      size++;
      if (visit && visit(node, depth) === STOP) return { size, depth };
      if (typeof neighbours === "function") neighbours(node, frontier);
      else for (let side = 0; side < neighbours.length; side++) frontier.reach(node + neighbours[side]);
    }
  }
  return { size, depth };
}

/** The nodes at one distance from the sources, and those found so far at the next. */
class Frontier {
  nodes: number[] = [];
  count = 0;
  private nextNodes: number[] = [];
  private nextCount = 0;

  constructor(private readonly unvisited: Uint8Array) {}

  /**
   * Adds a node to the next frontier if the flood has not been there, and says whether it did. It always writes
   * the node and counts it only if it is new, which is faster than a test that cannot be predicted.
   */
  reach(node: number): boolean {
    const isNew = this.unvisited[node] > 0;
    this.unvisited[node] = 0;
    this.nextNodes[this.nextCount] = node;
    this.nextCount += +isNew;
    return isNew;
  }

  /** Moves on to the next distance, and says whether any node lies there. */
  advance(): boolean {
    // The two arrays change places, so that a long thin corridor allocates nothing.
    const emptied = this.nodes;
    this.nodes = this.nextNodes;
    this.nextNodes = emptied;
    this.count = this.nextCount;
    this.nextCount = 0;
    return this.count > 0;
  }
}

/** Yields each tile that is still 1 in `unvisited`. A caller that floods from each one meets every piece once. */
export function* unvisitedTiles(unvisited: Uint8Array): Generator<number> {
  for (let tile = unvisited.indexOf(1); tile >= 0; tile = unvisited.indexOf(1, tile + 1)) yield tile;
}
