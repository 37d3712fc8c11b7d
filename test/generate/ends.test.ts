import { Random } from "../../src/core/random";
import { carve as divide } from "../../src/generate/algorithms/division";
import { SquareCarving } from "../../src/generate/carving/square-carving";
import { doorsToDeadEnds } from "../../src/generate/ends/dead-end-rooms";
import { farthestPairInTree } from "../../src/generate/ends/tour";
import { generate } from "../../src/generate/generate";
import { GENERATOR_NAMES } from "../../src/generate/registry";
import { cellsOf, maskOf, stepsFrom } from "../support/cells";

function routeOf(maze) {
  return stepsFrom(maze, maze.start).get(`${maze.goal}`);
}

/** By trying every pair of cells on the edge. Each gap adds a step. */
function longestRouteOf(maze) {
  const edge = cellsOf(maze).filter(
    ([x, y]) => x === 1 || y === 1 || x === maze.width - 2 || y === maze.height - 2,
  );
  const farthest = edge.map((from) => {
    const steps = stepsFrom(maze, from);
    return Math.max(...edge.map((to) => steps.get(`${to}`)));
  });
  return 2 + Math.max(...farthest);
}

test("corners are the top left and the bottom right", () => {
  expect(generate({ width: 5, height: 3, ends: "corners" })).toMatchObject({ start: [1, 0], goal: [10, 5] });
});

test("one cell has two gaps", () => {
  expect(generate({ width: 1, height: 1 })).toMatchObject({ start: [1, 0], goal: [2, 1] });
});

test.each(GENERATOR_NAMES)("far ends of %s have the longest route of all", (algo) => {
  for (let seed = 0; seed < 8; seed++) {
    const maze = generate({ algo, width: 1 + seed, height: 7, seed });
    expect(routeOf(maze)).toBe(longestRouteOf(maze));
  }
});

test("with loops they have nearly the longest", () => {
  const shares = Array.from({ length: 20 }, (_, seed) => {
    const maze = generate({ width: 9, height: 7, braid: 0.5, seed });
    return routeOf(maze) / longestRouteOf(maze);
  });
  expect(Math.min(...shares)).toBeGreaterThan(0.7);
  expect(shares.reduce((sum, share) => sum + share) / shares.length).toBeGreaterThan(0.95);
});

test.each([0, 1])("no end opens into a hole in a mask, with braid %d", (braid) => {
  const mask = maskOf("xxxxxxx", "xxxxxxx", "xx...xx", "xxxxxxx", "xxxxxxx");
  for (let seed = 0; seed < 30; seed++) {
    const { start, goal, width, height } = generate({ mask, seed, braid });
    for (const [x, y] of [start, goal]) expect(x % (width - 1) === 0 || y % (height - 1) === 0).toBe(true);
  }
});

test("a mask's corners are its first and last cells", () => {
  const mask = maskOf("....", "..x.", ".xx.", ".x..");
  expect(generate({ mask, ends: "corners" })).toMatchObject({ start: [5, 2], goal: [4, 7] });
});

test("leaving out the dead-end rooms of recursive division changes neither the ends nor the maze", () => {
  for (let seed = 0; seed < 20; seed++) {
    const [withRecord, without] = [0, 1].map(() => {
      const carving = new SquareCarving(60 + 5 * seed, 90, { random: new Random(seed) });
      divide(carving);
      return carving;
    });
    without.splits.length = 0;
    expect(doorsToDeadEnds(withRecord, [withRecord.firstCell(), withRecord.lastCell()])).not.toEqual([]);
    expect(farthestPairInTree(withRecord)).toEqual(farthestPairInTree(without));
    expect(Buffer.compare(withRecord.states, without.states)).toBe(0);
  }
});
