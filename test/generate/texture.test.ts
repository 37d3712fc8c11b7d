import { isFloor } from "../../src/core/grid";
import { generate } from "../../src/generate/generate";
import { stats } from "../../src/solve/stats";
import { wallsOf } from "../support/drawn";

test.each([
  ["backtracker", 10],
  ["restart-walk", 10.5],
  ["hunt-and-kill", 9.5],
  ["growing-tree", 14],
  ["prim", 32],
  ["kruskal", 30.5],
  ["wilson", 29.5],
  ["aldous-broder", 29.5],
  ["eller", 29.5],
  ["sidewinder", 27.5],
  ["division", 27],
  ["binary-tree", 25],
])("%s leaves about %d dead ends in 100 cells", (algo, expected) => {
  const { deadEnds } = stats(generate({ algo, width: 200, height: 200, seed: 1 }));
  expect(Math.abs(deadEnds / 400 - expected)).toBeLessThan(0.5);
});

test("kruskal keeps its texture, and stays perfect, where it shuffles in bands", () => {
  const measured = stats(generate({ algo: "kruskal", width: 500, height: 400, seed: 1 }));
  expect(measured).toMatchObject({ loops: 0, unreachableAreas: 0, floorTiles: 400_001 });
  expect(Math.abs(measured.deadEnds / 2000 - 30.6)).toBeLessThan(0.3);
});

/** How many of the 192 mazes of 3x3 are drawn, and the chi-squared of their counts against even odds. */
function evennessOf(algo) {
  const each = 30;
  const counts = new Map();
  for (let seed = 0; seed < 192 * each; seed++) {
    const walls = wallsOf(generate({ algo, width: 3, height: 3, ends: "corners", seed })).join();
    counts.set(walls, (counts.get(walls) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  return { drawn: counts.size, chiSquared };
}

/** With 191 degrees of freedom, even odds pass this one time in a thousand. */
const UNEVEN = 257;

test.each(["wilson", "aldous-broder"])("%s draws all 192 mazes of 3x3 evenly", (algo) => {
  const { drawn, chiSquared } = evennessOf(algo);
  expect(drawn).toBe(192);
  expect(chiSquared).toBeLessThan(UNEVEN);
});

test("the same measure finds prim uneven", () => {
  expect(evennessOf("prim").chiSquared).toBeGreaterThan(UNEVEN);
});

test("sidewinder's top row is one corridor", () => {
  expect(wallsOf(generate({ algo: "sidewinder", seed: 1, ends: "corners" }))[1]).toMatch(/^# +#$/);
});

test("each cell of a binary tree opens either right or down", () => {
  const maze = generate({ algo: "binary-tree", seed: 1, ends: "corners" });
  for (let y = 1; y < maze.height; y += 2) {
    for (let x = 1; x < maze.width; x += 2) expect(isFloor(maze, x + 1, y)).toBe(!isFloor(maze, x, y + 1));
  }
});

test("division has a wall right across with one door", () => {
  const rows = wallsOf(generate({ algo: "division", width: 30, height: 31, seed: 1, ends: "corners" }));
  expect(rows.slice(1, -1).some((row) => /^#+ #+$/.test(row))).toBe(true);
});

test("more branches make a harder maze", () => {
  const meanOf = (figure, options) => {
    const mazes = Array.from({ length: 40 }, (_, seed) =>
      generate({ width: 30, height: 30, seed, ...options }),
    );
    return mazes.reduce((sum, maze) => sum + stats(maze)[figure], 0) / mazes.length;
  };
  for (const [figure, ends] of [
    ["walkerSteps", "corners"],
    ["routeSteps", "far"],
  ]) {
    const [none, one, five] = [0, 1, 5].map((branches) => meanOf(figure, { branches, ends }));
    expect(one).toBeGreaterThan(1.1 * none);
    expect(five).toBeGreaterThan(1.1 * one);
  }
});
