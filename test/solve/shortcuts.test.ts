// The searches that stand in for A* on some maps. They are called directly, as a Pathfinder may pass them over.
import { FLOOR, isFloor, pointOf, tileAt, WALL } from "../../src/core/grid";
import { Random } from "../../src/core/random";
import { generate } from "../../src/generate/generate";
import { searchFromBothEnds } from "../../src/solve/both-ends";
import { Marks } from "../../src/solve/marks";
import { regionsOf } from "../../src/solve/prepared/regions";
import { pathThrough } from "../../src/solve/prepared/subgoal-path";
import { SubgoalSearch } from "../../src/solve/prepared/subgoal-search";
import { solve } from "../../src/solve/solve";
import { terrainOf } from "../../src/solve/terrain";
import { moveCost, naiveCosts, scattered } from "./oracle";

const costOf = (grid, path, diagonal) =>
  path.slice(1).reduce((sum, to, at) => sum + moveCost(grid, path[at], to, diagonal), 0);

test("a search from both ends finds a shortest route or gives up", () => {
  let detours = 0;
  for (let seed = 0; seed < 200; seed++) {
    const grid = scattered({ width: 80, height: 80, seed, percent: 15 + (seed % 15), bar: 1 + (seed % 3) });
    const random = new Random(seed);
    const [left, right, top, bottom] = [0, 72, 0, 72].map((edge) => edge + random.below(8));
    const [from, to] =
      seed % 2
        ? [
            [left, top],
            [right, bottom],
          ]
        : [
            [right, top],
            [left, bottom],
          ];
    if (!isFloor(grid, ...from) || !isFloor(grid, ...to)) continue;
    const outcome = searchFromBothEnds(terrainOf(grid, false), new Marks(grid.tiles), from, to);
    if (!outcome) continue;
    const path = Array.from(outcome.route, (tile) => pointOf(grid, tile));
    const { cost } = solve(grid, { from, to, algo: "bfs" });
    expect([path[0], path.at(-1), costOf(grid, path, false)]).toEqual([from, to, cost]);
    detours += +(cost > right - left + bottom - top);
  }
  expect(detours).toBeGreaterThan(10);
});

test("ends in pockets do not make the search try every route between them", () => {
  const grid = scattered({ width: 200, height: 200, seed: 1, percent: 0 });
  for (const [x, y] of [
    [6, 5],
    [5, 6],
    [189, 190],
    [190, 189],
  ])
    grid.tiles[tileAt(grid, x, y)] = WALL;
  const ends = { from: [5, 5], to: [190, 190] };
  const [quick, plain] = [solve(grid, ends), solve(grid, { ...ends, explored: true })];
  expect([quick.steps, plain.steps]).toEqual([374, 374]);
  expect(quick.expanded * 20).toBeLessThan(plain.expanded);
});

test.each([false, true])("taking corridors as moves gives shortest routes, diagonal %s", (diagonal) => {
  let shortcuts = 0;
  for (let seed = 0; seed < 40; seed++) {
    const random = new Random(seed);
    const algo = random.pick(["backtracker", "prim", "sidewinder"]);
    const maze = generate({ algo, width: 100, height: 8, seed, braid: (seed % 3) / 2 });
    // Opened tiles make rooms and diagonal steps, and walls cut some ends off.
    const inside = () => tileAt(maze, 1 + random.below(199), 1 + random.below(15));
    for (let change = 0; change < 4 * seed; change++) maze.tiles[inside()] = change % 20 ? FLOOR : WALL;
    const [from, to] = [1, 170].map((left) => [left + random.below(25), 1 + random.below(15)]);
    for (const end of [from, to]) maze.tiles[tileAt(maze, ...end)] = FLOOR;

    const [quick, plain] = [false, true].map((explored) => solve(maze, { from, to, diagonal, explored }));
    expect([quick.solved, quick.goal]).toEqual([plain.solved, to]);
    expect(costOf(maze, quick.path, diagonal)).toBeCloseTo(plain.cost, 9);
    if (!plain.solved) expect(quick.expanded).toBe(plain.expanded);
    shortcuts += +(quick.expanded !== plain.expanded);
  }
  expect(shortcuts).toBeGreaterThan(10);
});

test.each([false, true])("the graph of subgoals gives shortest routes, diagonal %s", (diagonal) => {
  for (let seed = 0; seed < 24; seed += 3) {
    const grid =
      seed % 2
        ? scattered({ width: 24, height: 20, seed, percent: 2 * seed })
        : generate({ width: 10, height: 8, seed, braid: (seed % 4) / 8 });
    const search = new SubgoalSearch(grid, diagonal, regionsOf(grid));
    const floor = [...grid.tiles.keys()]
      .filter((tile) => grid.tiles[tile])
      .map((tile) => pointOf(grid, tile));
    const start = new Random(seed).pick(floor);
    const least = naiveCosts(grid, start, diagonal);
    const isWrong = (goal) => {
      const { path } = pathThrough(search.graph, diagonal, start, search.bendsBetween(start, goal), goal);
      return !(Math.abs(costOf(grid, path, diagonal) - least[goal[1]][goal[0]]) < 1e-6);
    };
    expect(floor.filter(([x, y]) => least[y][x] < Infinity).filter(isWrong)).toEqual([]);
  }
});
