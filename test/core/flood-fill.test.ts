import { sideStepsOf, stepsOf } from "../../src/core/directions";
import { floodFill, unvisitedTiles } from "../../src/core/flood-fill";
import { tileAt } from "../../src/core/grid";
import { drawn } from "../support/drawn";

const GRID = drawn("  # #", "## # ", "   ##");

test("a flood visits each tile once, nearest first", () => {
  const sources = [tileAt(GRID, 0, 2), tileAt(GRID, 0, 2), tileAt(GRID, 0, 1)];
  const distances = [];
  const flood = floodFill(GRID.tiles.slice(), sideStepsOf(GRID), sources, (_, distance) =>
    distances.push(distance),
  );
  expect([flood, distances]).toEqual([{ size: 4, depth: 3 }, [0, 1, 2, 3]]);
});

test.each([
  [sideStepsOf, [2, 1, 4, 1]],
  [stepsOf, [8]],
])("flooding from each unvisited tile finds the pieces", (stepsBy, sizes) => {
  const unvisited = GRID.tiles.slice();
  const found = Array.from(
    unvisitedTiles(unvisited),
    (tile) => floodFill(unvisited, stepsBy(GRID), [tile]).size,
  );
  expect(found).toEqual(sizes);
});
