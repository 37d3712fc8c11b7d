/** What a flood covered. */
export interface Flood {
  /** How many tiles it reached, counting its sources. */
  readonly size: number;
  /** The steps from the nearest source to the last tile reached, or -1 if it reached none. */
  readonly depth: number;
}

/**
 * Spreads breadth first from `sources` over the tiles that are not 0 in `unvisited`, and sets each
 * one to 0 there. Pass a copy to keep the original, or the same array again to fill piece after piece.
 *
 * `steps` holds what to add to a tile to reach each of its neighbours. The array needs a border of
 * zeros wherever a step could wrap round to another row. `visit` hears of each tile once, nearest first.
 */
export function floodFill(
  unvisited: Uint8Array,
  steps: ArrayLike<number>,
  sources: Iterable<number>,
  visit?: (tile: number, distance: number) => void,
): Flood {
  // The frontier and the one after it swap arrays, so that a long thin corridor allocates nothing.
  let frontier: number[] = [];
  let nextFrontier: number[] = [];
  for (const source of sources) {
    if (unvisited[source]) frontier.push(source);
    unvisited[source] = 0;
  }
  let size = 0;
  let distance = 0;
  for (let count = frontier.length; count > 0; distance++) {
    let nextCount = 0;
    for (let at = 0; at < count; at++) {
      const tile = frontier[at];
      visit?.(tile, distance);
      for (let side = 0; side < steps.length; side++) {
        const neighbour = tile + steps[side];
        if (!unvisited[neighbour]) continue;
        unvisited[neighbour] = 0;
        nextFrontier[nextCount++] = neighbour;
      }
    }
    size += count;
    count = nextCount;
    const emptied = frontier;
    frontier = nextFrontier;
    nextFrontier = emptied;
  }
  return { size, depth: distance - 1 };
}

/** Yields each tile that is still 1 in `unvisited`. A caller that floods from each one meets every piece once. */
export function* unvisitedTiles(unvisited: Uint8Array): Generator<number> {
  for (let tile = unvisited.indexOf(1); tile >= 0; tile = unvisited.indexOf(1, tile + 1)) yield tile;
}
