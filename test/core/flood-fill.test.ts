import { sideStepsOf, stepsOf } from "../../src/core/directions";
import { floodFill, STOP, unvisitedTiles } from "../../src/core/flood-fill";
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

test("a flood follows any graph, tells which neighbours are new, and stops when asked", () => {
  const edges = [[1, 2], [2, 3], [0, 3], [4], []];
  const parents = [];
  const neighbours = (node, frontier) => {
    for (const next of edges[node]) if (frontier.reach(next)) parents[next] = node;
  };
  const flood = floodFill(new Uint8Array(5).fill(1), neighbours, [0], (node) => node === 3 && STOP);
  expect([flood, parents]).toEqual([{ size: 4, depth: 2 }, [undefined, 0, 0, 1]]);
});
