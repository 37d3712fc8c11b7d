import { FLOOR, type Grid } from "../core/grid";

// A tile's mark is one byte: a copy of the tile, with these bits added above FLOOR.
/** The direction of the step by which the search reached the tile, shifted left by one. */
const HEADING = 0b1110;
const CLOSED = 0b1_0000;
const GOAL = 0b10_0000;
/** Only a search on ground with costs notes that a tile is open. */
const OPENED = 0b100_0000;
/** The tile has been opened by a way that no other can beat. */
const SETTLED = 0b1000_0000;
// They are exported apart because TypeScript would otherwise look each one up on `exports` in this file too.
export { CLOSED, GOAL, OPENED, SETTLED };

/** Copying the whole map afresh is as quick as wiping one tile in this many. */
const TILES_PER_WIPE = 64;

/** What a search notes on the tiles, or on the cells of another shape. Clearing it takes time for what was noted, not for the whole map. */
export class Marks {
  readonly bytes: Uint8Array;
  private leastG?: Float64Array;
  /** The tiles that have been marked. If there are too many for this list, it wraps, and `clear` copies the whole map. */
  private readonly changed: Int32Array;
  private changes = 0;

  constructor(private readonly tiles: Grid["tiles"]) {
    this.bytes = new Uint8Array(tiles);
    this.changed = new Int32Array(2 ** Math.ceil(Math.log2(1 + tiles.length / TILES_PER_WIPE)));
  }

  clear(): void {
    const { bytes, changed, changes } = this;
    if (changes > changed.length) bytes.set(this.tiles);
    else for (let at = 0; at < changes; at++) bytes[changed[at]] &= FLOOR;
    this.changes = 0;
  }

  /** Takes note that a tile of the map has become wall or floor. */
  noteChange(tile: number): void {
    this.bytes[tile] = this.tiles[tile];
  }

  markGoal(tile: number): void {
    this.add(tile, GOAL);
  }

  isGoal(tile: number): boolean {
    return (this.bytes[tile] & GOAL) !== 0;
  }

  /** Closes a tile that was reached by a step towards `heading`. It returns false if the tile was closed before. */
  close(tile: number, heading: number): boolean {
    const { bytes, changed } = this;
    const mark = bytes[tile];
    if (mark & CLOSED) return false;
    bytes[tile] = mark | CLOSED | (heading << 1);
    changed[this.changes++ & (changed.length - 1)] = tile;
    return true;
  }

  isClosed(tile: number): boolean {
    return (this.bytes[tile] & CLOSED) !== 0;
  }

  /** Follows the headings back from a closed tile to the start: once to count the tiles, and once to list them. */
  routeTo(end: number, start: number, steps: Int32Array): Int32Array {
    const { bytes } = this;
    let length = 1;
    for (let tile = end; tile !== start; tile -= steps[headingIn(bytes[tile])]) length++;
    const route = new Int32Array(length);
    for (let tile = end; length > 0; tile -= steps[headingIn(bytes[tile])]) route[--length] = tile;
    return route;
  }

  /** `isSettled` says that no cheaper way to the tile can turn up. */
  open(tile: number, isSettled: boolean): void {
    this.add(tile, isSettled ? OPENED | SETTLED : OPENED);
  }

  /** Notes that `tile` can be reached at cost `g`, and returns whether no way so far was as cheap. */
  improve(tile: number, g: number): boolean {
    const leastG = (this.leastG ??= new Float64Array(this.bytes.length));
    if (!(this.bytes[tile] & OPENED)) this.add(tile, OPENED);
    else if (leastG[tile] <= g) return false;
    leastG[tile] = g;
    return true;
  }

  /** Turns the marks into 1 for each tile that was expanded and 0 for the rest. No search can use the marks after that. */
  intoExplored(): Uint8Array {
    const { bytes } = this;
    for (let tile = 0; tile < bytes.length; tile++)
      bytes[tile] = +((bytes[tile] & (CLOSED | GOAL)) === CLOSED);
    return bytes;
  }

  private add(tile: number, bits: number): void {
    this.bytes[tile] |= bits;
    this.changed[this.changes++ & (this.changed.length - 1)] = tile;
  }
}

function headingIn(mark: number): number {
  return (mark & HEADING) >> 1;
}
