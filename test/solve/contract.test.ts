import { pointOf, tileAt } from "../../src/core/grid";
import { HEURISTIC_NAMES, SOLVER_NAMES } from "../../src/solve/names";
import { solve } from "../../src/solve/solve";
import { forManyMaps, moveCost, naiveCost } from "./oracle";

const CHOICES = SOLVER_NAMES.flatMap((algo) =>
  (["astar", "jps", "greedy"].includes(algo) ? HEURISTIC_NAMES : [undefined]).flatMap((heuristic) =>
    [false, true].map((diagonal) => ({ algo, heuristic, diagonal })),
  ),
);

const PALETTES = [undefined, undefined, [1, 2, 9], [3, 3, 200], [0.5, 1.25]];

describe.each(CHOICES)("$algo, heuristic $heuristic, diagonal $diagonal", (options) => {
  test("finds a lawful route whenever there is one, and a cheapest one if it says so", () => {
    forManyMaps(
      (maze) => {
        const least = naiveCost(maze, options.diagonal);
        const { solved, path, route, steps, cost, optimal, goal } = solve(maze, options);
        expect(solved).toBe(least < Infinity);
        expect(path).toEqual(Array.from(route, (tile) => pointOf(maze, tile)));
        if (!solved) return void expect([path, steps, cost]).toEqual([[], 0, 0]);

        expect([path[0], path.at(-1), path.length - 1]).toEqual([maze.start, goal, steps]);
        expect([maze.goal, ...maze.otherGoals]).toContainEqual(goal);
        expect(new Set(route).size).toBe(route.length);
        const moves = path.slice(1).map((to, at) => moveCost(maze, path[at], to, options.diagonal));
        expect(moves.reduce((sum, move) => sum + move, 0)).toBeCloseTo(cost, 6);
        if (optimal) expect(cost).toBeCloseTo(least, 6);
      },
      50,
      PALETTES,
    );
  });

  test("does the same when watched, and tells the observer the truth", () => {
    forManyMaps(
      (maze) => {
        const before = maze.tiles.slice();
        const opened = new Set();
        const costs = new Map();
        const explored = new Uint8Array(maze.tiles.length);
        const observer = {
          open: (tile) => opened.add(tile),
          expand(tile, g) {
            if (opened.has(tile)) explored[tile]++;
            costs.set(tile, g);
          },
        };
        const watched = solve(maze, { ...options, observer, explored: true });
        expect(watched).toEqual({ ...solve(maze, options), explored });
        expect(costs.size).toBe(watched.expanded);
        expect(costs.get(tileAt(maze, ...maze.start)) ?? 0).toBe(0);
        expect(maze.tiles).toEqual(before);
      },
      20,
      PALETTES,
    );
  });
});
