import { isFloor, tileAt } from "../../../src/core/grid";
import { parse } from "../../../src/formats/parse";
import { read } from "../mazes";

/** The cost of each tile, with 0 for wall. */
const costsOf = (maze) =>
  Array.from({ length: maze.height }, (_, y) =>
    Array.from({ length: maze.width }, (_, x) =>
      isFloor(maze, x, y) ? (maze.costs?.[tileAt(maze, x, y)] ?? 1) : 0,
    ).join(" "),
  );

test.each([
  ["separated values", ["1, 9, 1", "1, -1, 3"], ["1 9 1", "1 0 3"]],
  ["fractions and large numbers", ["0.5 300 2", "1.25 0 10"], ["0.5 300 2", "1.25 0 10"]],
  [
    "packed digits among walls and marks",
    ["#####", "#S92E", "#0.3#"],
    ["0 0 0 0 0", "0 1 9 2 1", "0 0 1 3 0"],
  ],
  ["an array", ["[[1,1,3],[2,1,1]]"], ["1 1 3", "2 1 1"]],
  ["a first row that counts up", ["1,2,3,4", "2,2,2,2"], ["1 2 3 4", "2 2 2 2"]],
  ["a size above", ["2 4", "5 1 7 2", "3 3 1 8"], ["5 1 7 2", "3 3 1 8"]],
  ["cells between lines", ["+---+---+", "| S   7 |", "+---+---+"], ["0 0 0 0 0", "0 1 1 7 0", "0 0 0 0 0"]],
])("weighted reads %s", (_, rows, costs) => {
  expect(costsOf(read(rows, { weighted: true }))).toEqual(costs);
});

test.each([
  [["1, 9, 1", "1, -1, 3", "1, 2, 1"]],
  [["########", "#S9999E#", "#111111#", "########"]],
  [["[[1,1,3,1,1],[1,1,1,1,1]]"]],
  [["0 1 1 5", "1 1 7 1", "1 1 1 0"]],
  [["2413", "3215", "3255"]],
])("a grid of several numbers points to weighted: %j", (rows) => {
  expect(() => read(rows)).toThrow(/`weighted: true`/);
});

test.each([
  ["as text", ["S~M.", "#~~E"], "~=5,M=2.5", ["1 5 2.5 1", "0 5 5 1"]],
  ["as an object", ["S~M.", "#~~E"], { "~": 5, M: 0 }, ["1 5 0 1", "0 5 5 1"]],
  ["for letters that spell words", ["Sgfm", "mfgE"], "g=1,f=3,m=7", ["1 1 3 7", "7 3 1 1"]],
  ["for one value of a matrix", ["0 5 1", "1 5 0"], "5=4", ["1 4 0", "0 4 1"]],
  ["for commas and equals signs", ["S,=..", "#...E"], ",=2,==3", ["1 2 3 1 1", "0 1 1 1 1"]],
  ["for Moving AI terrain", ["type octile", "height 1", "width 4", "map", ".SWT"], "S=3,W=9", ["1 3 9 0"]],
])("cost names symbols %s", (_, rows, cost, costs) => {
  expect(costsOf(read(rows, { cost }))).toEqual(costs);
});

test("rows of numbers are read with their costs, and a maze whose costs are all 1 has none", () => {
  expect(costsOf(parse([[1, 0.5, 0]], { weighted: true }))).toEqual(["1 0.5 0"]);
  expect(parse([[1, 1, 0]], { weighted: true }).costs).toBeUndefined();
});

test.each(["M", "M=", "M=-1", "M=slow", { M: NaN }, 5])("refuses the cost %j", (cost) => {
  expect(() => read(["S.ME"], { cost })).toThrow(expect.objectContaining({ code: "BAD_COST" }));
});

test.each([
  ["#DIV/0!", /^Line 1, value 4: cannot tell what/],
  ["about 4", /^Line 1, value 4: cannot tell what/],
  ["", /^Line 1, value 4: this value is empty/],
])("the cost %j is refused, and its row is not dropped", (value, message) => {
  expect(() => read([`1,9,1,${value}`, "1,-1,3,2.5", "1,2,1,1"], { weighted: true })).toThrow(message);
});
