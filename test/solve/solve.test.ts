import { MazeError } from "../../src/core/errors";
import { FLOOR, tileAt, WALL } from "../../src/core/grid";
import { HEURISTIC_NAMES, SOLVER_NAMES, SOLVERS } from "../../src/solve/names";
import { solve } from "../../src/solve/solve";
import { drawn } from "../support/drawn";

const EXAMPLE = drawn("#S#####", "#     #", "##### #", "#     E", "#######");

test("solves the manual's example, and gives a result that spreads and serialises", () => {
  const { route, ...rest } = solve(EXAMPLE);
  expect(JSON.parse(JSON.stringify(rest))).toEqual({
    solved: true,
    steps: 8,
    cost: 8,
    optimal: true,
    expanded: 8,
    start: [1, 0],
    goal: [6, 3],
    path: [[1, 0], [1, 1], [2, 1], [3, 1], [4, 1], [5, 1], [5, 2], [5, 3], [6, 3]], // prettier-ignore
    algo: "astar",
    heuristic: "manhattan",
  });
  expect(route[0]).toBe(tileAt(EXAMPLE, 1, 0));
});

test("says which choices guarantee a shortest route", () => {
  const sure = (diagonal) => ({
    algos: SOLVER_NAMES.filter((algo) => solve(EXAMPLE, { algo, diagonal }).optimal),
    heuristics: HEURISTIC_NAMES.filter((heuristic) => solve(EXAMPLE, { heuristic, diagonal }).optimal),
  });
  expect(sure(false)).toEqual({
    algos: ["astar", "jps", "dijkstra", "bfs"],
    heuristics: ["manhattan", "octile", "euclidean"],
  });
  expect(sure(true)).toEqual({ algos: ["astar", "jps", "dijkstra"], heuristics: ["octile", "euclidean"] });
});

test("reports the heuristic that was used", () => {
  expect(solve(EXAMPLE, { diagonal: true }).heuristic).toBe("octile");
  const blind = solve(EXAMPLE, { algo: "dijkstra", heuristic: "squared" });
  expect(blind).toMatchObject({ heuristic: undefined, optimal: true });
});

test("refuses an unknown name, and lists the known ones", () => {
  expect(() => solve(EXAMPLE, { algo: "a*" })).toThrow(/"a\*".*astar, jps/);
  expect(() => solve(EXAMPLE, { algo: "bfs", heuristic: "toString" })).toThrow(MazeError);
});

test("each summary fits one line of the screen", () => {
  for (const { summary } of Object.values(SOLVERS)) expect(summary.length).toBeLessThanOrEqual(76);
});

test("`to` replaces every marked goal", () => {
  const maze = drawn("E S E    ");
  expect(solve(maze, { to: [8, 0] })).toMatchObject({ goal: [8, 0], steps: 6 });
});

test.each(SOLVER_NAMES)("%s sees changed tiles, and leaves earlier results as they were", (algo) => {
  const maze = drawn("S   E");
  const first = solve(maze, { algo, explored: true });
  const explored = first.explored.slice();
  maze.tiles[tileAt(maze, 2, 0)] = WALL;
  expect(solve(maze, { algo }).solved).toBe(false);
  maze.tiles[tileAt(maze, 2, 0)] = FLOOR;
  expect(solve(maze, { algo, from: [3, 0] }).steps).toBe(1);
  expect(first.path.map(([x]) => x)).toEqual([0, 1, 2, 3, 4]);
  expect(first.explored).toEqual(explored);
});

test("an observer may itself solve", () => {
  const alone = solve(EXAMPLE);
  const observer = { open() {}, expand: () => solve(EXAMPLE, { to: [1, 3] }) };
  expect(solve(EXAMPLE, { observer })).toEqual(alone);
});
