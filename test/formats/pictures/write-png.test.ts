import fc from "fast-check";
import { createGrid } from "../../../src/core/grid";
import { readPng } from "../../../src/formats/pictures/read-png";
import { writePng } from "../../../src/formats/pictures/write-png";
import { generate } from "../../../src/generate/generate";
import { solve } from "../../../src/solve/solve";
import { drawn, wallsOf } from "../../support/drawn";
import { CAVE, FIELD, MAZE, SHAPED } from "./mazes";
import { opened, WHITE } from "./paintings";

const ROOM = drawn("#######", "#S    #", "#     #", "#   #E#", "#######");
const SMALLEST = generate({ width: 1, height: 1, seed: 1 });

function expectReadsBack(maze, options, diagonal = false) {
  const { route } = solve(maze, { diagonal });
  const { grid, starts, goals } = readPng(writePng(maze, { ...options, route, explored: maze.tiles }));
  expect(wallsOf(grid)).toEqual(wallsOf(maze));
  expect([starts, goals]).toEqual([[maze.start], [maze.goal, ...(maze.otherGoals ?? [])]]);
}

test.each(Object.entries({ MAZE, CAVE, FIELD, SHAPED, ROOM, SMALLEST }))(
  "%s reads back at every small scale and wall width",
  (_, maze) => {
    for (let scale = 2; scale <= 9; scale++) {
      for (let wallWidth = 1; wallWidth < scale; wallWidth++)
        expectReadsBack(maze, { scale, wallWidth }, true);
    }
    expectReadsBack(maze, {});
  },
);

test("any grid reads back, with its ends anywhere", () => {
  const rows = fc.integer({ min: 2, max: 7 }).chain((width) => {
    const row = fc.string({ unit: fc.constantFrom(" ", " ", "#"), minLength: width, maxLength: width });
    return fc.array(row, { minLength: 1, maxLength: 7 });
  });
  fc.assert(
    fc.property(rows, fc.nat(), fc.nat(), fc.integer({ min: 2, max: 30 }), (lines, one, other, scale) => {
      const tiles = [...lines.join("")];
      fc.pre(one % tiles.length !== other % tiles.length);
      tiles[one % tiles.length] = "S";
      tiles[other % tiles.length] = "E";
      const maze = drawn(...tiles.join("").match(new RegExp(`.{${lines[0].length}}`, "g")));
      expectReadsBack(maze, { scale, wallWidth: 1 + (one % (scale - 1)) }, true);
    }),
    { seed: 7, numRuns: 200 },
  );
});

test("several exits, and a start on the goal, read back", () => {
  expectReadsBack(drawn("#####", "#S E#", "# ###", "#  E#", "#####"), {});
  expectReadsBack({ ...MAZE, goal: MAZE.start }, {});
});

test("scale is from wall to wall, and the route lies between", () => {
  const maze = drawn("#####", "S   E", "#####");
  const { width, height, at } = opened(writePng(maze, { scale: 20, wallWidth: 4, route: solve(maze).route }));
  expect([width, height]).toEqual([10 + 44 + 10, 10 + 24 + 10]);
  const names = { 255: " ", 31: "#", 59: "." };
  const column = Array.from({ length: height }, (_, y) => names[at(32, y)[0]]).join("");
  expect(column.trim()).toMatch(/^#{4} {5,6}\.{5} {5,6}#{4}$/);
});

test("the outside of a shape is blank paper", () => {
  const { at } = opened(writePng(SHAPED));
  for (let pixel = 0; pixel < 60; pixel++) expect(at(pixel, pixel)).toEqual(WHITE);
});

test("the default scale shrinks for a large maze", () => {
  const bytes = Buffer.from(writePng(generate({ width: 400, height: 400, seed: 1, ends: "corners" })));
  expect(bytes.readUInt32BE(16)).toBe(400 * 11 + 2 + 10);
});

test.each([
  [MAZE, { scale: 1 }, /`scale` must be a whole number from 2 to 1000/],
  [MAZE, { scale: 8.5 }, /`scale`/],
  [MAZE, { wallWidth: 0 }, /`wallWidth`/],
  [MAZE, { scale: 8, wallWidth: 8 }, /`wallWidth` must be a whole number from 1 to 7/],
  [MAZE, { scale: 1000 }, /too large.*smaller `scale`/],
  [{ ...MAZE, ...createGrid(8000, 7000) }, {}, /too large.*smaller maze/],
])("bad sizes are refused (%#)", (maze, options, message) => {
  expect(() => writePng(maze, options)).toThrow(message);
});
