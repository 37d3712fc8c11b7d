import fc from "fast-check";
import { FLOOR, isFloor } from "../../src/core/grid";
import { CarveState } from "../../src/generate/carving/carving";
import { DESCRIPTIONS } from "../../src/generate/descriptions";
import { generate } from "../../src/generate/generate";
import { GENERATOR_NAMES, GENERATORS } from "../../src/generate/registry";
import { cellsOf, floorAround, floorOf, maskOf, stepsFrom } from "../support/cells";
import { wallsOf } from "../support/drawn";

const side = fc.integer({ min: 1, max: 14 });
const anyOptions = fc.record({
  width: side,
  height: side,
  seed: fc.string(),
  ends: fc.constantFrom("far", "corners"),
});
const anyBraid = fc.constantFrom(0, 0.3, 1);
const RUNS = { seed: 1, numRuns: 40 };

/** Its arms lead up, left and right from the first cell, and it has a hole. */
const SPIRAL = ["......xxxxx", "xxxxx.....x", "x...x.xxx.x", "x.xxx.x.x.x", "x.....xxxxx", "xxxxxxxx..."];

function expectPerfect(maze, cellCount) {
  const floor = floorOf(maze);
  expect(maze.tiles.every((tile) => tile <= FLOOR)).toBe(true);
  expect(maze.tiles.reduce((sum, tile) => sum + tile)).toBe(floor.length);
  expect(cellsOf(maze)).toHaveLength(cellCount);
  // The cells, one passage fewer, and two gaps: if they are all joined, they are a tree.
  expect(floor).toHaveLength(2 * cellCount + 1);
  expect(stepsFrom(maze, maze.start).size).toBe(floor.length);
  expect(floor.filter(([x, y]) => x % 2 === 0 && y % 2 === 0)).toEqual([]);
  expect([maze.start, maze.goal].map((end) => floorAround(maze, end).length)).toEqual([1, 1]);
}

function expectReplays(options) {
  const unwatched = generate(options);
  const shown = new Uint8Array(unwatched.tiles.length);
  const watched = generate({ ...options, observer: (tile, state) => (shown[tile] = state) });
  expect(watched).toEqual(unwatched);
  expect(shown).toEqual(unwatched.tiles);
}

describe.each(GENERATOR_NAMES)("%s", (algo) => {
  const { needsRows } = GENERATORS[algo];
  const { summary, active, frontier } = DESCRIPTIONS[algo];

  test("makes a perfect maze of every small size", () => {
    for (let width = 1; width <= 4; width++) {
      for (let height = 1; height <= 4; height++) {
        expectPerfect(generate({ algo, width, height, seed: 1 }), width * height);
      }
    }
  });

  test("makes a perfect maze with two gaps in its outer wall, the start first", () => {
    const check = (options) => {
      const maze = generate({ algo, ...options });
      expect([maze.width, maze.height]).toEqual([2 * options.width + 1, 2 * options.height + 1]);
      expectPerfect(maze, options.width * options.height);
      const gaps = floorOf(maze).filter(
        ([x, y]) => x % (maze.width - 1) === 0 || y % (maze.height - 1) === 0,
      );
      expect(gaps).toEqual([maze.start, maze.goal]);
    };
    fc.assert(fc.property(anyOptions, check), { ...RUNS, examples: [[{ width: 70, height: 33, seed: "" }]] });
  });

  test("gives one maze for one seed, and another for another", () => {
    const made = (seed) => wallsOf(generate({ algo, seed }));
    expect(made("a")).toEqual(made("a"));
    expect(made("a")).not.toEqual(made("b"));
  });

  test("is rebuilt by its code and by its recipe", () => {
    const check = (options, braid) => {
      const maze = generate({ algo, braid, ...options });
      expect(generate({ code: maze.code })).toEqual(maze);
      expect(generate(maze.recipe)).toEqual(maze);
    };
    fc.assert(fc.property(anyOptions, anyBraid, check), { ...RUNS, numRuns: 15 });
  });

  test("shows a watcher the very maze that it makes unwatched", () => {
    const check = (options, braid) => expectReplays({ algo, braid, ...options });
    fc.assert(fc.property(anyOptions, anyBraid, check), RUNS);
  });

  test("has a legend for just the states that it shows", () => {
    const states = new Set();
    generate({ algo, seed: 1, width: 20, height: 20, observer: (_, state) => states.add(state) });
    expect(states.has(CarveState.ACTIVE)).toBe(active !== undefined);
    expect(states.has(CarveState.FRONTIER)).toBe(frontier !== undefined);
    expect(summary.length).toBeLessThanOrEqual(76);
  });

  if (!needsRows) {
    test("fills a mask's shape and nothing else", () => {
      const mask = maskOf(...SPIRAL);
      for (let seed = 0; seed < 10; seed++) {
        const maze = generate({ algo, mask, seed });
        expectPerfect(maze, floorOf(mask).length);
        expect(cellsOf(maze).every(([x, y]) => isFloor(mask, x >> 1, y >> 1))).toBe(true);
        expectReplays({ algo, mask, seed, braid: 0.5 });
      }
      expectPerfect(generate({ algo, mask: maskOf("...", ".x.", "...") }), 1);
    });
  } else {
    test("says that it cannot follow a mask", () => {
      expect(() => generate({ algo, mask: maskOf(...SPIRAL) })).toThrow(
        /cannot follow a mask.\nThese can: back/,
      );
    });
  }
});
