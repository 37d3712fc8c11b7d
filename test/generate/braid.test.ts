import { generate } from "../../src/generate/generate";
import { stats } from "../../src/solve/stats";
import { deadEndsOf } from "../support/cells";

describe.each(["backtracker", "prim", "division"])("%s", (algo) => {
  const options = { algo, width: 40, height: 30, seed: 3, ends: "corners" };
  const perfect = generate(options);

  test.each([0.1, 0.5, 0.9, 1])("braid %d removes that share of dead ends, by opening walls", (braid) => {
    const maze = generate({ ...options, braid });
    const before = deadEndsOf(perfect).length;
    // The last wall opened may remove two.
    expect([0, 1]).toContain(before - deadEndsOf(maze).length - Math.round(before * braid));
    expect(maze.tiles.every((tile, at) => tile >= perfect.tiles[at])).toBe(true);
    expect(stats(maze).loops).toBe(stats(maze).floorTiles - stats(perfect).floorTiles);
  });
});

test("the dead ends that stay are spread evenly", () => {
  const maze = generate({ algo: "kruskal", width: 80, height: 80, seed: 1, braid: 0.5 });
  const left = deadEndsOf(maze);
  expect(left.filter(([, y]) => y < 80).length / left.length).toBeCloseTo(0.5, 1);
});

test("a corridor has no wall to open", () => {
  expect(stats(generate({ width: 6, height: 1, braid: 1 }))).toMatchObject({ loops: 0, floorTiles: 13 });
});

test("a share is rounded to hundredths, and never to none", () => {
  expect([0.333, 0.0001].map((braid) => generate({ braid }).recipe.braid)).toEqual([0.33, 0.01]);
});
