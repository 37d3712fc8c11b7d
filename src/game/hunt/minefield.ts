import { stepsOf } from "../../core/directions";
import type { Grid } from "../../core/grid";
import type { Dungeon } from "./dungeon";
import { isCovered, isItem, TileKind } from "./tile-kinds";

/** Uncovers tiles, as Minesweeper does. */
export class Minefield {
  private readonly steps: Int32Array;

  constructor(
    grid: Grid,
    private readonly truth: Pick<Dungeon, "contents" | "moss">,
    /** By tile, what shows so far. */
    readonly shown: Uint8Array,
  ) {
    this.steps = stepsOf(grid);
  }

  /** Uncovers the tile that the player steps on, where any item is taken. Returns the tiles that changed. */
  tread(tile: number): number[] {
    const changed = this.uncover(tile);
    this.shown[tile] = this.bareFloorAt(tile, this.trapsAround(tile));
    return changed;
  }

  /** Uncovers a safe tile, and the whole area round it if it is a zero. Returns the tiles that changed. */
  uncover(first: number): number[] {
    const { truth, shown, steps } = this;
    const changed = [first];
    for (const tile of changed) {
      const traps = this.trapsAround(tile);
      shown[tile] = isItem(truth.contents[tile]) ? truth.contents[tile] : this.bareFloorAt(tile, traps);
      for (let way = 0; traps === 0 && way < 8; way++) {
        const next = tile + steps[way];
        if (!isCovered(shown[next])) continue;
        // This keeps the tile from being listed twice. Its own turn gives it the right number.
        shown[next] = TileKind.Zero;
        changed.push(next);
      }
    }
    return changed;
  }

  private trapsAround(tile: number): number {
    let traps = 0;
    for (let way = 0; way < 8; way++)
      if (this.truth.contents[tile + this.steps[way]] === TileKind.Trap) traps++;
    return traps;
  }

  private bareFloorAt(tile: number, traps: number): TileKind {
    return traps > 0 && this.truth.moss.has(tile) ? TileKind.Moss : traps;
  }
}
