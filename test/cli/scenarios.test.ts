import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { maze } from "../support/cli";
import { scratchFolder } from "../support/scratch";

const MAP = "type octile\nheight 3\nwidth 6\nmap\n.S.WWT\n...WW@\n@@@@@.\n";

function check(queries, flags = "--json") {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "m.map"), MAP);
  writeFileSync(join(cwd, "m.scen"), ["version 1", ...queries.map((query) => `0 ${query}`)].join("\n"));
  return { ...maze(`solve m.map --scen m.scen ${flags}`, { cwd }), cwd };
}

test("swamp is land, water is crossed only from water, and a cost of 0 means no route", () => {
  const queries = ["0 0 2 0 2", "3 0 4 1 1.41", "0 0 3 0 0", "3 0 2 0 0", "0 0 5 2 0", "1 1 1 1 0"];
  const { status, out } = check(queries.map((query) => `maps/m.map 6 3 ${query}`));
  expect([status, JSON.parse(out)]).toMatchObject([0, { scenarios: 6, matched: 6, noRoute: 3 }]);
});

test("each bad query is counted, and the run goes on", () => {
  const queries = [
    "m.map 6 3 5 0 0 0 3",
    "m.map 6 3 0 0 9 9 3",
    "n.map 6 3 0 0 1 0 1",
    "m.map 6 3 0 0 1 0 0",
    "m.map 6 3 0 0 1 0 1",
  ];
  const { status, cwd } = check(queries, "-o report.json");
  const { matched, mismatches, invalid } = JSON.parse(readFileSync(join(cwd, "report.json"), "utf8"));
  expect([status, matched, mismatches]).toEqual([
    1,
    1,
    [{ line: 5, from: [0, 0], to: [1, 0], published: 0, cost: 1 }],
  ]);
  expect(invalid.map(({ reason }) => reason)).toEqual([
    "the start is in a wall",
    "the goal is off the map",
    "it is for another map",
  ]);
});

test("a map is scaled to the size of scenarios that name it, and refused for those that do not", () => {
  expect(check(["m.map 12 6 0 0 5 0 5"]).status).toBe(0);
  expect(check(["n.map 12 6 0 0 5 0 5"])).toMatchObject({
    status: 2,
    err: expect.stringContaining('"n.map", a 12x6 map'),
  });
});

test("the report does not go in a file named as a picture", () => {
  expect(check(["m.map 6 3 0 0 1 0 1"], "-o report.png")).toMatchObject({
    status: 2,
    err: expect.stringContaining("Use .txt or .json"),
  });
});
