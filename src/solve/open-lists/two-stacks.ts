import type { OpenList, Search } from "../search";
import { Stack } from "./stack";

/**
 * For A* in four directions with Manhattan distance to one goal. A step towards the goal leaves f
 * as it is and a step away adds 2, so no f need be worked out: there is only now and later.
 */
export class TwoStacks implements OpenList {
  /** The best step towards the goal, which need not wait on a stack. */
  private next = -1;
  private now: Stack;
  private later: Stack;
  private readonly marks: Uint8Array;
  private readonly steps: Int32Array;
  private readonly stride: number;
  private readonly goalX: number;
  private readonly goalY: number;

  constructor({ grid, steps, marks, goals }: Search) {
    this.now = new Stack(marks);
    this.later = new Stack(marks);
    this.marks = marks;
    this.steps = steps;
    this.stride = grid.stride;
    this.goalX = goals[0][0] + 1;
    this.goalY = goals[0][1] + 1;
  }

  add(tile: number, moves: number, heading: number): void {
    const { steps, stride } = this;
    const row = (tile / stride) | 0;
    const dx = tile - row * stride - this.goalX;
    const dy = row - this.goalY;
    const across = moves & (dx > 0 ? 0b1000 : dx < 0 ? 0b0010 : 0);
    const along = moves & (dy > 0 ? 0b0001 : dy < 0 ? 0b0100 : 0);
    let best = across | along;
    if (across && along) {
      // Going straight on keeps a route from zigzagging. Turning round the end of a wall, when the
      // goal lies more that way, keeps it from drifting to where only one direction is left.
      const longer = Math.abs(dx) > Math.abs(dy) ? across : along;
      const isPastWall = !this.marks[tile - steps[heading] + steps[31 - Math.clz32(longer)]];
      best = isPastWall ? longer : best & (1 << heading) || longer;
    }
    while (moves !== 0) {
      const direction = 31 - Math.clz32(moves);
      const move = 1 << direction;
      const entry = ((tile + steps[direction]) << 3) | direction;
      if (move === best) this.next = entry;
      else (move & (across | along) ? this.now : this.later).push(entry);
      moves ^= move;
    }
  }

  take(): number {
    const { next, now, later } = this;
    this.next = -1;
    if (next >= 0) return next;
    if (now.size > 0) return now.entries[--now.size];
    this.now = later;
    this.later = now;
    return later.size > 0 ? later.entries[--later.size] : -1;
  }
}
