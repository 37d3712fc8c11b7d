import { checkOptions, trueOrFalse } from "./check-options";
import { costAt, type Grid, tileAt } from "./grid";
import { reviveGrid } from "./revive";

/**
 * The map as plain rows of numbers, to be read as `rows[y][x]`: 1 for wall and 0 for floor. With `weighted`, each
 * number is instead the cost of its tile, and a wall's is 0. `parse` reads either back.
 */
export function toRows(maze: Grid, options: { readonly weighted?: boolean } = {}): number[][] {
  const grid = reviveGrid(maze);
  checkOptions("toRows", options, ["weighted"]);
  const weighted = trueOrFalse("weighted", options.weighted);
  const numberOf = (cost: number): number =>
    weighted ? (cost === Infinity ? 0 : cost) : Number(cost === Infinity);
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => numberOf(costAt(grid, tileAt(grid, x, y)))),
  );
}
