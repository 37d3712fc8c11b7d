import { generate, listCells, OUTLINE_NAMES, stats, toRows } from "../../src";
import { CHARACTERS } from "../../src/generate/outlines/text";
import { codeOf } from "../../src/generate/recipe";
import { loopsInList } from "../support/cell-lists";
import { cellsOf } from "../support/cells";

function expectOneMaze(options) {
  const maze = generate({ ...options, seed: 1 });
  if (options.shape === "square") expect(stats(maze)).toMatchObject({ loops: 0, unreachableAreas: 0 });
  else expect(loopsInList(listCells(maze))).toBe(0);
  const again = generate({ code: maze.code });
  expect(Buffer.compare(again.tiles ?? again.passages, maze.tiles ?? maze.passages)).toBe(0);
  expect(generate(maze.recipe).code).toBe(maze.code);
}

/** The cells that a square maze has, as x. */
function silhouetteOf(options) {
  const rows = toRows(generate(options)).filter((_, y) => y % 2 === 1);
  return rows.map((row) =>
    row
      .filter((_, x) => x % 2 === 1)
      .map((wall) => (wall ? "." : "x"))
      .join(""),
  );
}

describe.each(["square", "hex", "triangle", "weave"])("of %s cells", (shape) => {
  test.each(OUTLINE_NAMES)("a %s is one maze, which its code rebuilds", (mask) => {
    for (const size of [{ height: 7 }, { width: 17, height: 13 }]) expectOneMaze({ shape, mask, ...size });
  });

  test.each([...CHARACTERS.slice(0, 45).match(/.{9}/g), "Zoë àéîõåšç", "ā ğ İ ą"])("so is %j", (text) => {
    expectOneMaze({ shape, text });
  });
});

test("a word's letters are joined at their feet", () => {
  expect(silhouetteOf({ text: "hi" }).filter((_, y) => [0, 4, 7, 14].includes(y))).toEqual([
    "xxx.....xxx...xxxxxxxxx",
    "xxx.....xxx......xxx...",
    "xxxxxxxxxxx......xxx...",
    "xxx.....xxxxxxxxxxxxxxx",
  ]);
});

test("a word runs from its first letter to its last", () => {
  for (let seed = 0; seed < 5; seed++) {
    const { start, goal, width } = generate({ text: "MIA", seed });
    expect(start[0]).toBeLessThan(width / 4);
    expect(goal[0]).toBeGreaterThan((3 * width) / 4);
  }
});

test("however a word is typed, it gives one maze", () => {
  const codes = ["ZOË O'", " zoe\u0308  o’", "Zoë\to'"].map((text) => generate({ text, seed: 1 }).code);
  expect(new Set(codes).size).toBe(1);
});

test("an outline keeps its proportions within a size, and grows with the difficulty", () => {
  expect(generate({ mask: "circle", width: 40, height: 20 }).recipe).toMatchObject({ width: 20, height: 20 });
  const cells = (difficulty) => cellsOf(generate({ mask: "heart", difficulty, seed: 1 })).length;
  expect(cells("expert")).toBeGreaterThan(4 * cells("easy"));
});

const { recipe, code } = generate({ text: "II", seed: 1 });

test.each([
  [{ mask: "hart" }, /Unknown outline "hart". Choose from: heart/],
  [{ mask: 7 }, /name of an outline or a grid/],
  [{ mask: "star", width: 2 }, /at least 6x5 cells/],
  [{ mask: "star", algo: "eller" }, /cannot follow a mask/],
  [{ mask: "star", text: "A" }, /Give only one/],
  [{ text: " " }, /is empty/],
  [{ text: "Маша" }, /cannot draw "М"/],
  [{ text: "a\u0336" }, /cannot draw "A\u0336"/],
  [{ text: "\u0301" }, /cannot draw/],
  [{ text: "A".repeat(21) }, /up to 20 characters/],
  [{ text: "MIA", width: 10 }, /at least 22x8 cells/],
  [{ code, mask: "heart" }, /needs no mask/],
  [{ code: codeOf({ ...recipe, width: 1, height: 500 }) }, /at least/],
])("refuses %j", (options, message) => {
  expect(() => generate(options)).toThrow(message);
});
