import { stripVTControlCharacters } from "node:util";
import { tileAt } from "../../src/core/grid";
import { format } from "../../src/formats/format";
import { formatOfFile, rowsOf } from "../../src/formats/writers";
import { solve } from "../../src/solve/solve";
import { drawn } from "../support/drawn";

const maze = drawn("#S###", "#   #", "# # #", "# # E", "#####");
const { route } = solve(maze);
const explored = new Uint8Array(maze.tiles.length);
explored[tileAt(maze, 1, 2)] = explored[tileAt(maze, 1, 1)] = 1;

test.each([
  ["text", ["#S###", "#...#", "#~#.#", "# #.E", "#####"]],
  ["blocks", ["██S ██████", "██••••••██", "██··██••██", "██  ██••E ", "██████████"]],
  ["lines", ["+ S +---+", "| . . . |", "+ ~ + . +", "|   | . E", "+---+---+"]],
  ["box", ["╷ S ╶───┐", "│ • • • │", "│ · ╷ • ╵", "│   │ • E", "└───┴───╴"]],
])("%s draws the route over the explored tiles", (name, rows) => {
  expect(format(maze, name, { route, explored })).toBe(rows.join("\n") + "\n");
});

test("a matrix explains itself only when it needs more than 0 and 1", () => {
  expect(format(maze, "matrix")).toBe("1,0,1,1,1\n1,0,0,0,1\n1,0,1,0,1\n1,0,1,0,0\n1,1,1,1,1\n");
  expect(format(maze, "matrix", { route, explored })).toMatch(
    /^# 1 is wall.*\n1,2,1,1,1\n1,4,4,4,1\n1,5,1,4,1\n1,0,1,4,3\n/,
  );
  expect(format(drawn("E#S"), "matrix")).toMatch(/^# 1 is wall.*\n3,1,2\n$/);
});

test("colour changes no shape, and ends with each line", () => {
  const coloured = format(maze, "blocks", { route, explored, colour: true });
  expect(stripVTControlCharacters(coloured)).toBe(format(maze, "blocks", { route, explored }));
  for (const line of coloured.trimEnd().split("\n")) expect(line.endsWith("\x1b[0m")).toBe(true);
});

test("the outside of a shaped maze is hatched", () => {
  const shaped = drawn("#####", "#S E#", "### #", "### #", "#####");
  expect(format(shaped, "lines")).toBe("+---+---+\n| S   E |\n+---+   +\n////|   |\n////+---+\n");
});

test("a blank edge is pinned, so that it is not taken for a margin", () => {
  expect(rowsOf(drawn("   ", "S#E", "   "))).toEqual(["_  ", "S#E", "  _"]);
});

test("lines and box say why they cannot hold a maze", () => {
  expect(() => format(drawn("####", "S  E", "####"), "lines")).toThrow(/4x3 tiles.*\nUse text/);
  expect(() => format(drawn("## ##", "S   E", "#####"), "box")).toThrow(/floor at 2,0/);
});

test("formats by name and by extension", () => {
  expect(() => format(maze, "gif")).toThrow(/Unknown format "gif". Choose from: text, blocks/);
  const files = ["a.txt", "b.CSV", "c.d/e.svg", "f.png", "g.constructor", "png"];
  expect(files.map(formatOfFile)).toEqual(["text", "matrix", "svg", "png", undefined, undefined]);
});

test("a whole solution serves as the options", () => {
  const solution = solve(maze, { explored: true });
  const { route, explored } = solution;
  expect(format(maze, "text", solution)).toBe(format(maze, "text", { route, explored }));
});
