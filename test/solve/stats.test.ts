import { ratingOf } from "../../src/solve/grade";
import { stats } from "../../src/solve/stats";
import { Walker } from "../../src/solve/walker";
import { drawn } from "../support/drawn";

test("measures a maze with a loop, wrong turns and a sealed room", () => {
  const maze = drawn(
    "#S#########", //
    "#        E#",
    "### ### ###",
    "#   #   # #",
    "##### # # #",
    "#####   ###",
    "###########",
  );
  expect(stats(maze)).toEqual({
    width: 11,
    height: 7,
    start: [1, 0],
    goal: [9, 1],
    floorTiles: 25,
    deadEnds: 3,
    loops: 1,
    unreachableAreas: 1,
    unreachableTiles: 2,
    routeSteps: 9,
    routeJunctions: 2,
    deepestWrongTurn: 6,
    walkerSteps: 9,
    score: 0,
    grade: "easy",
  });
});

test("an open room is no loop, and a pillar in it is one", () => {
  expect(stats(drawn("S   ", "    ", "   E")).loops).toBe(0);
  expect(stats(drawn("S    ", " # # ", "    E")).loops).toBe(2);
});

test("with no route, the rest is still measured", () => {
  const maze = drawn("S # #E");
  expect(stats(maze)).toMatchObject({ routeSteps: null, grade: null, unreachableAreas: 2, deadEnds: 1 });
  expect(ratingOf(maze)).toBeUndefined();
});

test("a start that is the goal takes no steps", () => {
  expect(stats({ ...drawn("S E"), goal: [0, 0] })).toMatchObject({ routeSteps: 0, walkerSteps: 0, score: 0 });
});

test("the maze is left as it was", () => {
  const maze = drawn("S  ", "# E");
  stats(maze);
  expect(maze).toEqual(drawn("S  ", "# E"));
});

test("the walker falls for a dead end that heads towards the exit, and walks back", () => {
  const maze = drawn(
    " S   #E", //
    " ##### ",
    "       ",
  );
  expect(new Walker(maze).walk()).toBe(11 + 2 * 3);
});

test("the walker stops at any exit, also when the nearest is sealed off", () => {
  expect(new Walker(drawn("E#S    E")).walk()).toBe(5);
});

test("a long corridor with no choice is easy", () => {
  const bends = Array.from({ length: 10 }, () => [
    " ".repeat(40),
    " ".padStart(40, "#"),
    " ".repeat(40),
    " ".padEnd(40, "#"),
  ]);
  const maze = drawn("S".padEnd(40, "#"), ...bends.flat(), "E".padEnd(40, "#"));
  expect(ratingOf(maze)).toEqual({ walkerSteps: 821, score: 0, grade: "easy" });
});

test("of several exits, it names the one that its route leads to", () => {
  expect(stats(drawn("#########", "#E    SE#", "#########"))).toMatchObject({ goal: [7, 1], routeSteps: 1 });
});
