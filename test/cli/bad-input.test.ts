import { readdirSync } from "node:fs";
import { generate } from "../../src/generate/generate";
import { maze, shell } from "../support/cli";
import { scratchFolder } from "../support/scratch";

const MAZE = "#S###\n#   E\n#####\n";
const mistyped = generate({ seed: 1 }).code.replace(/.$/, (last) => (last === "2" ? "3" : "2"));

test.each([
  ["--theme nite", "", /Choose from: night/],
  ["--theme ascii", "", /needs a terminal/],
  ["solve", "", /empty/],
  ["solve missing.txt", "", /"missing.txt" cannot be read: no such file/],
  ["solve .", "", /cannot be read/],
  [`solve ${mistyped}`, "", /typ/],
  ["solve --from 0,0", MAZE, /0,0 is in a wall/],
  ["solve --to 9,9", MAZE, /9,9 is off the map/],
  ["solve --from here", MAZE, /--from takes a tile/],
  ["solve --algo astra", MAZE, /Choose from: astar/],
  ["solve --json --format svg", MAZE, /cannot be used with/],
  ["convert", MAZE, /--format/],
  ["generate --size 0x5", "", /--size must be a whole number from 1/],
  ["generate --size big", "", /such as 40x20/],
  ["generate --size 9000x9000", "", /too large/],
  ["generate --algo prym", "", /Choose from: backtracker, prim/],
  ["generate --braid lots", "", /--braid takes a number/],
  ["generate -o no/such/folder.txt", "", /cannot be written: no such file/],
  ["generate -o maze.jpg", "", /Use .png, .svg/],
  ["generate --colour", "", /unknown option[^]*--help/],
  ["print -o book.pdf --count 1001", "", /from 1 to 1000/],
  ["play", MAZE, /needs a terminal/],
  ["slove", "", /Did you mean solve/],
])("maze %s is refused in plain words", (command, input, pattern) => {
  const cwd = scratchFolder();
  const { status, out, err } = maze(command, { input, cwd });
  expect([status, out, readdirSync(cwd)]).toEqual([2, "", []]);
  expect(err).toMatch(pattern);
  expect(err).not.toMatch(/\n\s+at /);
});

test("endless input is refused", () => {
  expect(shell("yes '# #' | maze solve")).toMatchObject({
    status: 2,
    err: expect.stringContaining("limit is 128 MiB"),
  });
});

test.each([[["\x1b[2J"]], [["solve", "--\x1b[2J"]], [["solve", "--algo", "\x1b[2J"]], [["help", "\x9b2J"]]])(
  "a control character in %j stays text",
  (words) => {
    const { status, err } = maze(words, { input: MAZE });
    expect([status, /\p{Cc}/u.test(err.replaceAll("\n", ""))]).toEqual([2, false]);
  },
);
