import { doubled, FIRST_ROOM } from "../doubled";
import { EMPTY, type OpenList } from "./open-list";

/**
 * The open list for A* in four directions where every tile costs 1. A step towards the goal leaves f as it is
 * and a step away adds 2, so all that waits has either the least f or the next one.
 */
export class TwoStacks implements OpenList {
  f = 0;
  readonly g = NaN;
  private now = new Int32Array(FIRST_ROOM);
  private later = new Int32Array(FIRST_ROOM);
  private nowSize = 0;
  private laterSize = 0;

  clear(f: number): void {
    this.f = f;
    this.nowSize = this.laterSize = 0;
  }

  push(entry: number, f: number): void {
    if (f === this.f) this.now[this.nowSize++] = entry;
    else this.later[this.laterSize++] = entry;
    if (this.nowSize + this.laterSize === this.now.length) this.grow();
  }

  pop(): number {
    if (this.nowSize === 0) this.raiseF();
    return this.nowSize === 0 ? EMPTY : this.now[--this.nowSize];
  }

  private raiseF(): void {
    const emptied = this.now;
    this.now = this.later;
    this.later = emptied;
    this.nowSize = this.laterSize;
    this.laterSize = 0;
    this.f += 2;
  }

  private grow(): void {
    this.now = doubled(this.now);
    this.later = doubled(this.later);
  }
}
