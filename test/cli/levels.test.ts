import { maze, shell } from "../support/cli";
import { scratchFolder } from "../support/scratch";

const LEVEL = "maze level\n#######\n#a S A#\n#####_#\n#####E#\n";

test("solve gives the par and the moves of a level, however its file was saved", () => {
  expect(maze("solve", { input: LEVEL })).toMatchObject({ status: 0, out: "Par 7\nLLRRRRD\n" });
  const input = Buffer.from(`\ufeff${LEVEL.replaceAll("\n", "\r\n")}`, "utf16le");
  expect(JSON.parse(maze("solve --json", { input }).out)).toMatchObject({
    solved: true,
    steps: 7,
    moves: "LLRRRRD",
  });
});

test("solve proves that there is no way, and places a mistake", () => {
  expect(maze("solve", { input: LEVEL.replace("a S", "  S") })).toMatchObject({ status: 1, out: "" });
  const { status, err } = maze("solve", { input: LEVEL.replace("_", "4") });
  expect([status, err]).toEqual([2, expect.stringContaining("Line 4, column 6: portal 4 has no twin")]);
});

test("a made level is the same by its code, and its JSON reads back", () => {
  const made = maze("generate --with ice --seed 4 --size 5x4 --json").out;
  const { code, text, par } = JSON.parse(made);
  expect(maze(["generate", code]).out).toBe(text);
  expect(JSON.parse(maze("solve --json", { input: made }).out).steps).toBe(par);
});

test("levels lists the par that solve finds", () => {
  const levels = JSON.parse(maze("levels --json", { env: { XDG_DATA_HOME: scratchFolder() } }).out);
  const { steps } = JSON.parse(shell("maze generate --level 2-3 | maze solve --json").out);
  expect(levels).toContainEqual(
    expect.objectContaining({ level: "2-3", world: "The Castle", with: ["keys"], par: steps, stars: 0 }),
  );
});

test.each([
  ["generate --level 2-3 --seed 1", "leave out --seed"],
  ["generate --with ice --algo prim", "leave out --algo"],
  ["generate --level 2-3 --format svg", "svg cannot hold its rules"],
  ["solve --diagonal", "leave out --diagonal"],
  ["convert --format box", "This is a level"],
])("%s is refused", (args, message) => {
  expect(maze(args, { input: LEVEL })).toMatchObject({ status: 2, err: expect.stringContaining(message) });
});
