import fc from "fast-check";
import { MazeError } from "../../src/core/errors";
import { costAt, tileAt } from "../../src/core/grid";
import { goalsOf } from "../../src/core/maze";
import { format } from "../../src/formats/format";
import { formatBytes, rowsOf } from "../../src/formats/writers";
import { parseMask } from "../../src/formats/mask";
import { parse } from "../../src/formats/parse";
import { readCleanText } from "../../src/formats/text/reading/clean-files";
import { readText } from "../../src/formats/text/reading/read-text";
import { generate } from "../../src/generate/generate";
import { solve } from "../../src/solve/solve";
import { wallsOf } from "../support/drawn";
import { anyMazes, cellMazes, essence, withRooms } from "./mazes";
import { FAMILIES } from "./text/families";

const check = (property, numRuns = 200) => fc.assert(property, { seed: 3, numRuns });

const overlays = fc.constantFrom("none", "route", "explored", "colour");

function drawOptions(maze, overlay) {
  if (overlay === "none") return {};
  const { route, explored } = solve(maze, { explored: overlay !== "route", diagonal: overlay === "colour" });
  return { route, explored, colour: overlay === "colour" };
}

function expectReadsBack(maze, name, overlay) {
  const text = format(maze, name, drawOptions(maze, overlay));
  expect({ text, ...essence(parse(text)) }).toEqual({ text, ...essence(maze) });
}

describe("our own output reads back the same", () => {
  test.each(["text", "blocks", "matrix"])("%s holds any tiles", (name) => {
    check(fc.property(anyMazes, overlays, (maze, overlay) => expectReadsBack(maze, name, overlay)));
  });

  test.each(["lines", "box"])("%s holds any cells", (name) => {
    const mazes = fc.oneof(cellMazes, cellMazes.map(withRooms));
    check(fc.property(mazes, overlays, (maze, overlay) => expectReadsBack(maze, name, overlay)));
  });

  test.each(["text", "blocks", "lines", "box", "matrix"])(
    "%s holds costs, for the weighted option",
    (name) => {
      const costsOf = (maze, copy) => {
        const ends = [maze.start, ...goalsOf(maze)].map((end) => tileAt(maze, ...end));
        return Array.from(maze.tiles, (_, tile) => (ends.includes(tile) ? 1 : costAt(copy, tile)));
      };
      check(
        fc.property(generated(2), (plain) => {
          const maze = { ...plain, costs: plain.tiles.map((_, tile) => 1 + ((tile * tile) % 9)) };
          const copy = parse(format(maze, name), { weighted: true });
          expect([essence(copy), costsOf(maze, copy)]).toEqual([essence(maze), costsOf(maze, maze)]);
        }),
        20,
      );
    },
  );

  test("text holds a depth-first search that fills an open field", () => {
    check(
      fc.property(anyMazes, fc.boolean(), (maze, diagonal) => {
        const { route, explored } = solve(maze, { algo: "dfs", explored: true, diagonal });
        const text = format(maze, "text", { route, explored });
        expect({ text, ...essence(parse(text)) }).toEqual({ text, ...essence(maze) });
      }),
      600,
    );
  });

  test("as JSON rows", () => {
    check(
      fc.property(anyMazes, (maze) => {
        const json = JSON.stringify({ start: maze.start, goal: maze.goal, rows: rowsOf(maze) });
        expect(essence(parse(json))).toEqual(essence(maze));
      }),
    );
  });

  test("text is always read as text", () => {
    check(fc.property(anyMazes, (maze) => parse(formatBytes(maze, "text")).readAs === "text, # is wall"));
  });
});

const generated = (least) =>
  fc
    .record({
      width: fc.integer({ min: least, max: 8 }),
      height: fc.integer({ min: least, max: 8 }),
      seed: fc.nat().map(String),
      ends: fc.constantFrom("far", "corners"),
    })
    .map(generate);

test("the matrix of a thin outline, or of a solid block with a few holes, reads back", () => {
  const ell = parseMask(`${"#\n".repeat(19)}${"#".repeat(20)}`);
  const thin = generate({ mask: ell, seed: "1" });
  expect(format(thin, "matrix")).toMatch(/^[01,\n]+$/);
  expectReadsBack(thin, "matrix", "none");
  expectReadsBack(parse("#######\n#######\n##..###\n#######\n#######"), "matrix", "none");
});

test("the matrix of a generated maze needs only 0 and 1", () => {
  check(
    fc.property(generated(1), (maze) => {
      expect(format(maze, "matrix")).toMatch(/^[01,\n]+$/);
      expectReadsBack(maze, "matrix", "none");
    }),
  );
});

const HABITS = {
  indented: (rows) => rows.map((row) => `    ${row}`),
  trimmed: (rows) => rows.map((row) => row.replace(/ +$/, "")),
  padded: (rows) => rows.map((row) => `${row}  `),
  "double-spaced": (rows) => rows.flatMap((row) => [row, ""]),
  sized: (rows, { width, height }) => [`${height} ${width}`, ...rows],
  fenced: (rows) => ["```text", ...rows, "```"],
  titled: (rows) => ["# Maze 1", "", ...rows, "", "Drawn on Tuesday."],
};

const savings = fc.constantFrom(
  (rows) => rows.join("\n"),
  (rows) => Buffer.from(rows.join("\r\n") + "\r\n"),
  (rows) => Buffer.from("\ufeff" + rows.join("\n")),
  (rows) => Buffer.from("\ufeff" + rows.join("\r\n"), "utf16le"),
);

test.each(Object.keys(FAMILIES))("a maze drawn in %s reads the same however it is saved", (family) => {
  check(
    fc.property(generated(4), fc.subarray(Object.keys(HABITS)), savings, (maze, habits, save) => {
      const rows = habits.reduce((lines, habit) => HABITS[habit](lines, maze), FAMILIES[family](maze));
      expect({ rows, ...essence(parse(save(rows))) }).toEqual({ rows, ...essence(maze) });
    }),
    40,
  );
});

const textsOf = (symbols) => fc.string({ unit: fc.constantFrom(...symbols), maxLength: 60, size: "max" });

test("the quick reader agrees with the general one", () => {
  let compared = 0;
  const rows = fc.array(fc.string({ unit: fc.constantFrom(..."####    .SE~"), minLength: 6, maxLength: 6 }));
  check(
    fc.property(rows, fc.constantFrom("\n", "\r\n"), fc.boolean(), (lines, lineBreak, asBytes) => {
      const text = lines.join(lineBreak);
      const quick = readCleanText(asBytes ? Buffer.from(text) : text);
      if (!quick) return;
      compared++;
      expect(quick).toEqual(readText(text, {}));
    }),
    900,
  );
  expect(compared).toBeGreaterThan(50);
});

test("any input gives a maze or a MazeError", () => {
  const alphabets = [
    "#SE. \n",
    "01,; \t\n2",
    "+-| o\nS/",
    "_| ,\n",
    "┌─│┘╴▪░ \nS",
    "█▀▄▘ \nE",
    '[]{}",:01 \n',
    "🧱⬜🟩 \n",
  ];
  const damaged = fc
    .tuple(
      cellMazes,
      fc.constantFrom("text", "blocks", "lines", "box", "matrix"),
      fc.nat(400),
      fc.nat(9),
      fc.string(),
    )
    .map(([maze, name, at, cut, added]) => [...format(maze, name)].toSpliced(at, cut, added).join(""));
  const inputs = fc.oneof(fc.uint8Array(), fc.string({ unit: "binary" }), damaged, ...alphabets.map(textsOf));
  check(
    fc.property(inputs, fc.constantFrom(undefined, undefined, "#", "1", ""), (input, wall) => {
      let maze;
      try {
        maze = parse(input, { wall });
      } catch (error) {
        if (!(error instanceof MazeError)) throw error;
        return expect(error.message).toMatch(/^(?!.*(undefined|NaN))\P{Cc}+(\n\P{Cc}+)?$/su);
      }
      for (const [x, y] of [maze.start, maze.goal]) expect(wallsOf(maze)[y][x]).toBe(" ");
    }),
    2000,
  );
});
