/** What `pop` returns when nothing waits. */
export const EMPTY = -1;

/** The places that a search has seen and not yet expanded. Each is a whole number, and the least f comes out first. */
export interface OpenList {
  /** The f and g of the entry that was popped last. */
  readonly f: number;
  readonly g: number;
  push(entry: number, f: number, g: number): void;
  pop(): number;
}

/** The searches on tiles make an entry of a tile and, in its low three bits, the direction of the step onto it. */
export function entryOf(tile: number, heading: number): number {
  return (tile << 3) | heading;
}

export function tileOf(entry: number): number {
  return entry >> 3;
}

export function headingOf(entry: number): number {
  return entry & 7;
}
