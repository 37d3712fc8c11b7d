import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import { format, generate, listCells, solve } from "../../src";
import { distance } from "../support/cell-lists";
import { maze } from "../support/cli";

const cwd = mkdtempSync(join(tmpdir(), "maze-shapes-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const weave = generate({ shape: "weave", mask: "heart", height: 9, seed: 1 });
const { steps, path } = solve(weave);

test("a pipe gets the list of cells, which solve and stats read back", () => {
  const { out } = maze("generate --shape weave --mask heart --size 99x9 --seed 1");
  expect(JSON.parse(out)).toEqual(listCells(weave));
  expect(JSON.parse(maze("solve", { input: out }).out)).toMatchObject({ solved: true, steps, path });
  expect(maze("stats", { input: out }).out).toMatch(new RegExp(`Shortest route +${steps} steps`));
});

test("a list of cells that has been edited is refused", () => {
  const { status, err } = maze("solve", { input: JSON.stringify({ ...listCells(weave), goal: 3 }) });
  expect([status, err]).toEqual([2, expect.stringContaining("not those of its code")]);
});

test.each(["png", "svg"])("the %s of a weave is solved through its tunnels", (name) => {
  expect(JSON.parse(maze("solve --json", { input: format(weave, name) }).out).steps).toBe(steps);
});

test.each(["round", "hex", "triangle"])(
  "a %s maze is traced after it has been saved as JPEG",
  async (shape) => {
    const made = generate({ shape, width: 10, height: 8, seed: 1 });
    const { cells } = listCells(made);
    const input = await sharp(format(made, "png")).jpeg({ quality: 70 }).toBuffer();
    const { pixels } = JSON.parse(maze("solve --json", { input }).out);
    const route = solve(made).path.map((cell) => cells[cell].centre);
    expect(distance(pixels[0], route[0])).toBeLessThan(12);
    expect(distance(pixels.at(-1), route.at(-1))).toBeLessThan(12);
    expect(pixels.filter((point) => route.every((centre) => distance(point, centre) > 24))).toEqual([]);
  },
);

test("a file wins over the name of an outline", () => {
  writeFileSync(join(cwd, "star"), "xx\nxx\n");
  expect(JSON.parse(maze("generate --mask star --json", { cwd }).out).width).toBe(5);
});

test.each([
  ["generate --size 5000 --algo binary-tree --ends corners --difficulty expert", /5000x5000.*only easy/],
  ["generate --mask hart", /neither a file nor an outline.*heart, star/],
  ["generate --shape hex -o maze.txt", /SVG, PNG or JSON/],
  [`solve ${weave.code} --diagonal`, /leave out --diagonal/],
  [`solve ${weave.code} --from 1,1`, /leave out --from/],
])("%s is refused", (args, message) => {
  expect(maze(args, { cwd })).toMatchObject({ status: 2, out: "", err: expect.stringMatching(message) });
});
