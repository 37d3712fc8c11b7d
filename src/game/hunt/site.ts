import { stepsOf } from "../../core/directions";
import { columnOf, createGrid, FLOOR, type Grid, rowOf, tileAt } from "../../core/grid";
import type { Random } from "../../core/random";
import type { Plot } from "./floorplan";
import { Sight } from "./sights";

/** A place in a plot's wall where a passage could go. */
export interface Gap {
  readonly inside: number;
  readonly tile: number;
  /** The tile across the wall. */
  readonly beyond: number;
}

/** A level while it is being built. */
export class Site {
  readonly grid: Grid;
  readonly contents: Uint8Array;
  readonly sights: Uint8Array;
  /** Bare floor where no trap may go. */
  readonly spared = new Set<number>();

  constructor(
    width: number,
    height: number,
    readonly random: Random,
  ) {
    this.grid = createGrid(2 * width + 1, 2 * height + 1);
    this.contents = new Uint8Array(this.grid.tiles.length).fill(Sight.BigWall);
    this.sights = this.contents.slice();
  }

  /** Puts a thing in the open. */
  show(tile: number, sight: Sight): void {
    this.grid.tiles[tile] = +(sight !== Sight.BigWall) * FLOOR;
    this.contents[tile] = this.sights[tile] = sight;
  }

  /** Puts a thing under cover; by default, bare floor. */
  bury(tile: number, content = Sight.Zero): void {
    this.show(tile, content);
    this.sights[tile] = Sight.Covered;
  }

  /** Keeps traps off a tile and the eight round it, so that it opens them when trodden on. */
  spareAround(tile: number): void {
    this.spared.add(tile);
    for (const step of stepsOf(this.grid)) this.spared.add(tile + step);
  }

  /** A plot's tiles in reading order; with a margin of 1, its wall too. */
  tilesOf({ left, top, width, height }: Plot, margin = 0): number[] {
    const tiles: number[] = [];
    for (let y = 2 * top + 1 - margin; y < 2 * (top + height) + margin; y++) {
      for (let x = 2 * left + 1 - margin; x < 2 * (left + width) + margin; x++) {
        tiles.push(tileAt(this.grid, x, y));
      }
    }
    return tiles;
  }

  /** One for each side of a cell that faces out of the plot. */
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

  /** The steps between two tiles if nothing were in the way. */
  apart(one: number, other: number): number {
    const { grid } = this;
    const across = Math.abs(columnOf(grid, one) - columnOf(grid, other));
    return Math.max(across, Math.abs(rowOf(grid, one) - rowOf(grid, other)));
  }

  /** The best of a few picked at random: a leaning that still leaves variety. */
  favour<Item>(items: readonly Item[], draws: number, merit: (item: Item) => number): Item {
    return best(
      Array.from({ length: draws }, () => this.random.pick(items)),
      merit,
    );
  }
}

/** The first of the items with the most merit. */
export function best<Item>(items: readonly Item[], merit: (item: Item) => number): Item {
  return items.reduce((leader, item) => (merit(item) > merit(leader) ? item : leader));
}
