import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { format, generate, MazeError, parse, solve } from "../src";

const cwd = join(__dirname, "..");

test("a maze goes from generate through text to solve", () => {
  const maze = generate({ algo: "prim", width: 40, height: 20, seed: "7", ends: "corners" });
  const again = parse(format(maze, "text"));
  const { solved, steps, cost, path } = solve(again, { from: [1, 1], to: [79, 39], diagonal: true });
  expect([solved, cost, path.length, path[0], path.at(-1)]).toEqual([
    true,
    steps,
    steps + 1,
    [1, 1],
    [79, 39],
  ]);
  expect(() => solve(again, { from: [0, 0] })).toThrow(MazeError);
});

test("importing the built package loads no screen, command line or picture library", () => {
  const script =
    'import { generate } from "maze"; import { createRequire } from "node:module"; generate(); console.log(Object.keys(createRequire(process.cwd()).cache).join("\\n"))';
  const loaded = execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd }).toString();
  expect(loaded).toContain("generate.js");
  expect(loaded).not.toMatch(/node_modules.(blessed|commander|pngjs|pdf-lib)/);
});

test("the published types stand without Node's", () => {
  const check = ["--ignoreConfig", "--noEmit", "--strict", "--module", "nodenext", "dist/index.d.ts"];
  const { status, stdout } = spawnSync(process.execPath, [require.resolve("typescript/bin/tsc"), ...check], {
    cwd,
  });
  expect([status, stdout.toString()]).toEqual([0, ""]);
});
