import { FIRST_ROOM } from "../doubled";
import { EMPTY, type OpenList } from "./open-list";

/**
 * Dial's open list, for a search in which f is a whole number that never falls and rises only a little at a time.
 * A ring has one stack for each f that can be waiting, so nothing is ever compared or sorted.
 */
export class StackRing implements OpenList {
  f = 0;
  readonly g = NaN;
  /** The number of stacks is a power of two, so the stack for an f is `f & last`, which is f modulo that number. */
  private readonly last: number;
  private readonly sizes: Int32Array;
  private entries: Int32Array;
  /** How many entries each stack has room for. */
  private room = FIRST_ROOM;

  constructor(readonly greatestRise: number) {
    const stacks = 2 ** Math.ceil(Math.log2(greatestRise + 1));
    this.last = stacks - 1;
    this.sizes = new Int32Array(stacks);
    this.entries = new Int32Array(stacks * this.room);
  }

  clear(f: number): void {
    this.f = f;
    this.sizes.fill(0);
  }

  push(entry: number, f: number): void {
    const stack = f & this.last;
    const size = this.sizes[stack]++;
    if (size === this.room) this.grow();
    this.entries[stack * this.room + size] = entry;
  }

  pop(): number {
    const stack = this.f & this.last;
    if (this.sizes[stack] === 0) return this.popNextF();
    return this.entries[stack * this.room + --this.sizes[stack]];
  }

  private popNextF(): number {
    for (let rise = 0; rise < this.last; rise++) if (this.sizes[++this.f & this.last] > 0) return this.pop();
    return EMPTY;
  }

  private grow(): void {
    const { entries, room, sizes } = this;
    this.room *= 2;
    this.entries = new Int32Array(2 * entries.length);
    sizes.forEach((size, stack) =>
      this.entries.set(entries.subarray(stack * room, stack * room + size), stack * this.room),
    );
  }
}
