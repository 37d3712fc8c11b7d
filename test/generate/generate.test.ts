import { encodeCode } from "../../src/core/code";
import { MazeError } from "../../src/core/errors";
import { generate } from "../../src/generate/generate";
import { codeOf, recipeOf } from "../../src/generate/recipe";

test("the default is a new backtracker maze that fits 80x24", () => {
  const maze = generate();
  expect(maze.recipe).toMatchObject({ algo: "backtracker", width: 19, height: 10, ends: "far", braid: 0 });
  expect(maze.code).toMatch(/^M1(-\w{4}){3}$/);
  expect(generate().code).not.toBe(maze.code);
});

test("dfs is backtracker, a number seeds like its digits, and branches imply branching", () => {
  expect(generate({ algo: "dfs", seed: 7 })).toEqual(generate({ algo: "backtracker", seed: "7" }));
  expect(generate({ branches: 0 }).recipe).toMatchObject({ algo: "branching", branches: 0 });
});

test.each([{}, { difficulty: "expert" }])("progress only rises, to the end, with %j", (options) => {
  const shares = [];
  generate({ ...options, seed: 1, onProgress: (done, total) => shares.push(done / total) });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
});

test("a code holds the largest value of every option", () => {
  const largest = { algo: "branching", seed: 2 ** 30 - 1, ends: "corners", braid: 1, branches: 100 };
  const recipe = { ...largest, width: 32_767, height: 32_767, maskFingerprint: 2 ** 30 - 1 };
  expect(recipeOf(codeOf(recipe))).toEqual(recipe);
});

const { code, recipe } = generate({ seed: 1 });

test.each([
  [{ algo: "prym" }, /Unknown algorithm "prym". Choose from: backtracker, prim/],
  [{ algo: "constructor" }, /Unknown algorithm/],
  [{ width: 0 }, /`width` must be a whole number from 1/],
  [{ height: 2.5 }, /`height`/],
  [{ width: 40_000, height: 1 }, /from 1 to 32767/],
  [{ width: 5001, height: 5000 }, /5001x5000 cells is too large/],
  [{ algo: "aldous-broder", width: 1001, height: 1000 }, /1,000,000 cells. `algo: "wilson"`/],
  [{ algo: "wilson", width: 10_001, height: 1 }, /side of more than 10,000 cells/],
  [{ ends: "near" }, /Choose from: far, corners/],
  [{ braid: 50 }, /`braid` must be a share from 0 to 1/],
  [{ braid: NaN }, /`braid`/],
  [{ branches: -1 }, /`branches` must be a whole number from 0 to 100/],
  [{ branches: 2, algo: "prim" }, /`branches` does nothing for prim/],
  [{ difficulty: "brutal" }, /Choose from: easy, medium, hard, expert/],
  [{ code, width: 5 }, /`width` cannot change it/],
  [{ code, braid: 0 }, /`braid` cannot change it/],
  [{ code: "hello" }, /not a code/],
  [{ code: encodeCode("H", [["seed", 30]], { seed: 5 }) }, /maze hunt/],
  [{ code: encodeCode("M", [["bits", 34]], { bits: 15 * 2 ** 30 }) }, /newer version/],
  [{ code: codeOf({ ...recipe, width: 30_000, height: 30_000 }) }, /too large/],
  [{ code: codeOf({ ...recipe, width: 0 }) }, /width/],
])("refuses %j", (options, message) => {
  expect(() => generate(options)).toThrow(MazeError);
  expect(() => generate(options)).toThrow(message);
});
