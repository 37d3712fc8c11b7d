import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { maze } from "../support/cli";
import { scratchFolder } from "../support/scratch";

test("-o writes a looping GIF with no terminal, whose last frame differs from its first", async () => {
  const cwd = scratchFolder();
  const run = maze("watch --race astar,bfs --speed 8 -o race.gif", { cwd });
  expect([run.status, run.err]).toEqual([0, expect.stringMatching(/^An animation of M1-/)]);
  const gif = readFileSync(join(cwd, "race.gif"));
  const { format, loop, pages, delay } = await sharp(gif).metadata();
  expect([format, loop, delay.at(-1)]).toEqual(["gif", 0, 4000]);
  const [first, last] = await Promise.all(
    [0, pages - 1].map((page) => sharp(gif, { page }).raw().toBuffer()),
  );
  expect(first.equals(last)).toBe(false);
});

test("--algo may name the search, and a piped map keeps its costs", () => {
  const gifOf = (flags) =>
    maze(`watch - --weighted --speed 64 -o - ${flags}`, { input: "S99E\n1111\n" }).bytes;
  const bfs = gifOf("--algo bfs");
  expect(bfs.subarray(0, 6).toString()).toBe("GIF89a");
  expect([bfs.equals(gifOf("--race bfs")), bfs.equals(gifOf(""))]).toEqual([true, false]);
});

test("a map that is piped in needs no dash", () => {
  expect(maze("watch --speed 64 -o -", { input: "S..E\n" }).err).toContain("a map of 4x1 tiles");
});

test.each([
  ["-o race.png", "would hold GIF"],
  ["--continue --scene mud -o race.gif", "leave out --scene"],
  ["--paused -o race.gif", "leave out --paused"],
  ["--speed 0 -o race.gif", "--speed takes a factor"],
  ["--scene mud --size 9x9 -o race.gif", "leave out --size"],
  ["--algo bfs --race dfs -o race.gif", "names a search"],
  ["--size 3000x2 -o race.gif", "the limit is 4,096 a side"],
])("watch %s is refused", (flags, reason) => {
  const cwd = scratchFolder();
  expect(maze(`watch ${flags}`, { cwd })).toMatchObject({ status: 2, err: expect.stringContaining(reason) });
  expect(existsSync(join(cwd, "race.gif"))).toBe(false);
});
