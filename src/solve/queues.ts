/**
 * An open list. It gives back the entry with the lowest key, or -1 when empty. A key is given as
 * its `rise` over the key of the entry last taken, so a search needs no cost stored for each tile.
 */
export interface Queue {
  push(entry: number, rise: number): void;
  pop(): number;
}

export function doubled<List extends Int32Array | Float64Array>(list: List): List {
  const larger = new (list.constructor as new (length: number) => List)(list.length * 2);
  larger.set(list);
  return larger;
}

/** A binary heap, for any rises. Of equal keys, a new one goes first. */
export class Heap implements Queue {
  private entries = new Int32Array(256);
  private keys = new Float64Array(256);
  private size = 0;
  private key = 0;

  push(entry: number, rise: number): void {
    if (this.size === this.entries.length) {
      this.entries = doubled(this.entries);
      this.keys = doubled(this.keys);
    }
    const { entries, keys } = this;
    const key = this.key + rise;
    let at = this.size++;
    for (let above = (at - 1) >> 1; at > 0 && keys[above] >= key; at = above, above = (at - 1) >> 1) {
      entries[at] = entries[above];
      keys[at] = keys[above];
    }
    entries[at] = entry;
    keys[at] = key;
  }

  pop(): number {
    if (this.size === 0) return -1;
    const { entries, keys } = this;
    const first = entries[0];
    this.key = keys[0];
    const size = --this.size;
    const key = keys[size];
    let at = 0;
    for (let below = 1; below < size; at = below, below = 2 * at + 1) {
      below += +(keys[below + 1] < keys[below]);
      if (keys[below] >= key) break;
      entries[at] = entries[below];
      keys[at] = keys[below];
    }
    entries[at] = entries[size];
    keys[at] = key;
    return first;
  }
}
