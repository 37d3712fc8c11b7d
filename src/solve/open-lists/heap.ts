import { doubled } from "./doubled";

/** A binary heap of whole numbers, least key first. Of equal keys, a new one goes ahead. */
export class Heap {
  /** The key of the entry last taken. */
  key = 0;
  private entries = new Int32Array(16);
  private keys = new Float64Array(16);
  private size = 0;
  /** The top is left vacant by `take`, since the next push can usually fill it for less work. */
  private vacant = false;

  push(entry: number, key: number): void {
    if (this.vacant) return this.fillTop(entry, key);
    if (this.size === this.entries.length) {
      this.entries = doubled(this.entries);
      this.keys = doubled(this.keys);
    }
    const { entries, keys } = this;
    let at = this.size++;
    for (let above = (at - 1) >> 1; at > 0 && keys[above] >= key; at = above, above = (at - 1) >> 1) {
      entries[at] = entries[above];
      keys[at] = keys[above];
    }
    entries[at] = entry;
    keys[at] = key;
  }

  /** -1 when empty. */
  take(): number {
    if (this.vacant) this.fillTop(this.entries[--this.size], this.keys[this.size]);
    if (this.size === 0) return -1;
    this.vacant = true;
    this.key = this.keys[0];
    return this.entries[0];
  }

  private fillTop(entry: number, key: number): void {
    const { entries, keys, size } = this;
    let at = 0;
    for (let below = 1; below < size; at = below, below = 2 * at + 1) {
      if (below + 1 < size) below += +(keys[below + 1] < keys[below]);
      if (keys[below] >= key) break;
      entries[at] = entries[below];
      keys[at] = keys[below];
    }
    entries[at] = entry;
    keys[at] = key;
    this.vacant = false;
  }
}
