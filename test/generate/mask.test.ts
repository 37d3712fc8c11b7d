import { generate } from "../../src/generate/generate";
import { stats } from "../../src/solve/stats";
import { cellsOf, maskOf } from "../support/cells";

const ELL = maskOf("x..", "xxx");

test("the mask picks the size", () => {
  expect(generate({ mask: ELL }).recipe).toMatchObject({ width: 3, height: 2 });
  expect(generate({ mask: ELL, difficulty: "easy" }).recipe).toMatchObject({ width: 3, height: 2 });
});

test("a size scales the mask", () => {
  const cells = cellsOf(generate({ mask: ELL, width: 9, height: 4 }));
  expect(cells).toHaveLength(4 * 3 * 2);
  expect(cells.filter(([x, y]) => x > 6 && y < 4)).toEqual([]);
});

test("one side keeps the mask's proportions", () => {
  expect(generate({ mask: ELL, width: 12 }).recipe).toMatchObject({ width: 12, height: 8 });
  expect(generate({ mask: ELL, height: 4 }).recipe).toMatchObject({ width: 6, height: 4 });
});

test("a large picture is scaled down, and its thin lines stay whole", () => {
  const rows = Array.from({ length: 300 }, (_, y) => (y === 299 ? "x".repeat(600) : "...x".padEnd(600, ".")));
  const maze = generate({ mask: maskOf(...rows) });
  expect(maze.recipe).toMatchObject({ width: 60, height: 30 });
  expect(cellsOf(maze)).toHaveLength(60 + 29);
});

test("a mask in pieces, or an empty one, is refused", () => {
  expect(() => generate({ mask: maskOf("xx.", "..x") })).toThrow(/several pieces: the part near 2,1/);
  expect(() => generate({ mask: maskOf("..x", "x..") })).toThrow(/several pieces/);
  expect(() => generate({ mask: maskOf("...") })).toThrow(/mask is empty/);
});

test("a masked maze can have a difficulty", () => {
  const maze = generate({ mask: ELL, width: 21, height: 14, difficulty: "hard", seed: 1 });
  expect(stats(maze).grade).toBe("hard");
  expect(generate({ code: maze.code, mask: ELL })).toEqual(maze);
});

test("a code needs the mask that it was made with, and no other", () => {
  const maze = generate({ mask: ELL, width: 12, height: 6 });
  const { code } = maze;
  expect(generate({ code, mask: ELL })).toEqual(maze);
  expect(() => generate({ code })).toThrow(/Give the same one with `mask`/);
  expect(() => generate({ code, mask: maskOf(".x.", "xxx") })).toThrow(/different mask/);
  expect(() => generate({ code: generate().code, mask: ELL })).toThrow(/Leave out `mask`/);
});
