import fc from "fast-check";
import { DOWN, LEFT, RIGHT, UP } from "../../../src/core/directions";
import { isFloor, pointOf, tileAt } from "../../../src/core/grid";
import { asLevel } from "../../../src/game/level/level";
import { asOneAction, UNDO, Walk } from "../../../src/game/play/walk";
import { generate } from "../../../src/generate/generate";
import { drawn } from "../../support/drawn";

const ring = drawn("#####", "#S  #", "# # #", "#  E#", "#####");

function after(maze, moves) {
  const walk = new Walk(asLevel(maze));
  moves.forEach((move) => walk.apply(move));
  return walk;
}

function picture(maze, { trail: { marks } }) {
  return [1, 2, 3].map((y) =>
    [1, 2, 3].map((x) => (isFloor(maze, x, y) ? " o."[marks[tileAt(maze, x, y)]] : "#")).join(""),
  );
}

test("a wall stops the walker, and the bump is no step", () => {
  const walk = after(ring, [UP, LEFT, UNDO]);
  expect([pointOf(ring, walk.position), walk.steps, walk.moves]).toEqual([[1, 1], 0, []]);
});

test("a branch that was backed out of stays, abandoned", () => {
  expect(picture(ring, after(ring, [RIGHT, RIGHT, LEFT, LEFT, DOWN]))).toEqual(["o..", "o# ", "   "]);
});

test("closing a loop abandons the whole of it", () => {
  const walk = after(ring, [RIGHT, RIGHT, DOWN, DOWN, LEFT, LEFT, UP, UP]);
  expect(picture(ring, walk)).toEqual(["o..", ".#.", "..."]);
});

test("one undo takes back a whole run", () => {
  const walk = after(ring, [RIGHT, ...asOneAction([RIGHT, DOWN, DOWN]), UNDO]);
  expect([pointOf(ring, walk.position), walk.steps, walk.undoneSteps]).toEqual([[2, 1], 1, 3]);
});

test("undo restores exactly what was there before", () => {
  const maze = generate({ width: 3, height: 3, braid: 1, seed: 1 });
  const directions = fc.array(fc.nat(3), { maxLength: 80, size: "max" });
  fc.assert(
    fc.property(directions, directions, (first, then) => {
      const before = after(maze, first);
      const walk = after(maze, [...first, ...then]);
      while (walk.steps > before.steps) walk.apply(UNDO);
      expect(walk.trail).toEqual(before.trail);
    }),
    { seed: 1 },
  );
});
