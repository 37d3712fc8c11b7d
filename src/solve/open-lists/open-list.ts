import type { Search } from "../search";

/** What `pop` returns when nothing waits. */
export const EMPTY = -1;

/** The nodes that a search has seen and not yet expanded. Each entry is a whole number, and the least f comes out first. */
export interface OpenList {
  /** The f and g of the entry that was popped last. `StackRing` does not store g, and gives NaN. */
  readonly f: number;
  readonly g: number;
  /** Empties the list, for a search that begins at this f. */
  clear(f: number): void;
  push(entry: number, f: number, g: number): void;
  pop(): number;
}

/** Most searches make an entry of a node and, in its low three bits, the direction of the step onto it. */
export function entryOf(node: number, heading: number): number {
  return (node << 3) | heading;
}

export function nodeOf(entry: number): number {
  return entry >> 3;
}

export function headingOf(entry: number): number {
  return entry & 7;
}

/** Leaves nothing on the list but the start, where g is 0 and so f is h. `entry` stands for the start there. */
export function openStart(
  { start, heuristic, method }: Search,
  open: OpenList,
  entry = entryOf(start, 0),
): OpenList {
  const h = heuristic.estimate(start);
  open.clear(h);
  open.push(entry, h, 0);
  method.observer?.open?.(start, 0, h, h);
  return open;
}
