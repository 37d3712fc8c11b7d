import { isFloor } from "../../../src/core/grid";
import { BookDesign } from "../../../src/formats/book/design";
import { placeDrawing } from "../../../src/formats/book/placement";
import { drawableTitle } from "../../../src/formats/book/lettering";
import { pageLayout } from "../../../src/formats/book/page-layout";
import { writeBook } from "../../../src/formats/book/write-book";
import { vectorDrawingOf } from "../../../src/formats/pictures/drawing/draw";
import { generate } from "../../../src/generate/generate";
import { solve } from "../../../src/solve/solve";
import { fontsOf, infoOf, pagesOf, rendered } from "../../support/pdf";

function puzzlesOf(count) {
  return Array.from({ length: count }, (_, seed) => {
    const maze = generate({ width: 8, height: 8, seed });
    return { maze, route: solve(maze).route, grade: seed === 0 ? "easy" : "hard" };
  });
}

const cover = generate({ shape: "round", seed: 1 });
const book = (count, design = {}, options = {}) =>
  writeBook(puzzlesOf(count), new BookDesign(design), options);

test("a cover comes first, each maze has its number, grade and code, and the answers come last", async () => {
  const pages = pagesOf(await book(5, { perPage: 4, title: "Rainy day" }, { cover }));
  expect(pages[0]).toMatch(/^Rainy day\nThis book belongs to/);
  expect(pages.slice(1).map((page) => page.split("\n")[0])).toEqual([
    "Rainy day",
    "Rainy day",
    "Answers",
    "Answers",
  ]);
  expect(pages.slice(1).map((page) => page.trim().split("\n").at(-1))).toEqual(["2", "3", "4", "5"]);
  expect(pages[2]).toContain(`Maze 5 · hard · ${puzzlesOf(5)[4].maze.code}`);
  expect((pages[3] + pages[4]).match(/Maze \d/g)).toEqual([1, 2, 3, 4, 5].map((number) => `Maze ${number}`));
});

test("the page shows the very maze, and the answer shows its route", async () => {
  const [{ maze }] = puzzlesOf(1);
  const design = new BookDesign({ perPage: 4 });
  const pdf = await book(1, { perPage: 4 });
  const shownOn = (page) => {
    const { scale, origin } = placeDrawing(
      vectorDrawingOf(maze),
      pageLayout(design.paper, 4, page, 2).slots[0].figure,
    );
    const { at } = rendered(pdf, page);
    return ([x, y]) => at(origin[0] + x * scale, origin[1] + y * scale);
  };
  const [puzzle, answer] = [shownOn(1), shownOn(2)];
  const tiles = Array.from({ length: maze.width * maze.height }, (_, at) => [
    at % maze.width,
    Math.floor(at / maze.width),
  ]);
  expect(tiles.map((tile) => puzzle(tile)[0] > 128)).toEqual(tiles.map((tile) => isFloor(maze, ...tile)));
  const isBlue = (tile) => answer(tile)[2] > answer(tile)[0] + 100;
  expect(tiles.filter(isBlue).sort()).toEqual([...solve(maze).path].sort());
});

test.each([
  [{}, 7 + 2, "595.276 x 841.89"],
  [{ perPage: 2, paper: "Letter" }, 4 + 2, "612 x 792"],
  [{ paper: "6x9in", landscape: true }, 7 + 2, "648 x 432"],
  [{ paper: "150x200mm", perPage: 6 }, 2 + 2, "425.197 x 566.929"],
])("%j gives %i pages of %s points, and reports each", async (design, count, size) => {
  const onProgress = jest.fn();
  expect(infoOf(await book(7, design, { onProgress }))).toMatch(
    new RegExp(`Pages: +${count}\n[^]*size: +${size} pts`),
  );
  expect(onProgress).toHaveBeenCalledTimes(count);
});

test("every font is embedded, and every page leaves three quarters of an inch at the binding", async () => {
  const pdf = await book(2, { paper: "6x9in", title: "W".repeat(120) }, { cover });
  expect(fontsOf(pdf)).toEqual([expect.stringMatching(/Comfortaa.* yes yes yes/)]);
  for (const page of [1, 2, 3, 4]) {
    const { width, height, at } = rendered(pdf, page);
    const hasInk = (x) => Array.from({ length: height }, (_, y) => at(x, y)[0]).some((red) => red < 250);
    const inked = Array.from({ length: width }, (_, x) => x).filter(hasInk);
    const [left, right] = [inked[0], width - 1 - inked.at(-1)];
    expect(page % 2 === 1 ? left : right).toBeGreaterThanOrEqual(53);
    expect(Math.min(left, right)).toBeGreaterThanOrEqual(35);
  }
});

test.each([
  "Zażółć gęślą jaźń",
  "Mê cung của Nguyễn Thị Hường".normalize("NFD"),
  "Λαβύρινθοι για την Ζωή",
  "Лабиринты для Ёжика і Ґанни",
  "Zoë’s (office) \\ <b> & 100% ET",
  "mazes for a rainy day ".repeat(9),
])("the title %s is drawn whole, as typed", async (title) => {
  // pdftotext leaves out whatever lies off the page.
  const pages = pagesOf(await book(1, { title }, { cover }));
  for (const page of pages.slice(0, 2))
    expect(page.replace(/\s/g, "")).toContain(title.normalize().replace(/\s/g, ""));
});

test("a title with any combining mark is printed, or refused by name", async () => {
  const printable = [];
  for (let mark = 0x300; mark <= 0x36f; mark++) {
    const title = ["", "x", "Ж", "1", "q\u0301"]
      .map((letter) => letter + String.fromCharCode(mark))
      .join(" ");
    try {
      printable.push(drawableTitle(title));
    } catch (error) {
      expect(error.message).toMatch(/cannot draw .*U\+\w{4}/);
    }
  }
  expect(printable).not.toEqual([]);
  for (const title of printable)
    expect((await book(1, { title }, { answers: false })).length).toBeGreaterThan(0);
});

test("the same mazes give the same bytes, with no date in them", async () => {
  const pdf = await book(2);
  expect(Buffer.compare(pdf, await book(2))).toBe(0);
  expect(infoOf(pdf)).not.toContain("Date");
});

test.each([
  [{ title: "迷路" }, /cannot draw "迷" \(U\+8FF7\)/],
  [{ title: "Fun 🎉" }, /U\+1F389/],
  [{ title: "a\x1b[31m" }, /cannot draw "\?" \(U\+001B\)/],
  [{ title: "a".repeat(201) }, /Keep it to 200/],
  [{ paper: "6x9" }, /a size with its unit/],
  [{ paper: "6x9mm" }, /from 3 to 48 inches/],
  [{ paper: "3x3in", perPage: 6 }, /do not fit/],
  [{ perPage: 3 }, /1, 2, 4 or 6/],
])("%j is refused", (options, message) => {
  expect(() => new BookDesign(options)).toThrow(message);
});
