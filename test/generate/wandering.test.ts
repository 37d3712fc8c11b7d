import { generate } from "../../src/generate/generate";
import { maskOf } from "../support/cells";

/** One corridor that winds from side to side down a square. */
function snake(side) {
  const joint = (y) => (y % 4 === 1 ? "x".padStart(side, ".") : "x".padEnd(side, "."));
  const rows = Array.from({ length: side }, (_, y) => (y % 2 === 0 ? "x".repeat(side) : joint(y)));
  return { mask: maskOf(...rows), width: side, height: side };
}

test.each([
  ["a long rectangle with a difficulty", { width: 10_000, height: 2, difficulty: "expert" }],
  ["a long mask", snake(201)],
  ["a shorter mask with a difficulty", { ...snake(101), difficulty: "hard" }],
  ["a long maze of triangles", { shape: "triangle", width: 2, height: 2001 }],
])("a random walk in %s is refused before any carving", (_, options) => {
  const shares = [];
  for (const algo of ["wilson", "aldous-broder"]) {
    const onProgress = (done) => shares.push(done);
    expect(() => generate({ ...options, algo, onProgress })).toThrow(/too slow.*kruskal/);
  }
  expect(shares.filter((done) => done > 0)).toEqual([]);
});

test("a thin maze gets only as many tries at a difficulty as it can afford", () => {
  const onProgress = (_, tries) => {
    if (tries > 1) throw new Error(`The search plans ${tries} tries.`);
  };
  const options = { algo: "wilson", width: 3000, height: 1, difficulty: "expert", onProgress };
  expect(() => generate(options)).toThrow("plans 5 tries");
});

test.each([
  {},
  { algo: "prim" },
  { algo: "kruskal" },
  { algo: "division" },
  { algo: "eller" },
  { shape: "weave" },
])("carving %j reports its progress from within", (options) => {
  const shares = [];
  generate({
    ...options,
    width: 100,
    height: 100,
    seed: 1,
    onProgress: (done, total) => shares.push(done / total),
  });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.filter((share) => share > 0.05 && share < 0.65).length).toBeGreaterThan(1);
});

test.each([{}, { shape: "weave" }])(
  "adding loops and finding ends report their progress too, with %j",
  (options) => {
    const shares = [];
    const onProgress = (done, total) => shares.push(done / total);
    generate({ ...options, width: 100, height: 100, braid: 1, seed: 1, onProgress });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    for (const from of [0, 0.25, 0.5]) {
      expect(shares.filter((share) => share > from && share < from + 0.25).length).toBeGreaterThan(1);
    }
  },
);
