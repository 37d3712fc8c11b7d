import { doubled, FIRST_ROOM } from "../doubled";
import { EMPTY, type OpenList } from "./open-list";

/**
 * The open list that takes any f. Ties go to the newest entry as a rule, but not always. The greedy monster of a
 * saved chase depends on how they go, so that must not change.
 */
export class BinaryHeap implements OpenList {
  f = NaN;
  g = NaN;
  private size = 0;
  private entries = new Int32Array(FIRST_ROOM);
  private fs = new Float64Array(FIRST_ROOM);
  private gs = new Float64Array(FIRST_ROOM);
  /** `pop` leaves the root empty, since the next push can usually fill it with little sifting. */
  private isRootEmpty = false;

  clear(): void {
    this.size = 0;
    this.isRootEmpty = false;
  }

  push(entry: number, f: number, g: number): void {
    if (this.size++ === this.entries.length) this.grow();
    const place = this.isRootEmpty ? this.siftDown(f) : this.siftUp(f);
    this.entries[place] = entry;
    this.fs[place] = f;
    this.gs[place] = g;
    this.isRootEmpty = false;
  }

  pop(): number {
    if (this.size === 0) return EMPTY;
    // With the root empty, the last entry lies at `size`.
    if (this.isRootEmpty) this.move(this.size, this.siftDown(this.fs[this.size]));
    this.isRootEmpty = true;
    this.size--;
    this.f = this.fs[0];
    this.g = this.gs[0];
    return this.entries[0];
  }

  /** Moves the gap at the end up to where an entry with this f belongs, and returns that place. */
  private siftUp(f: number): number {
    let gap = this.size - 1;
    while (gap > 0) {
      const parent = (gap - 1) >> 1;
      if (this.fs[parent] < f) break;
      this.move(parent, gap);
      gap = parent;
    }
    return gap;
  }

  /** Moves the gap at the root down to where an entry with this f belongs, and returns that place. */
  private siftDown(f: number): number {
    const { fs, size } = this;
    let gap = 0;
    for (let child = 1; child < size; child = 2 * gap + 1) {
      if (child + 1 < size) child += +(fs[child + 1] < fs[child]);
      if (fs[child] >= f) break;
      this.move(child, gap);
      gap = child;
    }
    return gap;
  }

  private move(from: number, to: number): void {
    this.entries[to] = this.entries[from];
    this.fs[to] = this.fs[from];
    this.gs[to] = this.gs[from];
  }

  private grow(): void {
    this.entries = doubled(this.entries);
    this.fs = doubled(this.fs);
    this.gs = doubled(this.gs);
  }
}
