import fc from "fast-check";
import { generate, GENERATOR_NAMES, GRADES, listCells, SHAPE_NAMES, solve, stats } from "../../src";
import { GENERATORS } from "../../src/generate/registry";
import { distance, loopsInList, stepsInList } from "../support/cell-lists";
import { maskOf } from "../support/cells";

const ABLE = GENERATOR_NAMES.filter((name) => !GENERATORS[name].needsRows);
const anySize = fc.record({
  width: fc.integer({ min: 2, max: 12 }),
  height: fc.integer({ min: 1, max: 12 }),
});
const anyOptions = fc.record({ seed: fc.nat(), ends: fc.constantFrom("far", "corners") });
const SPIRAL = maskOf(
  "......xxxxx",
  "xxxxx.....x",
  "x...x.xxx.x",
  "x.xxx.x.x.x",
  "x.....xxxxx",
  "xxxxxxxx...",
);

describe.each(SHAPE_NAMES.slice(1))("%s", (shape) => {
  test.each(ABLE)("%s makes a perfect maze that its code and its recipe rebuild", (algo) => {
    const check = (size, options) => {
      const maze = generate({ shape, algo, ...size, ...options });
      const list = listCells(maze);
      expect(loopsInList(list)).toBe(0);
      if (shape !== "round") expect(list.cells).toHaveLength(size.width * size.height);
      expect(list.start).not.toBe(list.goal);
      expect(listCells(generate({ code: maze.code }))).toEqual(list);
      expect(generate(maze.recipe).code).toBe(maze.code);
    };
    fc.assert(fc.property(anySize, anyOptions, check), { seed: 1, numRuns: 10 });
    if (shape !== "round")
      expect(loopsInList(listCells(generate({ shape, algo, mask: SPIRAL, seed: 1 })))).toBe(0);
  });

  test("an algorithm that needs rows names those that work", () => {
    expect(() => generate({ shape, algo: "eller" })).toThrow(
      `a ${shape} maze.\nThese can: ${ABLE.join(", ")}.`,
    );
  });

  test.each([0, 0.5, 1])("with braid %d, solve and stats agree with a plain search of the cells", (braid) => {
    for (let seed = 0; seed < 5; seed++) {
      const maze = generate({ shape, braid, seed });
      const list = listCells(maze);
      const shortest = stepsInList(list, list.start).get(list.goal);
      for (const algo of ["astar", "dijkstra", "bfs", "greedy", "dfs"]) {
        const { path, steps, optimal } = solve(maze, { algo });
        expect([path[0], path[steps], path.length]).toEqual([list.start, list.goal, steps + 1]);
        expect(path.slice(1).every((cell, at) => list.cells[path[at]].links.includes(cell))).toBe(true);
        if (optimal) expect(steps).toBe(shortest);
      }
      const deadEnds = list.cells.filter(
        ({ links }, at) => links.length === 1 && at !== list.start && at !== list.goal,
      );
      const loops = loopsInList(list);
      expect(loops > 0).toBe(braid > 0);
      expect(stats(maze)).toMatchObject({
        cells: list.cells.length,
        routeSteps: shortest,
        loops,
        deadEnds: deadEnds.length,
      });
    }
  });

  test("no step is longer than the estimate of A* assumes", () => {
    const { tiling } = generate({ shape, width: 40, height: 40, seed: 1 });
    const steps = Array.from(tiling.neighbours, (other, at) =>
      other === tiling.nowhere
        ? 0
        : tiling.distanceFrom(tiling.centreOf(other), Math.floor(at / tiling.sideCount)),
    );
    expect(Math.max(...steps)).toBeLessThan(tiling.longestStep);
  });

  test.each(GRADES)("a maze can be made %s", (difficulty) => {
    expect(stats(generate({ shape, difficulty, seed: 1 })).grade).toBe(difficulty);
  });
});

test("a round maze leads from the rim to the centre, and has about the cells asked for", () => {
  const { cells, start, goal } = listCells(generate({ shape: "round", width: 40, height: 25, seed: 1 }));
  const radii = cells.map(({ centre }) => distance(centre, cells[goal].centre));
  expect(radii[start]).toBeCloseTo(Math.max(...radii), 0);
  expect(Math.abs(cells.length - 1000)).toBeLessThan(50);
});

test.each(ABLE)("every tunnel of a weave by %s passes under a straight bridge", (algo) => {
  for (const side of [3, 12]) {
    const { cells } = listCells(
      generate({ shape: "weave", algo, width: side, height: side, braid: 0.5, seed: 1 }),
    );
    const tunnels = cells.flatMap(({ links }, cell) =>
      links
        .filter((next) => next === cell + 2 || next === cell + 2 * side)
        .map((next) => (next - cell) / 2)
        .map((step) => [cell + step, step]),
    );
    expect(tunnels.length).toBeGreaterThan((side * side) / 16);
    for (const [bridge, step] of tunnels) {
      const across = step === 1 ? side : 1;
      expect(cells[bridge].links.toSorted((a, b) => a - b)).toEqual([bridge - across, bridge + across]);
    }
  }
});

test.each([
  [{ shape: "oval" }, /Choose from: square, hex/],
  [{ shape: "round", mask: "heart" }, /has its own outline/],
  [{ shape: "triangle", width: 1, height: 5 }, /at least 2 columns/],
  [{ shape: "hex", width: 2001, height: 2000 }, /no more area than 2000x2000/],
  [{ shape: "hex", observer() {} }, /no tiles/],
  [{ algorithm: "prim" }, /Write `algo`/],
])("refuses %j", (options, message) => {
  expect(() => generate(options)).toThrow(message);
});
