// One test for each kind of fault that users report against other solvers.
import { SOLVER_NAMES } from "../../src/solve/names";
import { solve } from "../../src/solve/solve";
import { drawn } from "../support/drawn";
import { scattered } from "./oracle";

const SHORTEST = ["astar", "jps", "dijkstra"];
const EMPTY = { ...drawn(...Array(12).fill(" ".repeat(16))), start: [0, 0], goal: [15, 11] };
const COIL = [" ".repeat(300), " ".padStart(300, "#"), " ".repeat(300), " ".padEnd(300, "#")];
const SERPENT = { ...drawn(...Array(100).fill(COIL).flat()), start: [0, 0], goal: [0, 398] };

function turnsIn({ route }) {
  return route.filter((tile, at) => at >= 2 && tile - route[at - 1] !== route[at - 1] - route[at - 2]).length;
}

describe.each([false, true])("diagonal %s", (diagonal) => {
  test.each([...SHORTEST, "bfs", "greedy"])(
    "%s makes no needless detour or zigzag on an empty grid",
    (algo) => {
      const from = [7, 5];
      for (let y = 0; y < EMPTY.height; y++) {
        for (let x = 0; x < EMPTY.width; x++) {
          const [short, long] = [Math.abs(x - from[0]), Math.abs(y - from[1])].sort((a, b) => a - b);
          const solution = solve(EMPTY, { algo, diagonal, from, to: [x, y] });
          expect(solution.cost).toBeCloseTo(long + short * (diagonal ? Math.SQRT2 - 1 : 1), 9);
          expect(turnsIn(solution)).toBeLessThanOrEqual(1);
        }
      }
    },
  );

  test("A* expands nothing but its route on an empty grid", () => {
    const { expanded, steps } = solve(EMPTY, { diagonal });
    expect(expanded).toBe(steps);
  });

  describe.each(SOLVER_NAMES)("%s", (algo) => {
    const solved = (maze, ends = {}) => solve(maze, { algo, diagonal, ...ends });

    test("neither slips between two corners nor cuts one", () => {
      expect(solved(drawn("S#", "#E")).solved).toBe(false);
      expect(solved(drawn("S ", "#E")).steps).toBe(2);
    });

    test("takes and gives column, then row", () => {
      const { path } = solved(drawn("S  ", "##E"), { from: [1, 0], to: [2, 1] });
      expect(path.join(" ")).toBe("1,0 2,0 2,1");
    });

    test("refuses an end in a wall or off the map, and names the tile", () => {
      const maze = drawn("S# ", "  E");
      expect(() => solved(maze, { to: [1, 0] })).toThrow("The goal 1,0 is in a wall");
      expect(() => solved(maze, { from: [3, 0] })).toThrow("The start 3,0 is off the map");
      expect(() => solved({ ...maze, start: [-1, 0] })).toThrow("The start -1,0 is off the map");
    });

    test("crosses the rooms of a hand-drawn maze", () => {
      const rooms = drawn("#########", "#S  #   #", "#       #", "#   #   #", "###### ##", "#E      #");
      expect(solved(rooms).solved).toBe(true);
    });

    test("keeps the last row and column of an even-sized grid, and does not wrap round them", () => {
      expect(solved(drawn("S # ", "  # ", "  # ", "  #E")).solved).toBe(false);
      expect(solved(drawn("S###", " ###", " ###", "   E")).steps).toBe(6);
    });

    test("follows a route far longer than the call stack is deep", () => {
      expect(solved(SERPENT).steps).toBe(200 * 299 + 398);
    });

    test("takes no step when the start is the goal", () => {
      const solution = solved(drawn("S E"), { to: [0, 0] });
      expect(solution).toMatchObject({ solved: true, steps: 0, cost: 0, expanded: 0, path: [[0, 0]] });
    });
  });
});

test("an overestimating heuristic can lose the shortest route, and owns up to it", () => {
  const maze = drawn(
    "           ",
    " ######### ",
    "S        #E",
    "######## # ",
    "######## # ",
    "########   ",
  );
  expect(solve(maze)).toMatchObject({ steps: 14, optimal: true });
  expect(solve(maze, { heuristic: "squared" })).toMatchObject({ steps: 16, optimal: false });
});

test("a route of jumps that cross visits no tile twice", () => {
  const maze = scattered({ width: 48, height: 11, seed: 866578472, percent: 2, bar: 4 });
  const { route, steps } = solve(maze, { algo: "jps", heuristic: "squared" });
  expect(new Set(route).size).toBe(steps + 1);
});
