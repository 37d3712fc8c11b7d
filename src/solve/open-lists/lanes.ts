import { DX, DY, firstOf } from "../../core/directions";
import { type Heuristic, heuristicOf } from "../heuristics";
import type { OpenList, Search } from "../search";
import { Stack } from "./stack";

/** Seen from further than this, octile distance to the goal changes by the same amounts as from nearer. */
const NEAR = 3;
const SPAN = 2 * NEAR + 1;

/**
 * For searches in which a step raises f by one of a few amounts, none negative. Tiles are taken in
 * order of f, so those added with the same rise are in order too: each rise has a lane, first in,
 * first out, and the least f is at the front of one of them. A rise of 0 goes on a stack instead.
 */
export class Lanes implements OpenList {
  private readonly stack: Stack;
  private readonly steps: Int32Array;
  private readonly stride: number;
  private readonly goalX: number;
  private readonly goalY: number;
  /** By lane. Lane 0 stands for the stack. */
  private readonly rises: Float64Array;
  /** By place near the goal and direction. */
  private readonly laneOf = new Uint8Array(SPAN * SPAN * 8);
  /** A ring of `room` numbers for each lane: an f, its entry, and so on. Infinity where free. */
  private rings: Float64Array;
  private room = 8;
  private readonly fronts: Int32Array;
  private readonly backs: Int32Array;
  private f = 0;

  constructor({ grid, steps, marks, goals, heuristic }: Search, costs: readonly number[]) {
    this.stack = new Stack(marks);
    this.steps = steps;
    this.stride = grid.stride;
    this.goalX = goals[0][0] + 1;
    this.goalY = goals[0][1] + 1;
    this.rises = this.assignLanes(heuristicOf(heuristic), costs);
    this.rings = new Float64Array(this.rises.length * this.room).fill(Infinity);
    this.fronts = new Int32Array(this.rises.length).map((_, lane) => lane * this.room);
    this.backs = this.fronts.slice();
  }

  add(tile: number, moves: number): void {
    const row = (tile / this.stride) | 0;
    const place = placeOf(tile - row * this.stride - this.goalX, row - this.goalY);
    for (; moves !== 0; moves &= moves - 1) {
      const direction = firstOf(moves);
      const entry = ((tile + this.steps[direction]) << 3) | direction;
      const lane = this.laneOf[place | direction];
      if (lane === 0) {
        this.stack.push(entry);
        continue;
      }
      const { rings, room, backs } = this;
      const at = backs[lane];
      rings[at] = this.f + this.rises[lane];
      rings[at + 1] = entry;
      if ((backs[lane] = (at & -room) | ((at + 2) & (room - 1))) === this.fronts[lane]) this.grow();
    }
  }

  take(): number {
    const { stack, rings, room, fronts } = this;
    if (stack.size > 0) return stack.entries[--stack.size];
    let best = 0;
    let least = Infinity;
    for (let lane = 1; lane < fronts.length; lane++) {
      const f = rings[fronts[lane]];
      if (f >= least) continue;
      least = f;
      best = lane;
    }
    if (best === 0) return -1;
    const at = fronts[best];
    const entry = rings[at + 1] | 0;
    rings[at] = Infinity;
    fronts[best] = (at & -room) | ((at + 2) & (room - 1));
    this.f = least;
    return entry;
  }

  private assignLanes(h: Heuristic, costs: readonly number[]): Float64Array {
    const rises = [0];
    for (let dy = -NEAR; dy <= NEAR; dy++) {
      for (let dx = -NEAR; dx <= NEAR; dx++) {
        const place = placeOf(dx, dy);
        const before = h(Math.abs(dx), Math.abs(dy));
        costs.forEach((cost, direction) => {
          const rise = cost + h(Math.abs(dx + DX[direction]), Math.abs(dy + DY[direction])) - before;
          if (!rises.includes(rise)) rises.push(rise);
          this.laneOf[place | direction] = rises.indexOf(rise);
        });
      }
    }
    return new Float64Array(rises);
  }

  private grow(): void {
    const { rings, room, fronts, backs } = this;
    this.room *= 2;
    this.rings = new Float64Array(rings.length * 2).fill(Infinity);
    for (let lane = 1; lane < fronts.length; lane++) {
      const first = lane * room;
      const last = first + room;
      this.rings.set(rings.subarray(fronts[lane], last), 2 * first);
      this.rings.set(rings.subarray(first, fronts[lane]), 2 * first + last - fronts[lane]);
      const isFull = rings[backs[lane]] !== Infinity;
      backs[lane] = 2 * first + (isFull ? room : (backs[lane] - fronts[lane]) & (room - 1));
      fronts[lane] = 2 * first;
    }
  }
}

/** The place near the goal that has the same rises as the one `dx` columns and `dy` rows from it. */
function placeOf(dx: number, dy: number): number {
  const slide = Math.max(Math.min(Math.abs(dx), Math.abs(dy)) - 1, 0);
  const x = dx > 0 ? Math.min(dx - slide, NEAR) : Math.max(dx + slide, -NEAR);
  const y = dy > 0 ? Math.min(dy - slide, NEAR) : Math.max(dy + slide, -NEAR);
  return ((y + NEAR) * SPAN + x + NEAR) << 3;
}
