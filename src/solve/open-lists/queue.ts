import { doubled, FIRST_ROOM } from "../doubled";
import { EMPTY, type OpenList } from "./open-list";

/** First in, first out. This is the open list for a search in which every step adds the same to f. */
export class Queue implements OpenList {
  f = NaN;
  g = NaN;
  /** Each entry is followed by its f and its g. */
  private values = new Float64Array(3 * FIRST_ROOM);
  private front = 0;
  protected back = 0;

  clear(): void {
    this.front = this.back = 0;
  }

  push(entry: number, f: number, g: number): void {
    if (this.back === this.values.length) this.makeRoom();
    const { values, back } = this;
    values[back] = entry;
    values[back + 1] = f;
    values[back + 2] = g;
    this.back += 3;
  }

  pop(): number {
    if (this.front === this.back) return EMPTY;
    this.front += 3;
    return this.read(this.front - 3);
  }

  protected read(at: number): number {
    const { values } = this;
    this.f = values[at + 1];
    this.g = values[at + 2];
    return values[at] | 0;
  }

  private makeRoom(): void {
    this.values.copyWithin(0, this.front, this.back);
    this.back -= this.front;
    this.front = 0;
    if (4 * this.back > this.values.length) this.values = doubled(this.values);
  }
}

/** Last in, first out. This is the open list for depth-first search. */
export class Stack extends Queue {
  override pop(): number {
    return this.back === 0 ? EMPTY : this.read((this.back -= 3));
  }
}
