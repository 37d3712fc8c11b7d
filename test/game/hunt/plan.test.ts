import { planWalk } from "../../../src/game/hunt/plan";
import { at, compass, huntOn, walk } from "./support";

const plan = (hunt, x, y) => compass(planWalk(hunt.known, at(hunt, x, y)));

test("takes diagonals, but cuts no corner", () => {
  // prettier-ignore
  const hunt = huntOn(
    "######",
    "#S..##",
    "#...##",
    "#....#",
    "####.#",
    "######",
  );
  expect(plan(hunt, 4, 4)).toBe("se se e s");
  expect(plan(hunt, 1, 1)).toBe("");
});

test("crosses gold and tools, and enters cover only as the last step", () => {
  const hunt = huntOn("########", "#*S$k..#", "########");
  expect(plan(hunt, 5, 1)).toBe("e e e");
  expect(plan(hunt, 6, 1)).toBeUndefined();
  expect(plan(hunt, 1, 1)).toBe("w");
});

test("goes the long way round cover, a flag and a sprung trap alike", () => {
  const hunt = huntOn("#####", "#S*1#", "#111#", "#####");
  expect(plan(hunt, 3, 1)).toBe("s e e n");
  hunt.toggleFlag(at(hunt, 2, 1));
  expect([plan(hunt, 3, 1), plan(hunt, 2, 1)]).toEqual(["s e e n", undefined]);
  hunt.toggleFlag(at(hunt, 2, 1));
  walk(hunt, "e");
  expect([plan(hunt, 3, 1), plan(hunt, 2, 1)]).toEqual(["s e e n", undefined]);
});

test.each(["kD", "wM", "p%"])(
  "with %s, the barrier is a last step once the tool is held",
  ([tool, barrier]) => {
    const hunt = huntOn("#######", `#S${tool}${barrier}$.#`, "#######");
    expect(plan(hunt, 3, 1)).toBeUndefined();
    walk(hunt, "e");
    expect([plan(hunt, 3, 1), plan(hunt, 4, 1)]).toEqual(["e", undefined]);
  },
);

test("ends at the exit, but never passes through it", () => {
  const hunt = huntOn("######", "#S.E$#", "######");
  expect([plan(hunt, 3, 1), plan(hunt, 4, 1)]).toEqual(["e e", undefined]);
});

test("has no way to a wall or off the map", () => {
  const hunt = huntOn("####", "#S.E", "####");
  for (const tile of [at(hunt, 0, 0), 0, -1, 1e6, NaN]) expect(planWalk(hunt.known, tile)).toBeUndefined();
});
