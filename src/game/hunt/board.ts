import { stepsOf } from "../../core/directions";
import type { Grid } from "../../core/grid";
import { isCovered, isItem, Sight } from "./sights";

/** The truth about some tiles, and what shows of it so far. */
export class Board {
  private readonly steps: Int32Array;

  constructor(
    grid: Grid,
    /** By tile: a trap, an item or a barrier as it would look, and zero for bare floor. */
    readonly contents: ArrayLike<Sight>,
    readonly sights: Uint8Array,
  ) {
    this.steps = stepsOf(grid);
  }

  /** Shows the number of the tile trodden on, and opens the area round a zero. Returns what it changed. */
  tread(tile: number): number[] {
    const { contents, sights, steps } = this;
    const changed = [tile];
    for (let at = 0; at < changed.length; at++) {
      const here = changed[at];
      let traps = 0;
      for (let way = 0; way < 8; way++) traps += +(contents[here + steps[way]] === Sight.Trap);
      sights[here] = here !== tile && isItem(contents[here]) ? contents[here] : traps;
      for (let way = 0; traps === 0 && way < 8; way++) {
        const next = here + steps[way];
        if (!isCovered(sights[next])) continue;
        // Any open sight will do to keep it from being listed twice.
        sights[next] = Sight.Zero;
        changed.push(next);
      }
    }
    return changed;
  }
}
