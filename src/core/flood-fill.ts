/** What a flood covered. */
export interface Flood {
  /** How many nodes it visited, counting its sources. */
  readonly size: number;
  /** The steps from the nearest source to the last node visited, or -1 if it visited none. */
  readonly depth: number;
}

/** Calls `reach` with each neighbour of a node. `reach` says whether the flood had not been there before. */
export type Neighbours = (node: number, reach: (neighbour: number) => boolean) => void;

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
  // The frontier and the one after it swap arrays, so that a long thin corridor allocates nothing.
  let frontier: number[] = [];
  let nextFrontier: number[] = [];
  let nextCount = 0;
  const reach = (node: number): boolean => {
    if (!unvisited[node]) return false;
    unvisited[node] = 0;
    nextFrontier[nextCount++] = node;
    return true;
  };

  for (const source of sources) reach(source);
  let size = 0;
  let depth = -1;
  while (nextCount > 0) {
    const count = nextCount;
    const emptied = frontier;
    frontier = nextFrontier;
    nextFrontier = emptied;
    nextCount = 0;
    depth++;
    for (let at = 0; at < count; at++) {
      const node = frontier[at];
      size++;
      if (visit && visit(node, depth) === STOP) return { size, depth };
      if (typeof neighbours === "function") neighbours(node, reach);
      else for (let side = 0; side < neighbours.length; side++) reach(node + neighbours[side]);
    }
  }
  return { size, depth };
}

/** Yields each tile that is still 1 in `unvisited`. A caller that floods from each one meets every piece once. */
export function* unvisitedTiles(unvisited: Uint8Array): Generator<number> {
  for (let tile = unvisited.indexOf(1); tile >= 0; tile = unvisited.indexOf(1, tile + 1)) yield tile;
}
