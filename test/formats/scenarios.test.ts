import fc from "fast-check";
import { parseScenarios } from "../../src/formats/scenarios";

const fileOf = (costs) =>
  ["version 1", ...costs.map((cost) => `0\ta.map\t9\t8\t1\t2\t3\t4\t${cost}`)].join("\n");

test.each([
  ["tabs", "version 1\n\n0\ta.map\t9\t8\t1\t2\t3\t4\t2.83\n"],
  ["spaces, also in the name", "version 1.0\r\n\r\n0 my map 2.map 9 8 1 2 3 4 2.83\r\n"],
  ["commas", "A title\nversion 1\n0,a.map,9,8,1,2,3,4,2.83\n,,,\n"],
  ["decimal commas", Buffer.from('\ufeffversion 1\n# note\n0;"a.map";9;8;1;2;3;4;2,83', "utf16le")],
])("reads fields separated by %s", (_, input) => {
  const tolerance = expect.closeTo(0.005, 6);
  expect(parseScenarios(input)).toEqual([
    {
      line: 3,
      map: expect.stringMatching(/^(a|my map 2).map$/),
      width: 9,
      height: 8,
      from: [1, 2],
      to: [3, 4],
      cost: 2.83,
      tolerance,
    },
  ]);
});

test.each([
  ["2 decimals", (cost) => cost.toFixed(2), Math.SQRT2],
  ["6 significant digits", (cost) => String(Number(cost.toPrecision(6))), Math.fround(Math.SQRT2)],
  ["8 decimals", (cost) => cost.toFixed(8), 1.414213562],
])("costs printed to %s match the exact route, and no near one", (_, print, root) => {
  const routes = fc.array(fc.tuple(fc.nat(2000), fc.nat(1000)), { minLength: 1 });
  fc.assert(
    fc.property(routes, (moves) => {
      const scenarios = parseScenarios(
        fileOf(moves.map(([straight, diagonal]) => print(straight + diagonal * root))),
      );
      scenarios.forEach(({ cost, tolerance }, at) => {
        const exact = moves[at][0] + moves[at][1] * Math.SQRT2;
        expect(Math.abs(cost - exact)).toBeLessThanOrEqual(tolerance);
        // 17 straight moves in place of 12 diagonal ones.
        expect(Math.abs(cost - (exact + 17 - 12 * Math.SQRT2))).toBeGreaterThan(tolerance);
      });
    }),
    { seed: 5, numRuns: 200 },
  );
});

test("a whole cost is as precise as the others in its file", () => {
  const [whole, long] = parseScenarios(fileOf(["7", "125.971", "6.24264"]));
  expect(whole.tolerance).toBeCloseTo(5e-6, 6);
  expect(long.tolerance).toBeCloseTo(5e-4, 5);
});

test.each([
  ["version 1\n", /no scenarios/],
  [fileOf(["2.5", "NaN"]), /^Line 3 is not a scenario/],
  [fileOf(["2.5"]) + "\n0 a.map 9 8 1 2 3 4", /^Line 3 is not a scenario/],
])("refuses %j", (input, message) => {
  expect(() => parseScenarios(input)).toThrow(message);
});
