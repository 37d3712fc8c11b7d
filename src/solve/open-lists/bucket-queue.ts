import { firstOf } from "../../core/directions";
import { doubled, FIRST_ROOM } from "../doubled";
import { EMPTY, type OpenList } from "./open-list";

const BUCKETS = 1024;
/** With a greater rise than this, a bucket would be wider than one unit of cost. */
export const GREATEST_RISE = BUCKETS - 2;
/** Node 0 is never used, so that it can end a list. */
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
  private readonly firstNodes = new Int32Array(BUCKETS);
  /** One bit for each bucket that has been pushed to, so that empty ones are passed 32 at a time. */
  private readonly occupied = new Int32Array(BUCKETS / 32);

  private entries = new Int32Array(FIRST_ROOM);
  private fs = new Float64Array(FIRST_ROOM);
  private gs = new Float64Array(FIRST_ROOM);
  private nextNodes = new Int32Array(FIRST_ROOM);
  /** Nodes that were popped form a list of their own, and are used again first. */
  private freeNode = NONE;
  private unusedNode = 1;

  /** Fits the ring to a search in which no move adds more than `rise` to f. The queue must be cleared next. */
  withRise(rise: number): this {
    this.bucketsPerCost = GREATEST_RISE / rise;
    return this;
  }

  clear(f: number): void {
    this.firstNodes.fill(NONE);
    this.occupied.fill(0);
    this.size = 0;
    this.freeNode = NONE;
    this.unusedNode = 1;
    this.f = f;
    this.current = this.bucketOf(f);
  }

  push(entry: number, f: number, g: number): void {
    // Rounding can leave f a hair too low, which would put it at the far end of the ring.
    if (f < this.f) f = this.f;
    let node = this.freeNode;
    if (node === NONE) node = this.newNode();
    else this.freeNode = this.nextNodes[node];
    const { firstNodes, nextNodes, fs } = this;
    this.entries[node] = entry;
    this.gs[node] = g;
    fs[node] = f;
    this.size++;

    const bucket = this.bucketOf(f);
    this.occupied[bucket >> 5] |= 1 << bucket;
    let before = NONE;
    let after = firstNodes[bucket];
    for (; after !== NONE && fs[after] < f; after = nextNodes[after]) before = after;
    nextNodes[node] = after;
    if (before === NONE) firstNodes[bucket] = node;
    else nextNodes[before] = node;
  }

  pop(): number {
    if (this.size === 0) return EMPTY;
    const { firstNodes, nextNodes } = this;
    if (firstNodes[this.current] === NONE) this.advance();
    const node = firstNodes[this.current];
    firstNodes[this.current] = nextNodes[node];
    nextNodes[node] = this.freeNode;
    this.freeNode = node;
    this.size--;
    this.f = this.fs[node];
    this.g = this.gs[node];
    return this.entries[node];
  }

  private bucketOf(f: number): number {
    return (f * this.bucketsPerCost) & (BUCKETS - 1);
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

  private newNode(): number {
    if (this.unusedNode === this.entries.length) {
      this.entries = doubled(this.entries);
      this.fs = doubled(this.fs);
      this.gs = doubled(this.gs);
      this.nextNodes = doubled(this.nextNodes);
    }
    return this.unusedNode++;
  }
}
