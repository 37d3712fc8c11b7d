import { BookDesign } from "../../src/formats/book/design";
import { audienceAged } from "../../src/generate/book/ages";
import { series } from "../../src/generate/book/series";
import { generate } from "../../src/generate/generate";
import { effortOf, gradeOfEffort } from "../../src/solve/effort";
import { GRADES } from "../../src/solve/grade";

const A4 = new BookDesign({});
const mazesOf = (options, design = A4) =>
  series({ count: 12, ...options, maze: { seed: 1, ...options.maze } }, design).map(({ maze }) => maze);
const gradeOf = (maze) => gradeOfEffort(effortOf(maze));

test("a five-year-old's book grows from 4x4 to 8x10, between varied ends", () => {
  const mazes = mazesOf({ audience: audienceAged(5) });
  const sizes = mazes
    .map(({ recipe }) => [recipe.width, recipe.height])
    .sort((a, b) => a[0] * a[1] - b[0] * b[1]);
  expect([sizes[0], sizes.at(-1)]).toEqual([
    [4, 4],
    [8, 10],
  ]);
  expect(new Set(mazes.map(({ start }) => String(start))).size).toBeGreaterThan(4);
});

test.each([
  [3, {}],
  [5, {}],
  [5, { paper: "6x9in" }],
  [8, { perPage: 4, landscape: true }],
  [40, {}],
])("a mixed book for age %i on %j rises, and keeps its corridors wide enough", (age, options) => {
  const [design, audience] = [new BookDesign(options), audienceAged(age)];
  const mazes = mazesOf({ audience, isMixed: true, count: 17 }, design);
  expect(Math.min(...mazes.map((maze) => design.corridorOf(maze)))).toBeGreaterThanOrEqual(audience.corridor);
  expect(mazes.map(effortOf)).toEqual(mazes.map(effortOf).sort((a, b) => a - b));
  expect(new Set(mazes.map(({ recipe }) => recipe.shape)).size).toBeGreaterThan(2);
});

test("a book for any age runs through every grade, and a book of one difficulty keeps to it", () => {
  expect([...new Set(mazesOf({}).map(gradeOf))]).toEqual(GRADES);
  for (const difficulty of GRADES) {
    expect(mazesOf({ count: 3, maze: { difficulty } }).map(gradeOf)).toEqual(Array(3).fill(difficulty));
  }
});

test("a tiny maze is easy, however tricky it is for its size", () => {
  expect(gradeOf(generate({ width: 5, height: 5, difficulty: "expert", seed: 1 }))).toBe("easy");
});
