import { DX, DY, firstOf } from "../../core/directions";
import { columnOf, type Grid, rowOf } from "../../core/grid";
import { Estimate } from "../heuristics";
import type { OpenList, Search } from "../search";
import { Heap } from "./heap";

/** For any heuristic and any number of goals: a heap, ordered by f. */
export class Ranked implements OpenList {
  private readonly heap = new Heap();
  private readonly grid: Grid;
  private readonly steps: Int32Array;
  private readonly estimate: Estimate;

  constructor(
    search: Search,
    private readonly costs: readonly number[],
  ) {
    this.grid = search.grid;
    this.steps = search.steps;
    this.estimate = new Estimate(search);
  }

  add(tile: number, moves: number): void {
    const { heap, estimate } = this;
    const x = columnOf(this.grid, tile);
    const y = rowOf(this.grid, tile);
    const g = heap.key - estimate.from(x, y);
    for (; moves !== 0; moves &= moves - 1) {
      const direction = firstOf(moves);
      const f = g + this.costs[direction] + estimate.from(x + DX[direction], y + DY[direction]);
      heap.push(((tile + this.steps[direction]) << 3) | direction, f);
    }
  }

  take(): number {
    return this.heap.take();
  }
}
