import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { MAZE } from "../formats/pictures/mazes";
import { opened, painted, saved } from "../formats/pictures/paintings";
import { isRight, spoiledPicture } from "../formats/pictures/spoiling";
import { maze } from "../support/cli";
import { scratchFolder } from "../support/scratch";

const cwd = scratchFolder();
const ROUTE_BLUE = [0x3b, 0x82, 0xf6, 255];
let round;

beforeAll(async () => {
  round = await spoiledPicture({ shape: "round", size: 8, quality: 80 });
  writeFileSync(join(cwd, "round.jpg"), round.file);
  writeFileSync(join(cwd, "grid.png"), saved(painted(MAZE, { wall: 2, corridor: 13 })));
});

test("--json gives the line through a piped photograph", () => {
  const report = JSON.parse(maze("solve --json", { input: round.file }).out);
  expect([report.solved, isRight(report.pixels, round)]).toEqual([true, true]);
});

test.each(["round.jpg", "grid.png"])(
  "-o draws the line on %s and leaves the rest as it was",
  async (name) => {
    const { pixels } = JSON.parse(maze(`solve ${name} --json`, { cwd }).out);
    expect(maze(`solve ${name} -o answer.png`, { cwd }).status).toBe(0);
    const before = opened(await sharp(join(cwd, name)).png().toBuffer());
    const after = opened(readFileSync(join(cwd, "answer.png")));
    expect([after.width, after.height, after.at(0, 0)]).toEqual([
      before.width,
      before.height,
      before.at(0, 0),
    ]);
    for (const [x, y] of pixels) expect(after.at(Math.round(x), Math.round(y))).toEqual(ROUTE_BLUE);
  },
);

test.each(["jpeg", "svg"])("the answer can be a %s", async (kind) => {
  expect(maze(`solve round.jpg -o answer.${kind}`, { cwd }).status).toBe(0);
  expect((await sharp(join(cwd, `answer.${kind}`)).metadata()).format).toBe(kind);
});

test.each([
  ["convert round.jpg --format text", /no square grid/],
  ["solve round.jpg -o answer.txt", /no grid/],
  ["solve round.jpg --diagonal", /leave out --diagonal/],
])("%s is refused", (command, message) => {
  const { status, err } = maze(command, { cwd });
  expect([status, err]).toEqual([2, expect.stringMatching(message)]);
});
