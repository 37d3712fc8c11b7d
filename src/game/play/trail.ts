import type { Grid } from "../../core/grid";

export const TrailMark = { NONE: 0, TRAIL: 1, ABANDONED: 2 } as const;

/** The marks that a walker leaves on the tiles. Each footstep can be taken back. */
export class Trail {
  /** The way from the start to the walker, with no branch or loop in it. */
  readonly tiles: number[] = [];
  /** Every tile stood on, in order. */
  readonly footsteps: number[] = [];
  /** A `TrailMark` for each tile. */
  readonly marks: Uint8Array;
  /** For each footstep, the mark that it covered or, if it came back to the trail, the tiles that it cut off. */
  private readonly changes: (number | number[])[] = [];

  constructor(grid: Grid, start: number) {
    this.marks = new Uint8Array(grid.tiles.length);
    this.stepOn(start);
  }

  stepOn(tile: number): void {
    this.footsteps.push(tile);
    if (this.marks[tile] === TrailMark.TRAIL) {
      const abandoned = this.tiles.splice(this.tiles.lastIndexOf(tile) + 1);
      for (const left of abandoned) this.marks[left] = TrailMark.ABANDONED;
      this.changes.push(abandoned);
    } else {
      this.changes.push(this.marks[tile]);
      this.extend(tile);
    }
  }

  /** Takes back the latest footsteps, until `count` are left. */
  rewindTo(count: number): void {
    while (this.footsteps.length > count) {
      this.footsteps.pop();
      const change = this.changes.pop()!;
      if (Array.isArray(change)) change.forEach((tile) => this.extend(tile));
      else this.marks[this.tiles.pop()!] = change;
    }
  }

  private extend(tile: number): void {
    this.tiles.push(tile);
    this.marks[tile] = TrailMark.TRAIL;
  }
}
