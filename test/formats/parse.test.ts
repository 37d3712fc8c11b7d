import { LIMITS } from "../../src/core/limits";
import { parse } from "../../src/formats/parse";
import { read } from "./mazes";

const endsOf = (rows, options?) => {
  const { start, goal, otherGoals = [], endsFrom } = read(rows, options);
  return `${[start, goal, ...otherGoals].join(" ")}: ${endsFrom}`;
};

describe("the ends", () => {
  const MARKED = ["# ###", "#S E#", "### #"];
  const GAPPED = ["#####", "#    ", "# ###"];

  test.each([
    [MARKED, { from: [1, 0], to: [3, 2] }, "1,0 3,2: `from` and `to`"],
    [MARKED, { to: [3, 2] }, "1,1 3,2: the marked start to `to`"],
    [MARKED, {}, "1,1 3,1: the marked ends"],
    [["#####", "#ESE#", "#####"], {}, "2,1 1,1 3,1: the marked start to the nearest of 2 marked exits"],
    [GAPPED, {}, "4,1 1,2: the two gaps in the outer wall"],
    [GAPPED, { from: [1, 2] }, "1,2 4,1: `from` to a gap in the outer wall"],
    [["#####", "#   E", "# ###"], {}, "1,2 4,1: a gap in the outer wall to the marked exit"],
    [["#####", "    #", "# S #", "#####"], {}, "2,2 0,1: the marked start to a gap in the outer wall"],
    [["#####", "# E #", "#   #", "### #"], {}, "3,3 2,1: a gap in the outer wall to the marked exit"],
    [["#####", " S  #", "#   #", "#####"], {}, "1,1 3,2: the marked start to the last floor tile"],
    [["#  ####", "#     #", "#     #", "####  #"], {}, "1,0 5,3: the two gaps in the outer wall"],
    [["  ###", "    #", "#    ", "#####"], {}, "0,0 4,2: the two gaps in the outer wall"],
    [["#####", "#    ", "#   #", "# # #"], {}, "1,1 3,3: the first and last floor tiles"],
    [["###", "#&#", "###"], {}, "1,1 1,1: the marked ends"],
  ])("of %j with %j", (rows, options, ends) => {
    expect(endsOf(rows, options)).toBe(ends);
  });

  test("are refused in a wall or off the map", () => {
    expect(() => read(MARKED, { from: [0, 0] })).toThrow(/start 0,0 is in a wall/);
    expect(() => read(MARKED, { to: [5, 1] })).toThrow(/goal 5,1 is off the map/);
    expect(() => parse([[0, 1]], { from: [-1, 0.5], to: [0, 0] })).toThrow(/off the map/);
  });

  test("two starts need --from", () => {
    const rows = ["#####", "#S S#", "##E##"];
    expect(() => read(rows)).toThrow(/2 starts, the first two at 1,1 and 3,1.*`from`/);
    expect(read(rows, { from: [3, 1] }).start).toEqual([3, 1]);
  });
});

test.each([
  ["nothing", " \n", /empty/],
  [
    "prose",
    "\n  Dear reader,\nthis is a letter.\n",
    /^Line 2, column 3: "Dear reader," is not part of a maze/,
  ],
  [
    "a program",
    "int main(void)\n{\n  int total = 0;\n  total++;\n  return total;\n}\n",
    /not part of a maze/,
  ],
  ["a table", "name,age\nAda,36\nAlan,41\n", /^Line 1, column 1: "name,age" is not part of a maze/],
  ["one number", "7\n", /^Line 1, column 1: cannot tell what "7" is/],
  ["binary data", Buffer.from("GIF89a\x01\x00"), /^Line 1, column 7: this is not text/],
  ["another encoding", Buffer.from([0xdb, 0xdb, 0xdb, 10]), /UTF-8/],
  ["an unknown symbol", "#######\n#S K E#\n#######\n", /^Line 2, column 4: .*"K".*\n.*`cost: "K=1"`/],
  [
    "two mazes",
    "###\nS E\n###\nAnother one:\n#####\nS   E\n#####\n",
    /^Line 4, column 1: .* between two drawings/,
  ],
  [
    "two mazes with no title",
    "# ###\n#   #\n### #\n\n# ###\n#   #\n### #\n",
    /^Line 5, column 1: a second maze/,
  ],
  ["items that are no route", "11111\n10201\n10021\n10001\n11111\n", /^Line 2, column 3: .*"2"/],
  ["all wall", "###\n###\n", /all wall/],
  ["a cut array", "[[0,1],\n[0,", /^Line 1, column 1: this bracket is never closed/],
  ["a stray bracket", "[[0,1,0],\n [0,0,0]],\n [1,1,0]]", /^Line 2, column 9: this closes the array/],
  ["unlike brackets", '["###",\n "S E",\n }###"]', /^Line 3, column 2: this closes another kind/],
  ["a turned bracket", "[[0 1 0]\n ]0 0 0]\n [1 1 0]]", /^Line 2, column 2: this closes the array/],
  ["a missing comma", "[[0,1,0],\n [0 0,0]]", /^Line 2, column 5: this is not a valid array/],
  [
    "a short row in an array",
    "[[0,1,0],\n [0,0],\n [1,1,0]]",
    /^Line 2, column 2, value 3: this row has 2 tiles/,
  ],
  ["a wall that sticks out", "#####\n#S  ##\n#  E#\n#####", /^Line 2, column 6: this row has 6 tiles/],
  ["a short first row", "1 0 1\n1 0 1 1\n1 0 0 0\n1 1 1 1", /^Line 1, value 4: this row has 3 tiles/],
  ["broken JSON", '{"rows": ["#S#",}', /nor valid JSON/],
  ["other JSON", '{"name": "maze"}', /no "rows"/],
  ["an empty array", [], /empty/],
  ["a flat array", [0, 1], /^Row 1, value 1: this is not a row/],
  ["no input at all", undefined, /string or as bytes/],
])("refuses %s", (_, input, message) => {
  expect(() => parse(input)).toThrow(message);
});

test("refuses input past the limits", () => {
  expect(() => parse(new Uint8Array(LIMITS.inputBytes + 1))).toThrow(/128 MiB/);
  expect(() => parse("#S".padEnd(LIMITS.sideInTiles + 1, "#") + "\n")).toThrow(/too large/);
  expect(() => parse("\n".repeat(200_000))).toThrow(/too long/);
  expect(() => parse(" ".repeat(LIMITS.lineLength + 1))).toThrow(/Line 1 is too long/);
  expect(() => parse(`["${"#".repeat(LIMITS.sideInTiles + 1)}"]`)).toThrow(/array is too large/);
  expect(() => parse(`{"rows": ${"[".repeat(LIMITS.jsonValues)}}`)).toThrow(/JSON is too large/);
  expect(() => parse(`#S${"E".repeat(1001)}\n`.repeat(LIMITS.marks / 1000))).toThrow(/too many ends/);
});

test("never changes the bytes that it is given", () => {
  const bytes = Buffer.from("###\nS E\n###\n");
  parse(bytes);
  expect(bytes.toString()).toBe("###\nS E\n###\n");
});
