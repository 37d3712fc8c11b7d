import type { Method } from "../search";
import type { Terrain } from "../terrain";
import { BinaryHeap } from "./binary-heap";
import { BucketQueue, BUCKETS } from "./bucket-queue";
import type { OpenList } from "./open-list";
import { Queue } from "./queue";
import { StackRing } from "./stack-ring";
import { TwoStacks } from "./two-stacks";

type Order = Omit<Method, "observer">;

/** Picks the fastest open list that keeps a search's order. Each kind is made on first use, and then kept. */
export class OpenLists {
  private queue?: Queue;
  private buckets?: BucketQueue;
  private heap?: BinaryHeap;
  private twoStacks?: TwoStacks;
  private ring?: StackRing;

  emptyFor(terrain: Terrain, order: Order, firstF: number): OpenList {
    if (order.algo === "bfs" || (order.algo === "dijkstra" && !terrain.costs && !terrain.diagonal)) {
      (this.queue ??= new Queue()).clear();
      return this.queue;
    }
    const rise = greatestRise(terrain, order);
    if (rise < BUCKETS - 2) {
      (this.buckets ??= new BucketQueue()).clear(firstF, rise);
      return this.buckets;
    }
    (this.heap ??= new BinaryHeap()).clear();
    return this.heap;
  }

  emptyTwoStacks(firstF: number): TwoStacks {
    (this.twoStacks ??= new TwoStacks()).clear(firstF);
    return this.twoStacks;
  }

  /** For A* in four directions with whole costs. A step away from the goal adds its own cost and the cheapest. */
  emptyRing({ cheapest, dearest }: Terrain, firstF: number): StackRing {
    if (this.ring?.greatestRise !== cheapest + dearest) this.ring = new StackRing(cheapest + dearest);
    this.ring.clear(firstF);
    return this.ring;
  }
}

/**
 * The most that one step can add to f. It is Infinity where buckets do not serve: where f can fall, where a jump
 * can add any amount, or where rounding would crowd a bucket with values that nearly tie.
 */
function greatestRise(
  { dearest, diagonal, hasWholeCosts }: Terrain,
  { algo, heuristic, optimal }: Order,
): number {
  if (algo === "dfs") return 1;
  if (!optimal || algo === "jps" || heuristic === "euclidean" || !hasWholeCosts) return Infinity;
  // A step adds its cost to g, and at most as much again to h.
  return (heuristic ? 2 : 1) * dearest * (diagonal ? Math.SQRT2 : 1);
}
