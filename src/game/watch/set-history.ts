import { sideStepsOf } from "../../core/directions";
import type { Grid } from "../../core/grid";
import { CarveState } from "../../generate/carving/carving";
import type { Tape } from "./tape";

/**
 * The sets of tiles that a carving has joined, at each of its steps. This is a union-find that notes when
 * each link was made and never shortens a path, so that it can leave out the links that came later.
 */
export class SetHistory {
  private readonly parents: Int32Array;
  private readonly linkedAt: Int32Array;
  private readonly sizes: Int32Array;
  /**
   * A set's number picks its colour. Sets are numbered in the order in which they are absorbed,
   * so the last few get consecutive numbers, whose colours are easy to tell apart.
   */
  private readonly numbers: Int32Array;
  private setCount = 0;

  /** The tape must never close a tile that it has opened. */
  constructor(grid: Grid, tape: Tape) {
    const { length } = grid.tiles;
    this.parents = new Int32Array(length);
    this.linkedAt = new Int32Array(length).fill(tape.length + 1);
    this.sizes = new Int32Array(length);
    this.numbers = new Int32Array(length);
    const sideSteps = sideStepsOf(grid);
    for (let step = 1; step <= tape.length; step++) {
      const { tile, before, after } = tape.changeAt(step - 1);
      if (before !== CarveState.WALL || after === CarveState.WALL) continue;
      this.sizes[tile] = 1;
      for (const side of sideSteps) if (this.sizes[tile + side] > 0) this.merge(tile + side, tile, step);
    }
  }

  /** The number of an open tile's set. When two sets merge, the larger keeps its number. */
  setAt(tile: number, step: number): number {
    // The set that is never absorbed was given no number, so it comes last.
    return this.numbers[this.rootAt(tile, step)] || this.setCount + 1;
  }

  private rootAt(tile: number, step: number): number {
    while (this.linkedAt[tile] <= step) tile = this.parents[tile];
    return tile;
  }

  private merge(neighbour: number, opened: number, step: number): void {
    const { sizes } = this;
    const roots = [this.rootAt(neighbour, step), this.rootAt(opened, step)];
    const [larger, smaller] = sizes[roots[0]] >= sizes[roots[1]] ? roots : roots.reverse();
    if (larger === smaller) return;
    this.parents[smaller] = larger;
    this.linkedAt[smaller] = step;
    // A tile that joins a set in the step that opens it is never seen as a set of its own.
    if (smaller !== opened) this.numbers[smaller] = ++this.setCount;
    sizes[larger] += sizes[smaller];
  }
}
