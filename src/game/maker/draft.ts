import type { Point } from "../../core/grid";
import type { Random } from "../../core/random";

/**
 * Both coordinates of a cell are odd, and both of a corner post are even. So a spot between two cells has
 * one of each.
 */
export function isBetweenCells([x, y]: Point): boolean {
  return (x + y) % 2 === 1;
}

/** A level being made: rows of symbols that are changed in place. */
export class LevelDraft {
  constructor(
    readonly rows: string[][],
    /** The columns from one floor to the next. */
    readonly floorSpacing = rows[0].length + 1,
  ) {}

  /** The walls are stone or water throughout, so the corner tells which. */
  get wallSymbol(): string {
    return this.at([0, 0]);
  }

  /** The rows as lines of text. */
  get text(): string {
    return this.rows.map((row) => row.join("")).join("\n");
  }

  copy(): LevelDraft {
    return new LevelDraft(
      this.rows.map((row) => [...row]),
      this.floorSpacing,
    );
  }

  at([x, y]: Point): string {
    return this.rows[y]?.[x] ?? "#";
  }

  put([x, y]: Point, symbol: string): void {
    this.rows[y][x] = symbol;
  }

  /** The spots inside the outer wall that hold one of `symbols`. */
  spotsOf(symbols: string): Point[] {
    const spots: Point[] = [];
    for (let y = 1; y < this.rows.length - 1; y++) {
      for (let x = 1; x < this.rows[y].length; x++) {
        const column = x % this.floorSpacing;
        const isInside = column > 0 && column < this.floorSpacing - 2;
        if (isInside && symbols.includes(this.rows[y][x])) spots.push([x, y]);
      }
    }
    return spots;
  }

  /** How many of the four sides of a spot are neither wall nor water. */
  openSidesOf([x, y]: Point): number {
    const sides: Point[] = [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ];
    return sides.filter((side) => !this.isSolid(side)).length;
  }

  /** Whether a spot is a gap in a wall, where a door or an arrow cannot be walked round. */
  isDoorway([x, y]: Point): boolean {
    const isWalledLeftAndRight = this.isSolid([x - 1, y]) && this.isSolid([x + 1, y]);
    const isWalledAboveAndBelow = this.isSolid([x, y - 1]) && this.isSolid([x, y + 1]);
    return (isWalledLeftAndRight || isWalledAboveAndBelow) && this.openSidesOf([x, y]) === 2;
  }

  isSolid(spot: Point): boolean {
    return "#~".includes(this.at(spot));
  }

  /** Picks a spot of bare floor or ice. It is one that passes the test, unless none does. */
  freeSpot(random: Random, isPreferred: (spot: Point) => boolean): Point | undefined {
    const free = this.spotsOf(" _");
    const preferred = free.filter(isPreferred);
    return random.pick(preferred.length > 0 ? preferred : free);
  }
}
