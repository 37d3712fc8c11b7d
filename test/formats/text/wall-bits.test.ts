import { parse } from "../../../src/formats/parse";
import { generate } from "../../../src/generate/generate";
import { drawn, wallsOf } from "../../support/drawn";
import { essence, read } from "../mazes";
import { closed, CLOSED_FAMILIES, wallBitsOf } from "./families";

test("hexadecimal digits give the walls, and the lines below give the ends in cells", () => {
  const maze = drawn("#######", "#S#  E#", "# # ###", "#     #", "#######");
  expect(essence(read(["B97", "C47", "", "0,0", "2,0", "SENE"]))).toEqual(essence(maze));
});

test.each([
  [["B97", "C57", "", "0,0", "2,0"], /^Line 1, column 2: this cell is open to the south/],
  [["B97", "C47", "", "0,0", "3,0"], /^Line 5, column 1: .* nor a cell/],
])("refuses the hexadecimal file %j", (rows, message) => {
  expect(() => read(rows)).toThrow(message);
});

test("the ends below them show that a few digits are hexadecimal", () => {
  expect(wallsOf(read(["93", "EE", "", "0,0", "1,1"]))).toEqual([
    "#####",
    "#   #",
    "# # #",
    "# # #",
    "#####",
  ]);
});

test("a few lines are a .num file if their cells have an outer wall, and otherwise a matrix", () => {
  const lines = ["0 0 0 1 1 1", "1 0 0 1 1 1", "0 1 1 0 0 1", "1 1 1 1 0 0"];
  expect(wallsOf(read(lines))).toEqual(["#####", "#   #", "# # #", "# # #", "#####"]);
  expect(() => read(lines.with(0, "0 0 0 0 1 1"))).toThrow(
    /^Line 1, column 1: this cell is open to the east/,
  );
  expect(read(lines, { wall: "1" }).width).toBe(6);
  expect(read(lines.with(0, "0 0 0 0 0 0").with(1, "1 0 0 0 0 0")).width).toBe(6);
});

describe("a micromouse file runs from the south-west corner to the centre", () => {
  const maze = closed(generate({ width: 16, height: 16, seed: "mouse" }));
  const expected = { walls: wallsOf(maze), start: [1, 31], goals: ["15,15", "15,17", "17,15", "17,17"] };
  const bits = wallBitsOf(maze);

  test(".maz", () => {
    const bytes = Uint8Array.from({ length: 256 }, (_, at) => bits[15 - (at % 16)][at >> 4]);
    expect(essence(parse(bytes))).toEqual(expected);
    expect(() => parse(bytes.with(0, bytes[0] ^ 1))).toThrow(/^Byte [12]: this cell is open/);
  });

  test(".num", () => {
    const lines = CLOSED_FAMILIES[".num"](maze);
    expect(essence(read(lines))).toEqual(expected);
    expect(() => read(lines.slice(0, -1))).toThrow(/only 255 of 16x16 cells/);
  });
});
