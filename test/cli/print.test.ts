import { readFileSync } from "node:fs";
import { join } from "node:path";
import { generate } from "../../src/generate/generate";
import { codeOf } from "../../src/generate/recipe";
import { maze } from "../support/cli";
import { infoOf, pagesOf } from "../support/pdf";
import { scratchFolder } from "../support/scratch";

function printed(flags) {
  const cwd = scratchFolder();
  expect(maze(`print -o book.pdf ${flags}`, { cwd })).toMatchObject({ status: 0 });
  return pagesOf(readFileSync(join(cwd, "book.pdf")));
}

test("named mazes are printed in order, with no cover", () => {
  const codes = [generate({ seed: 1 }), generate({ shape: "hex", text: "HI" })].map(({ code }) => code);
  expect(printed(codes.join(" ")).map((page) => page.match(/M\d-\S+|Answers/)[0])).toEqual([
    ...codes,
    "Answers",
  ]);
});

test("an algorithm that cannot reach every grade still fills the book", () => {
  const text = printed("--count 8 --algo binary-tree --per-page 6 --no-answers --no-cover").join("");
  expect(new Set(text.match(/M1-\S+/g)).size).toBe(8);
  expect(text).not.toMatch(/Answers|belongs/);
});

test.each([
  ["--size 5000x5000", /too fine/],
  ["--size 2000x2 --count 1000", /too fine/],
  [codeOf({ ...generate().recipe, width: 5000, height: 5000 }), /too fine/],
  ["--age 2", /--age takes a number of years from 3/],
  ["--age 5 --size 9x9", /leave out --size/],
  [`${generate().code} --count 3`, /leave out --count/],
])("print %s is refused", (flags, message) => {
  expect(maze(`print -o book.pdf ${flags}`, { cwd: scratchFolder() })).toMatchObject({
    status: 2,
    err: expect.stringMatching(message),
  });
});

test.each([
  ["--text MIA", "841.89 x 595.276"],
  ["--text MIA --no-landscape", "595.276 x 841.89"],
  ["--text MIA --paper 6x9in", "432 x 648"],
])("print %s has pages of %s points", (flags, size) => {
  const cwd = scratchFolder();
  maze(`print -o book.pdf --count 1 ${flags}`, { cwd });
  expect(infoOf(readFileSync(join(cwd, "book.pdf")))).toContain(size);
});

test("a word is made coarser for a child, and corridors that are still too narrow are reported", () => {
  const { out, err } = maze("print -o book.pdf --count 1 --age 4 --text MIA", { cwd: scratchFolder() });
  expect(out + err).toMatch(/only [7-9] mm wide, and 16 mm suits/);
});
