import { firstOf } from "../../core/directions";
import { doubled, FIRST_ROOM } from "../doubled";
import { EMPTY, type OpenList } from "./open-list";

const BUCKETS = 1024;
/** With a greater rise than this, a bucket would be wider than one unit of cost. */
export const GREATEST_RISE = BUCKETS - 2;
/** Each entry waits in a numbered slot. Slot 0 is never used, so that it can end a list. */
const NONE = 0;

/**
 * The open list for a search in which f never falls, and one step raises it by a bounded amount.
 * All waiting entries then lie in a narrow range of f, which a ring of buckets covers. Each bucket
 * is a short sorted list, so a push or a pop takes about the same time however many entries wait.
 * Of entries that tie, the newest comes out first.
 */
export class BucketQueue implements OpenList {
  f = NaN;
  g = NaN;
  private size = 0;
  private bucketsPerCost = NaN;
  /** The bucket that holds the least f. */
  private current = 0;
  private readonly firstSlots = new Int32Array(BUCKETS);
  /** One bit for each bucket that has been pushed to, so that empty ones are passed 32 at a time. */
  private readonly occupied = new Int32Array(BUCKETS / 32);

  private entries = new Int32Array(FIRST_ROOM);
  private fs = new Float64Array(FIRST_ROOM);
  private gs = new Float64Array(FIRST_ROOM);
  private nextSlots = new Int32Array(FIRST_ROOM);
  /** Slots that were popped form a list of their own, and are used again first. */
  private freeSlot = NONE;
  private unusedSlot = 1;

  /** Fits the ring to a search in which no move adds more than `rise` to f. The queue must be cleared next. */
  withRise(rise: number): this {
    this.bucketsPerCost = GREATEST_RISE / rise;
    return this;
  }

  clear(f: number): void {
    this.firstSlots.fill(NONE);
    this.occupied.fill(0);
    this.size = 0;
    this.freeSlot = NONE;
    this.unusedSlot = 1;
    this.f = f;
    this.current = this.bucketOf(f);
  }

  push(entry: number, f: number, g: number): void {
    // Rounding can leave f a hair too low, which would put it at the far end of the ring.
    if (f < this.f) f = this.f;
    let slot = this.freeSlot;
    if (slot === NONE) slot = this.newSlot();
    else this.freeSlot = this.nextSlots[slot];
    const { firstSlots, nextSlots, fs } = this;
    this.entries[slot] = entry;
    this.gs[slot] = g;
    fs[slot] = f;
    this.size++;

    const bucket = this.bucketOf(f);
    this.markOccupied(bucket);
    let before = NONE;
    let after = firstSlots[bucket];
    for (; after !== NONE && fs[after] < f; after = nextSlots[after]) before = after;
    nextSlots[slot] = after;
    if (before === NONE) firstSlots[bucket] = slot;
    else nextSlots[before] = slot;
  }

  pop(): number {
    if (this.size === 0) return EMPTY;
    const { firstSlots, nextSlots } = this;
    if (firstSlots[this.current] === NONE) this.advance();
    const slot = firstSlots[this.current];
    firstSlots[this.current] = nextSlots[slot];
    nextSlots[slot] = this.freeSlot;
    this.freeSlot = slot;
    this.size--;
    this.f = this.fs[slot];
    this.g = this.gs[slot];
    return this.entries[slot];
  }

  private bucketOf(f: number): number {
    return (f * this.bucketsPerCost) & (BUCKETS - 1);
  }

  private markOccupied(bucket: number): void {
    // A shift counts modulo 32, which picks the bucket's bit within its word.
    this.occupied[bucket >> 5] |= 1 << bucket;
  }

  /** Moves on from an empty bucket to the next one that holds an entry. */
  private advance(): void {
    const { occupied, current } = this;
    let word = current >> 5;
    occupied[word] &= ~(1 << current);
    let ahead = occupied[word] & (-1 << current);
    while (ahead === 0) ahead = occupied[(word = (word + 1) & (occupied.length - 1))];
    this.current = (word << 5) | firstOf(ahead);
  }

  private newSlot(): number {
    if (this.unusedSlot === this.entries.length) {
      this.entries = doubled(this.entries);
      this.fs = doubled(this.fs);
      this.gs = doubled(this.gs);
      this.nextSlots = doubled(this.nextSlots);
    }
    return this.unusedSlot++;
  }
}
