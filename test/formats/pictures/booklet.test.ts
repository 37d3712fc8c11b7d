import { execFileSync } from "node:child_process";
import { PDFDocument } from "pdf-lib";
import { checkBooklet, mazeBox, writeBooklet } from "../../../src/formats/pictures/booklet";
import { readPng } from "../../../src/formats/pictures/read-png";
import { generate } from "../../../src/generate/generate";
import { solve } from "../../../src/solve/solve";
import { wallsOf } from "../../support/drawn";
import { opened } from "./paintings";

function entriesOf(count, side = 8) {
  return Array.from({ length: count }, (_, seed) => {
    const maze = generate({ width: side, height: side, seed });
    return { maze, route: solve(maze).route, grade: seed === 0 ? "easy" : "hard" };
  });
}

const pagesOf = (pdf) =>
  execFileSync("pdftotext", ["-raw", "-", "-"], { input: pdf }).toString().split("\f").slice(0, -1);
const rendered = (pdf, page) =>
  execFileSync("pdftoppm", ["-png", "-r", "50", "-f", `${page}`, "-l", `${page}`], { input: pdf });

function hasBlue(png) {
  const { width, height, at } = opened(png);
  return Array.from({ length: width }, (_, x) => x).some((x) =>
    [0.2, 0.25, 0.3, 0.35, 0.5].some(
      (share) => at(x, Math.round(height * share))[2] > at(x, Math.round(height * share))[0] + 150,
    ),
  );
}

test("each maze has its number, grade and code, and the answers come last", async () => {
  const entries = entriesOf(5);
  const pages = pagesOf(await writeBooklet(entries, { perPage: 4, title: "Rainy day" }));
  expect(pages.map((page) => page.split("\n")[0])).toEqual(["Rainy day", "Rainy day", "Answers", "Answers"]);
  expect(pages.map((page) => page.trim().split("\n").at(-1))).toEqual(["1", "2", "3", "4"]);
  expect(pages[0]).toContain(`Maze 1 · easy\n${entries[0].maze.code}`);
  expect(pages[1]).toContain(`Maze 5 · hard\n${entries[4].maze.code}`);
  expect((pages[2] + pages[3]).match(/Maze \d/g)).toEqual([1, 2, 3, 4, 5].map((number) => `Maze ${number}`));
});

test("the page shows the very maze, and only the answer shows a route", async () => {
  const entries = entriesOf(1);
  const pdf = await writeBooklet(entries);
  expect(wallsOf(readPng(rendered(pdf, 1)).grid)).toEqual(wallsOf(entries[0].maze));
  expect([1, 2].map((page) => hasBlue(rendered(pdf, page)))).toEqual([false, true]);
});

test.each([
  [{ perPage: 1 }, 7 + 2, [595, 842]],
  [{ perPage: 2, paper: "Letter" }, 4 + 2, [612, 792]],
  [{ perPage: 6, answers: false }, 2, [595, 842]],
])("%j gives %i pages, and reports each", async (options, count, size) => {
  const onProgress = jest.fn();
  const document = await PDFDocument.load(await writeBooklet(entriesOf(7), { ...options, onProgress }));
  expect(document.getPages().map((page) => Object.values(page.getSize()).map(Math.round))).toEqual(
    Array(count).fill(size),
  );
  expect(onProgress.mock.calls).toEqual(Array.from({ length: count }, (_, page) => [page + 1, count]));
});

test.each([
  "Zażółć gęślą jaźń",
  "Příliš žluťoučký kůň",
  "Mê cung của Nguyễn Thị Hường".normalize("NFD"),
  "Λαβύρινθοι για την Ζωή",
  "Лабиринты для Ёжика і Ґанни",
  "Zoë’s (office) \\ <b> & 100% ET",
])("the title %s is drawn as typed", async (title) => {
  const [page] = pagesOf(await writeBooklet(entriesOf(1), { title }));
  expect(page.split("\n")[0]).toBe(title.normalize());
});

test.each(["mazes for a rainy day ".repeat(9), "W".repeat(120)])(
  "a long title stays on the page",
  async (title) => {
    // pdftotext leaves out whatever lies off the page.
    const [page] = pagesOf(await writeBooklet(entriesOf(1), { title }));
    expect(page.replace(/\s/g, "")).toContain(title.replace(/\s/g, ""));
  },
);

test("the same mazes give the same bytes, with no date in them", async () => {
  const pdf = await writeBooklet(entriesOf(2));
  expect(Buffer.compare(pdf, await writeBooklet(entriesOf(2)))).toBe(0);
  expect((await PDFDocument.load(pdf, { updateMetadata: false })).getCreationDate()).toBeUndefined();
});

test.each([
  [{ title: "迷路" }, /cannot draw "迷" \(U\+8FF7\)/],
  [{ title: "Fun 🎉" }, /U\+1F389/],
  [{ title: "a\x1b[31m" }, /cannot draw "\?" \(U\+001B\)/],
  [{ title: "a".repeat(201) }, /Keep it to 200/],
  [{ paper: "a3" }, /a4, letter/],
  [{ perPage: 3 }, /1, 2, 4 or 6/],
])("%j is refused", async (options, message) => {
  await expect(checkBooklet(options)).rejects.toThrow(message);
  await expect(writeBooklet(entriesOf(1), options)).rejects.toThrow(message);
});

test("no mazes, and a maze too fine to see, are refused", async () => {
  await expect(writeBooklet([])).rejects.toThrow(/from 1 to 1000/);
  await expect(writeBooklet(entriesOf(1, 200), { perPage: 6 })).rejects.toThrow(/200x200 cells is too fine/);
});

test("a maze's room is upright alone on a page, and wide when there are two", () => {
  const [one, two] = [1, 2].map((perPage) => mazeBox({ perPage }));
  expect(one.height).toBeGreaterThan(one.width);
  expect(two.width).toBe(one.width);
  expect(two.height).toBeLessThan(one.height / 2);
});
