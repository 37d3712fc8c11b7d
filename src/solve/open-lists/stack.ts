import { CLOSED } from "../marks";
import { doubled } from "./doubled";

/** Entries of an open list, newest first. */
export class Stack {
  // Roomy, because the first growth throws compiled code away.
  entries = new Int32Array(4096);
  size = 0;

  constructor(private readonly marks: Uint8Array) {}

  push(entry: number): void {
    if (this.size === this.entries.length) this.makeRoom();
    this.entries[this.size++] = entry;
  }

  /** On open ground most entries are for tiles since reached another way, so those go first. */
  private makeRoom(): void {
    const { entries, marks } = this;
    let kept = 0;
    for (let at = 0; at < entries.length; at++) {
      if (!(marks[entries[at] >> 3] & CLOSED)) entries[kept++] = entries[at];
    }
    this.size = kept;
    if (kept > entries.length / 2) this.entries = doubled(entries);
  }
}
