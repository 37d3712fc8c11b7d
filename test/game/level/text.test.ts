import { rowsOfLevel, rulesOf } from "../../../src/game/level/build";
import { levelText, readLevel } from "../../../src/game/level/text";

const read = (...lines) => readLevel(["maze level", ...lines].join("\n"));

test("settings come before the drawing, and the rules follow from the symbols", () => {
  const level = read("name: Two words", "lantern: 4", "", "S_*i~E");
  expect([level.name, level.lantern, rulesOf(level)]).toEqual(["Two words", 4, ["gems", "ice", "dark"]]);
});

test.each([
  ["Windows line ends", "maze level\r\n####\r\n#S E\r\n####\r\n"],
  ["blank lines and spaces at the ends", "\nMaze Level \n\n####  \n#S E\n####\n\n \n"],
  ["dots for floor, and a short row", "maze level\n####\n#S.E\n##"],
])("%s change nothing", (_, text) => {
  expect(rowsOfLevel(readLevel(text))).toEqual(["####", "#S E", "####"]);
});

test("a level is written as it was read, floor at the end of a row included", () => {
  const text = "maze level\nname: Edge\ntip: Mind it.\nlantern: 2\nS+.|#-.\n...|E..\n".replace(
    /\.(?=\.*\|)/g,
    " ",
  );
  expect(levelText(readLevel(text))).toBe(text);
});

test.each([
  [["S 1E"], "Line 2, column 3: portal 1 has no twin"],
  [["S11", "1E"], "Line 3, column 1: this is a third portal 1"],
  [["name: x", "SE", " ?"], 'Line 4, column 2: unknown symbol "?"'],
  [["S\x1bE"], 'Line 2, column 2: unknown symbol "?"'],
  [["S\tE"], "Line 2, column 2: a tab"],
  [["SES"], "Line 2, column 3: one S too many"],
  [[`SE${"=".repeat(31)}`], "Line 2, column 33: one = too many. The limit is 30 bridges."],
  [["S+|E "], "Line 2, column 2: stairs up (+) need stairs down"],
  [["SoE"], "Line 2, column 2: a hole (o) needs"],
  [["S |E ", "   | "], "Line 3, column 3: a | belongs here"],
  [["SE", "", "##"], "Line 3, column 1: a blank line"],
  [["SiE"], "Line 2, column 2: oil (i) and maps (m) belong in the dark"],
  [["lantern: far", "SE"], "Line 2, column 1: a lantern lights from 1 to 9"],
  [["author: me", "SE"], "Line 2, column 1: a level's settings are"],
  [["S"], "no exit"],
  [[], "no start"],
  [[`SE${"#".repeat(200)}`], "The limit is 201 tiles a side"],
])("%j is refused: %s", (lines, message) => expect(() => read(...lines)).toThrow(message));
