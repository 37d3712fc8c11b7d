import { stepsOf } from "../../../core/directions";
import { columnOf, createGrid, FLOOR, type Grid, pointOf, rowOf, tileAt, WALL } from "../../../core/grid";
import type { Random } from "../../../core/random";
import { maxBy } from "../../max-by";
import type { Dungeon, Rune } from "../dungeon";
import type { Plot } from "./floorplan";
import { TileKind } from "../tile-kinds";

/** A place in a plot's wall where a passage could go. */
export interface Gap {
  readonly inside: number;
  readonly tile: number;
  /** The tile across the wall. */
  readonly beyond: number;
}

/** A rune before the traps that it counts have been laid. */
export type RuneLine = Omit<Rune, "count">;

export function runeOn(line: RuneLine, contents: ArrayLike<TileKind>): Rune {
  return { ...line, count: line.area.filter((tile) => contents[tile] === TileKind.Trap).length };
}

/** A building site, which holds a level while it is being built. */
export class Site {
  readonly grid: Grid;
  readonly contents: Uint8Array;
  readonly shown: Uint8Array;
  /** Bare floor where no trap may go. */
  readonly trapFree = new Set<number>();
  readonly moss = new Set<number>();
  readonly runeLines: RuneLine[] = [];

  constructor(
    width: number,
    height: number,
    readonly random: Random,
  ) {
    this.grid = createGrid(2 * width + 1, 2 * height + 1);
    this.contents = new Uint8Array(this.grid.tiles.length).fill(TileKind.BigWall);
    this.shown = this.contents.slice();
  }

  /** Puts a thing in the open. */
  show(tile: number, tileKind: TileKind): void {
    this.grid.tiles[tile] = tileKind === TileKind.BigWall ? WALL : FLOOR;
    this.contents[tile] = this.shown[tile] = tileKind;
  }

  /** Puts a thing under cover. With no thing, the tile becomes covered floor. */
  bury(tile: number, content = TileKind.Zero): void {
    this.show(tile, content);
    this.shown[tile] = TileKind.Covered;
  }

  /** Keeps traps off a tile and the eight round it, so that it opens them when trodden on. */
  keepTrapsAwayFrom(tile: number): void {
    this.trapFree.add(tile);
    for (const step of stepsOf(this.grid)) this.trapFree.add(tile + step);
  }

  /** Lists a plot's tiles in reading order. A margin of 1 takes in its wall too. */
  tilesOf({ left, top, width, height }: Plot, margin = 0): number[] {
    const tiles: number[] = [];
    for (let y = 2 * top + 1 - margin; y < 2 * (top + height) + margin; y++) {
      for (let x = 2 * left + 1 - margin; x < 2 * (left + width) + margin; x++) {
        tiles.push(tileAt(this.grid, x, y));
      }
    }
    return tiles;
  }

  /** Lists a gap for each side of a cell that faces out of the plot. */
  gapsOf({ left, top, width, height }: Plot): Gap[] {
    const gaps: Gap[] = [];
    const add = (column: number, row: number, outwards: number): void => {
      const inside = tileAt(this.grid, 2 * column + 1, 2 * row + 1);
      gaps.push({ inside, tile: inside + outwards, beyond: inside + 2 * outwards });
    };
    for (let column = left; column < left + width; column++) {
      add(column, top, -this.grid.stride);
      add(column, top + height - 1, this.grid.stride);
    }
    for (let row = top; row < top + height; row++) {
      add(left, row, -1);
      add(left + width - 1, row, 1);
    }
    return gaps;
  }

  /** Counts the steps between two tiles if nothing were in the way. */
  stepsBetween(one: number, other: number): number {
    const { grid } = this;
    const across = Math.abs(columnOf(grid, one) - columnOf(grid, other));
    return Math.max(across, Math.abs(rowOf(grid, one) - rowOf(grid, other)));
  }

  /** Picks a few items at random and returns the best, which leans towards merit and still leaves variety. */
  bestOfFew<Item>(items: readonly Item[], draws: number, merit: (item: Item) => number): Item {
    return maxBy(
      Array.from({ length: draws }, () => this.random.pick(items)),
      merit,
    );
  }

  finish(start: number, exit: number): Dungeon {
    const { grid, contents, shown, moss } = this;
    const runes = this.runeLines.map((line) => runeOn(line, contents));
    return { ...grid, start: pointOf(grid, start), goal: pointOf(grid, exit), contents, shown, runes, moss };
  }
}
