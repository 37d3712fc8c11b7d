import { parseMask } from "../../src/formats/mask";
import { wallsOf } from "../support/drawn";

test.each([
  ["# on spaces", "   #\n  ###\n  # #\n"],
  ["X on dots", ".X.\r\nXXX\r\nX.X\r\n"],
  ["dots on spaces", " .\n...\n. .\n"],
  ["mixed symbols", " ^\n/*\\\n| |\n"],
  ["1 on 0", "0,1,0\n1,1,1\n1,0,1\n"],
  ["an array", "[[0,1,0],[1,1,1],[1,0,1]]"],
  ["spaced stars", "  *\n* * *\n*   *\n"],
  ["emoji", "⬜❤️⬜\n❤️❤️❤️\n❤️⬜❤️\n"],
  ["a titled drawing", Buffer.from("\ufeffA rocket\n\n #\n###\n# #\n", "utf16le")],
])("reads a shape drawn as %s", (_, input) => {
  expect(wallsOf(parseMask(input))).toEqual(["# #", "   ", " # "]);
});

test.each([
  ["a comb", "xxxxxxx\nx x x x\nx x x x\nx x x x\n", "       / # # # / # # # / # # # "],
  ["an empty row above it", "   \n  *\n***\n", "## /   "],
  ["an empty column beside it", "x,x,,\nx,,x,\n", "  #/ # "],
  ["a blank line in it", "X.\nXX\n\nXX\n.X\n", " #/  /  /# "],
  ["1 on spaces, under its size", "3 5\n11111\n1   1\n11111\n", "     / ### /     "],
  ["a last row of one 1", "111\n  1\n", "   /## "],
])("takes a shape with %s as it is drawn", (_, text, walls) => {
  expect(wallsOf(parseMask(text)).join("/")).toBe(walls);
});

test("names a value that is a word", () => {
  expect(() => parseMask("n/a,1,1,0\n1,1,1,1\n0,1,1,0\n")).toThrow(/^Line 1, value 1: "n\/a"/);
});

test("refuses a mask with no shape", () => {
  expect(() => parseMask("000\n000\n")).toThrow(/blank/);
  expect(() => parseMask("\n")).toThrow(/empty/);
});
