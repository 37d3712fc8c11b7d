import type { Method } from "../search";
import type { TerrainKind } from "../terrain";
import { BinaryHeap } from "./binary-heap";
import { BucketQueue, GREATEST_RISE } from "./bucket-queue";
import type { OpenList } from "./open-list";
import { Queue, Stack } from "./queue";
import { StackRing } from "./stack-ring";

type Order = Omit<Method, "observer">;

/** A ring needs a stack for each f that may be waiting, so it suits only small costs. */
const DEAREST_FOR_RING = 255;

/** Whether A* with the Manhattan distance can keep a stack for each f. */
export function suitsRing({ diagonal, dearest, hasWholeCosts }: TerrainKind): boolean {
  return !diagonal && hasWholeCosts && dearest <= DEAREST_FOR_RING;
}

/** Picks the fastest open list that keeps a search's order. Each kind is made on first use, and then kept. */
export class OpenLists {
  private queue?: Queue;
  private stack?: Stack;
  private buckets?: BucketQueue;
  private heap?: BinaryHeap;
  private ring?: StackRing;

  /** For any search that takes at most `longestMove` steps in one move. */
  listFor(terrain: TerrainKind, order: Order, longestMove = 1): OpenList {
    if (order.algo === "dfs") return (this.stack ??= new Stack());
    if (order.algo === "bfs" || (order.algo === "dijkstra" && !terrain.costs && !terrain.diagonal)) {
      return (this.queue ??= new Queue());
    }
    const rise = longestMove * greatestRise(terrain, order);
    if (rise > GREATEST_RISE) return (this.heap ??= new BinaryHeap());
    return (this.buckets ??= new BucketQueue()).withRise(rise);
  }

  /** For `aStar`. A step away from the goal adds its own cost to g, and the cheapest cost to h. */
  ringFor({ cheapest, dearest }: TerrainKind, longestMove: number): StackRing {
    const rise = longestMove * (dearest + cheapest);
    if (this.ring?.greatestRise !== rise) this.ring = new StackRing(rise);
    return this.ring;
  }
}

/**
 * The most that one step can add to f. It is Infinity where buckets do not serve: where f can fall, where a jump
 * can add any amount, or where rounding would crowd a bucket with values that nearly tie.
 */
function greatestRise(
  { dearest, diagonal, hasWholeCosts }: TerrainKind,
  { algo, heuristic, optimal }: Order,
): number {
  if (!optimal || algo === "jps" || heuristic === "euclidean" || !hasWholeCosts) return Infinity;
  // A step adds its cost to g, and at most as much again to h.
  return (heuristic ? 2 : 1) * dearest * (diagonal ? Math.SQRT2 : 1);
}
