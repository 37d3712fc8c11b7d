import { DX, DY, firstOf } from "../core/directions";
import { pointOf } from "../core/grid";
import { bestFirst } from "./best-first";
import { DIAGONAL_COST, Estimate } from "./heuristics";
import { run, slant, sweep } from "./jumps";
import { CLOSED, HEADING } from "./marks";
import { usefulMoves } from "./moves";
import { doubled } from "./open-lists/doubled";
import { Heap } from "./open-lists/heap";
import type { OpenList, Outcome, Search } from "./search";

/** Jump point search (Harabor and Grastien): A* in which each move goes on until a turn may pay. */
export function jumpPointSearch(search: Search): Outcome {
  const { start, diagonal, optimal, observer } = search;
  const open = new JumpPoints(search);
  observer?.open(start);
  // Leaving moves out is safe only when every tile is first reached by a shortest way.
  return bestFirst(search, open, optimal ? usefulMoves(diagonal) : undefined);
}

class JumpPoints implements OpenList {
  private readonly heap = new Heap();
  private readonly estimate: Estimate;
  /** Two numbers for each jump made: the entry it ended at, and where in here the jump before it is. */
  private jumps = new Int32Array(64);
  private size = 2;
  /** The jump last taken. */
  private current = 0;

  constructor(private readonly search: Search) {
    this.estimate = new Estimate(search);
    this.jumps[0] = search.start << 3;
    this.heap.key = this.estimate.from(...pointOf(search.grid, search.start));
  }

  add(tile: number, moves: number): void {
    const { heap, estimate } = this;
    const { grid, steps, marks, diagonal, observer } = this.search;
    // `rowOf` and `columnOf` would use up the inlining that the heap needs, and cost a quarter more time.
    const y = ((tile / grid.stride) | 0) - 1;
    const x = tile - (y + 1) * grid.stride - 1;
    const h = estimate.from(x, y);
    const g = heap.key - h;
    observer?.expand(tile, g, h);

    for (; moves !== 0; moves &= moves - 1) {
      const direction = firstOf(moves);
      const step = steps[direction];
      const side = steps[(direction + 1) & 3];
      let length: number;
      if (direction >= 4) length = slant(marks, tile, side, step - side);
      else if (diagonal || direction & 1) length = run(marks, tile, step, side);
      else length = sweep(marks, tile, step);
      const end = tile + length * step;
      if (marks[end] & CLOSED) continue;

      const cost = direction < 4 ? length : length * DIAGONAL_COST;
      heap.push(this.size, g + cost + estimate.from(x + length * DX[direction], y + length * DY[direction]));
      if (this.size === this.jumps.length) this.jumps = doubled(this.jumps);
      this.jumps[this.size++] = (end << 3) | direction;
      this.jumps[this.size++] = this.current;
      observer?.open(end);
    }
  }

  take(): number {
    this.current = this.heap.take();
    return this.current < 0 ? -1 : this.jumps[this.current];
  }

  markHeadings(): void {
    const { jumps } = this;
    const { steps, marks } = this.search;
    // Backwards, so that where jumps cross the earlier one wins and the loop is cut out.
    for (let at = this.current; at > 0; at = jumps[at + 1]) {
      const heading = jumps[at] & 7;
      const from = jumps[jumps[at + 1]] >> 3;
      for (let tile = jumps[at] >> 3; tile !== from; tile -= steps[heading]) {
        marks[tile] = (marks[tile] & ~HEADING) | (heading << 1);
      }
    }
  }
}
