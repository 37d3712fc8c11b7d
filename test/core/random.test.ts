import { Random, SEED_RANGE, seedOf } from "../../src/core/random";

test.each([3, 65_535, 65_536, 50_000_000])("below(%d) fills its range evenly", (bound) => {
  const random = new Random(1);
  const thirds = [0, 0, 0];
  for (let draw = 0; draw < 30_000; draw++) thirds[Math.floor((3 * random.below(bound)) / bound)]++;
  expect(thirds.map((count) => Math.round(count / 1000))).toEqual([10, 10, 10]);
});

test("nearby seeds start differently", () => {
  const firsts = Array.from({ length: 1000 }, (_, seed) => new Random(seed).bit());
  expect(firsts.filter(Boolean).length / 1000).toBeCloseTo(0.5, 1);
});

test("toss gives each place, and no other, an even chance", () => {
  const random = new Random(1);
  const heads = new Array(65).fill(0);
  for (let round = 0; round < 2000; round++)
    random.toss(new Int32Array(65)).forEach((place) => heads[place]++);
  expect(heads).toHaveLength(65);
  for (const count of heads) expect(count / 2000).toBeCloseTo(0.5, 1);
});

test("shuffle reaches every order", () => {
  const random = new Random(1);
  expect(new Set(Array.from({ length: 500 }, () => random.shuffle([1, 2, 3, 4]).join())).size).toBe(24);
});

test("a seed stands for itself, and any other text for a seed", () => {
  expect([seedOf(7), seedOf("7"), seedOf(SEED_RANGE - 1)]).toEqual([7, 7, SEED_RANGE - 1]);
  const seeds = ["07", "-7", "7.5", "", " ", "seven", SEED_RANGE].map((text) => seedOf(text));
  expect(new Set([7, ...seeds]).size).toBe(8);
  expect(seeds.every((seed) => seed >= 0 && seed < SEED_RANGE)).toBe(true);
});

test("an accent seeds alike however it is encoded", () => {
  expect(seedOf("caf\u00e9")).toBe(seedOf("cafe\u0301"));
});
