import { firstOf, stepsOf } from "../../core/directions";
import type { OpenList, Search } from "../search";
import { Stack } from "./stack";

/**
 * For A* in four directions with Manhattan distance to one goal. A step towards the goal leaves f
 * as it is and a step away adds 2, so no f need be worked out: there is only now and later.
 */
export class TwoStacks implements OpenList {
  private now: Stack;
  private later: Stack;
  private readonly steps: Int32Array;
  private readonly stride: number;
  private readonly goalX: number;
  private readonly goalY: number;

  constructor({ grid, marks, goals }: Search) {
    this.now = new Stack(marks);
    this.later = new Stack(marks);
    this.steps = stepsOf(grid);
    this.stride = grid.stride;
    this.goalX = goals[0][0] + 1;
    this.goalY = goals[0][1] + 1;
  }

  add(tile: number, moves: number, heading: number): void {
    const row = (tile / this.stride) | 0;
    const dx = tile - row * this.stride - this.goalX;
    const dy = row - this.goalY;
    const towards = +(dy > 0) | (+(dx < 0) << 1) | (+(dy < 0) << 2) | (+(dx > 0) << 3);
    // Straight on goes in last, so that it comes out first and routes do not zigzag.
    const ahead = moves & (1 << heading);
    for (moves ^= ahead | (ahead << 4); moves !== 0; moves &= moves - 1) {
      const direction = firstOf(moves) & 3;
      const stack = (towards >> direction) & 1 ? this.now : this.later;
      stack.push(((tile + this.steps[direction]) << 3) | direction);
    }
  }

  take(): number {
    let stack = this.now;
    if (stack.size === 0) {
      this.now = this.later;
      this.later = stack;
      stack = this.now;
    }
    return stack.size > 0 ? stack.entries[--stack.size] : -1;
  }
}
