import { stepsOf } from "../../core/directions";
import { floodFill, type Neighbours } from "../../core/flood-fill";
import type { Grid } from "../../core/grid";
import type { Dungeon } from "./dungeon";
import { isCovered, isItem, TileKind } from "./tile-kinds";

/** Uncovers tiles, as Minesweeper does. */
export class Minefield {
  private readonly steps: Int32Array;
  /** Every flood shares these marks, since a tile is never covered again. */
  private readonly unvisited: Uint8Array;

  constructor(
    grid: Grid,
    private readonly truth: Pick<Dungeon, "contents" | "moss">,
    /** By tile, what shows so far. */
    readonly shown: Uint8Array,
  ) {
    this.steps = stepsOf(grid);
    this.unvisited = new Uint8Array(shown.length).fill(1);
  }

  /** Uncovers the tile that the player steps on, where any item is taken. Returns the tiles that changed. */
  tread(tile: number): number[] {
    const changed = this.uncover(tile);
    this.shown[tile] = this.bareFloorAt(tile, this.trapsAround(tile));
    return changed;
  }

  /** Uncovers a safe tile, and the whole area round it if it is a zero. Returns the tiles that changed. */
  uncover(first: number): number[] {
    const { truth, shown, steps, unvisited } = this;
    const changed: number[] = [];
    const showAndSpread: Neighbours = (tile, frontier) => {
      const traps = this.trapsAround(tile);
      shown[tile] = isItem(truth.contents[tile]) ? truth.contents[tile] : this.bareFloorAt(tile, traps);
      changed.push(tile);
      if (traps > 0) return;
      for (let direction = 0; direction < steps.length; direction++) {
        if (isCovered(shown[tile + steps[direction]])) frontier.reach(tile + steps[direction]);
      }
    };
    // An item's tile is uncovered a second time when the item is taken.
    unvisited[first] = 1;
    floodFill(unvisited, showAndSpread, [first]);
    return changed;
  }

  private trapsAround(tile: number): number {
    let traps = 0;
    for (let direction = 0; direction < this.steps.length; direction++) {
      if (this.truth.contents[tile + this.steps[direction]] === TileKind.Trap) traps++;
    }
    return traps;
  }

  private bareFloorAt(tile: number, traps: number): TileKind {
    return traps > 0 && this.truth.moss.has(tile) ? TileKind.Moss : traps;
  }
}
