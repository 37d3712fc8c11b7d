// The order of expansion, on maps large enough that every open list has to grow.
import { pointOf, tileAt, WALL } from "../../src/core/grid";
import { SOLVER_NAMES } from "../../src/solve/names";
import { solve } from "../../src/solve/solve";
import { drawn } from "../support/drawn";
import { forManyMaps, naiveCost, naiveCosts, scattered } from "./oracle";

function expansions(maze, options) {
  const seen = [];
  const observer = { open() {}, expand: (tile, g, h) => seen.push({ at: pointOf(maze, tile), g, h }) };
  return { seen, solution: solve(maze, { ...options, observer }) };
}

const neverFalls = (values) => values.every((value, at) => at === 0 || value > values[at - 1] - 1e-6);

describe.each([false, true])("diagonal %s", (diagonal) => {
  const maps = [1, 2, 3, 4].map((seed) =>
    scattered({ width: 150, height: 130, seed, percent: 30, bar: seed ** 2 }),
  );
  const costs = maps.map((maze) => naiveCosts(maze, maze.start, diagonal));

  test.each([
    { algo: "astar" },
    { algo: "astar", heuristic: "octile" },
    { algo: "astar", heuristic: "euclidean" },
    { algo: "dijkstra" },
    { algo: "jps" },
  ])("%j expands in order of f, and reaches the goal at its least cost", (options) => {
    maps.forEach((maze, map) => {
      const { seen, solution } = expansions(maze, { ...options, diagonal });
      const least = ([x, y]) => costs[map][y][x];
      expect(solution.cost).toBeCloseTo(least(maze.goal), 9);
      expect(neverFalls(seen.map(({ g, h }) => g + h))).toBe(true);
      // A jump may pass over a tile and only stop there later, by a longer way.
      const slack = options.algo === "jps" ? Infinity : 1e-6;
      expect(seen.filter(({ at, g }) => g < least(at) - 1e-6 || g > least(at) + slack)).toEqual([]);
    });
  });

  test("breadth-first takes the fewest steps", () => {
    forManyMaps((maze) => {
      const { solved, steps } = solve(maze, { algo: "bfs", diagonal });
      expect(solved ? steps : Infinity).toBe(naiveCost(maze, diagonal, () => 1));
    });
  });

  test.each(["astar", "dijkstra", "bfs", "greedy", "dfs"])("%s tries every tile before giving up", (algo) => {
    const maze = {
      ...scattered({ width: 200, height: 200, seed: 1, percent: 0 }),
      start: [0, 0],
      goal: [199, 199],
    };
    for (let x = 0; x < 200; x++) maze.tiles[tileAt(maze, x, 198)] = WALL;
    expect(solve(maze, { algo, diagonal })).toMatchObject({ solved: false, expanded: 200 * 198 });
  });
});

test("depth-first stays in one passage until it ends", () => {
  const maze = drawn("E   S    ", "#### ####", "#### ####");
  const { seen } = expansions(maze, { algo: "dfs", to: [8, 0] });
  expect(seen.map(({ at }) => at).join(" ")).toBe("4,0 3,0 2,0 1,0 0,0 4,1 4,2 5,0 6,0 7,0");
});

test("jump point search expands a small share of what A* does among rooms", () => {
  const maze = scattered({ width: 150, height: 130, seed: 4, percent: 15, bar: 60 });
  const [jps, astar] = ["jps", "astar"].map((algo) => solve(maze, { algo, diagonal: true }).expanded);
  expect(jps * 5).toBeLessThan(astar);
});

describe.each([false, true])("with costs, diagonal %s", (diagonal) => {
  const maze = scattered({ width: 90, height: 70, seed: 2, percent: 10, palette: [1, 2, 5, 9] });
  const least = naiveCosts(maze, maze.start, diagonal);

  test.each(["astar", "dijkstra"])("%s expands each tile at its least g", (algo) => {
    const { seen } = expansions(maze, { algo, diagonal });
    expect(seen.filter(({ at: [x, y], g }) => Math.abs(g - least[y][x]) > 1e-6)).toEqual([]);
  });

  test.each(SOLVER_NAMES)("an observer of %s can tell the head of the open list", (algo) => {
    const open = new Map();
    let wrongHeads = 0;
    const observer = {
      open: (tile, g, h, f) => open.set(tile, Math.min(f, open.get(tile) ?? f)),
      expand(tile, g, h, f) {
        wrongHeads += +(f !== open.get(tile) || f > Math.min(...open.values()) + 1e-9);
        open.delete(tile);
      },
    };
    const { expanded, optimal } = solve(maze, { algo, diagonal, observer });
    expect([wrongHeads, expanded > 0, optimal]).toEqual([0, true, algo === "astar" || algo === "dijkstra"]);
  });
});

test("the ring of stacks grows as it must", () => {
  const maze = {
    ...scattered({ width: 200, height: 200, seed: 1, percent: 0, palette: [1, 1, 1, 255] }),
    start: [0, 0],
    goal: [199, 199],
  };
  expect(solve(maze).cost).toBe(solve(maze, { algo: "dijkstra" }).cost);
});
