import { generate } from "../../src/generate/generate";
import { GRADES } from "../../src/solve/grade";
import { stats } from "../../src/solve/stats";
import { floorAround } from "../support/cells";

describe.each(GRADES)("%s", (difficulty) => {
  test.each([
    [8, 5],
    [25, 25],
    [60, 9],
    [150, 80],
  ])("is met at %dx%d, with and without loops", (width, height) => {
    for (const braid of [0, 0.1, 0.5]) {
      const maze = generate({ difficulty, width, height, braid, seed: "met" });
      expect(maze.recipe).toMatchObject({ width, height, braid });
      expect(stats(maze).grade).toBe(difficulty);
    }
  });

  test.each([
    { algo: "backtracker" },
    { algo: "eller" },
    { algo: "branching" },
    { ends: "far" },
    { ends: "corners" },
  ])("keeps to %j", (options) => {
    const maze = generate({ difficulty, width: 15, height: 12, seed: 1, ...options });
    expect(maze.recipe).toMatchObject(options);
    expect(stats(maze).grade).toBe(difficulty);
  });

  test("comes again from its seed and from its code", () => {
    const maze = generate({ difficulty, seed: "again" });
    expect(generate({ difficulty, seed: "again" })).toEqual(maze);
    expect(generate({ code: maze.code })).toEqual(maze);
  });
});

test("with no size, each level is larger", () => {
  const widths = GRADES.map((difficulty) => generate({ difficulty, seed: 1 }).recipe.width);
  expect(widths).toEqual([10, 19, 28, 39]);
});

test("a watcher sees only the chosen maze", () => {
  const watch = (options) => {
    const calls = [];
    return { ...generate({ ...options, observer: (...call) => calls.push(call) }), calls };
  };
  const chosen = watch({ difficulty: "easy", seed: 1 });
  expect(chosen).toEqual(watch({ code: chosen.code }));
});

test("a grade that cannot be met is refused, with the way out", () => {
  expect(() => generate({ difficulty: "expert", width: 2, height: 2 })).toThrow(
    "Found no expert maze of 2x2 cells, only easy.\nAsk for another `difficulty`, or give a larger, squarer size.",
  );
  expect(() =>
    generate({ difficulty: "hard", algo: "binary-tree", ends: "corners", width: 6, height: 6 }),
  ).toThrow(/leave out `algo` or `ends`/);
});

/** Unlike the grader's walker, this one ranks every way by a distance, and breaks ties in a fixed order. */
function walk(maze, distance) {
  const away = ([x, y]) => distance(Math.abs(x - maze.goal[0]), Math.abs(y - maze.goal[1]));
  const seen = new Set([`${maze.start}`]);
  const trail = [maze.start];
  let steps = 0;
  for (; away(trail.at(-1)) > 0; steps++) {
    const untried = floorAround(maze, trail.at(-1)).filter((way) => !seen.has(`${way}`));
    const [best] = untried.sort((one, other) => away(one) - away(other));
    if (best) seen.add(`${best}`);
    if (best) trail.push(best);
    else trail.pop();
  }
  return { steps, tiles: seen.size };
}

test.each([
  ["Manhattan", (across, down) => across + down],
  ["straight-line", Math.hypot],
])("at 25x25 a walker led by %s distance needs more at each level, and 4x on expert", (_, distance) => {
  const walks = GRADES.map((difficulty) =>
    Array.from({ length: 20 }, (_, seed) =>
      walk(generate({ difficulty, width: 25, height: 25, seed }), distance),
    ),
  );
  for (const measure of ["steps", "tiles"]) {
    const totals = walks.map((level) => level.reduce((sum, one) => sum + one[measure], 0));
    totals.slice(1).forEach((total, below) => expect(total).toBeGreaterThan(1.25 * totals[below]));
    expect(totals[3]).toBeGreaterThan(4 * totals[0]);
  }
});
