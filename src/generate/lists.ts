// The algorithms keep their lists in typed arrays, with the count beside the array, so that they allocate nothing.

/**
 * Adds `item` after the first `count` items if `isWanted`, and returns the new count. It writes the item
 * in either case, which is faster than a branch that the processor cannot predict.
 */
export function pushIf(isWanted: boolean, list: Int32Array, count: number, item: number): number {
  list[count] = item;
  return count + +isWanted;
}

/** Swaps two items, and returns the one that is now at `to`. */
export function swapInto(list: Int32Array, from: number, to: number): number {
  const item = list[from];
  list[from] = list[to];
  list[to] = item;
  return item;
}

/** Packs a wall into one number. Its owner is the cell, or the place of the cell, whose side it is. */
export function wallOf(owner: number, side: number): number {
  return (owner << 3) | side;
}

export function ownerOf(wall: number): number {
  return wall >> 3;
}

export function sideOf(wall: number): number {
  return wall & 7;
}
