import { pointOf } from "../../../src/core/grid";
import { nextHint } from "../../../src/game/hunt/hint";
import { Hunt } from "../../../src/game/hunt/hunt";
import { createLevel } from "../../../src/game/hunt/level";
import { planWalk } from "../../../src/game/hunt/plan";
import { isCovered, isNumber, Sight } from "../../../src/game/hunt/sights";
import { GRADES } from "../../../src/solve/grade";
import { around, at, autoplay, huntOn, walk } from "./support";

function hintOf(hunt) {
  const { tile, reason, clues, traps } = nextHint(hunt.known);
  const place = (one) => pointOf(hunt.level, one).join();
  return { tile: place(tile), reason, clues: clues.map(place), traps: traps.map(place) };
}

// prettier-ignore
const CORNERED = [
  "#####",
  "#1S.#",
  "#*1.#",
  "#####",
];

test("one number corners a trap, which fills the next", () => {
  const hunt = huntOn(...CORNERED);
  expect(hintOf(hunt)).toEqual({
    tile: "3,1",
    reason: "A 1 has only one place for its trap. That fills the next 1, so this is safe.",
    clues: ["2,1", "1,1"],
    traps: ["1,2"],
  });
});

test("a sprung trap fills a number", () => {
  const hunt = huntOn("#####", "#*S.#", "#####");
  expect(nextHint(hunt.known)).toBeUndefined();
  walk(hunt, "w");
  expect(hintOf(hunt)).toMatchObject({
    tile: "3,1",
    reason: "The 1 already touches 1 sprung trap, so this is safe.",
  });
});

test("two numbers together prove what neither does alone", () => {
  expect(hintOf(huntOn("#####", "#.*.#", "#S11#", "#####"))).toEqual({
    tile: "1,1",
    reason: "The 1 must get its trap from tiles shared with another 1, so this is safe.",
    clues: ["2,2", "3,2"],
    traps: [],
  });
});

test("a safe tile that cannot be walked to is no hint", () => {
  expect(nextHint(huntOn("#####", "#*..#", "#S1##", "#####").known)).toBeUndefined();
});

test("wrong flags change nothing but the advice to lift one, and the computer lifts it", () => {
  const hunt = huntOn("#####", "#1S.E", "#*1.#", "#####");
  const before = hintOf(hunt);
  hunt.toggleFlag(at(hunt, 3, 1));
  hunt.toggleFlag(at(hunt, 3, 2));
  expect(hintOf(hunt)).toEqual({ ...before, reason: before.reason.replace("this is safe", "unflag this") });
  expect(autoplay(hunt).outcome).toBe("won");
});

test("leads to the key, the door, the gold and only then the exit", () => {
  const hunt = huntOn("#######", "ES.kD$#", "#######");
  const reasons = [];
  for (let hint; (hint = nextHint(hunt.known));) {
    reasons.push(hint.reason);
    planWalk(hunt.known, hint.tile).forEach((direction) => hunt.step(direction));
  }
  expect(reasons).toEqual([
    "No trap lies under a key, and the way to it is clear.",
    "Your key gets you past this door: walk into it.",
    "No trap lies under gold, and the way to it is clear.",
    "There is no more gold to fetch, and the way to the exit is clear.",
  ]);
});

/** Whether traps can be placed to satisfy `clues` with `tile` as given: by trying every way. */
function isPossible({ grid, sights }, clues, tile, trapped) {
  const tiles = [...new Set(clues.flatMap((clue) => around(grid, clue)))].filter((one) =>
    isCovered(sights[one]),
  );
  const guess = new Map([[tile, trapped]]);
  const fits = (clue) => {
    const covered = around(grid, clue).filter((one) => isCovered(sights[one]));
    const count = (value) => covered.filter((one) => guess.get(one) === value).length;
    return count(true) <= sights[clue] && count(true) + count(undefined) >= sights[clue];
  };
  const search = ([next, ...rest]) =>
    clues.every(fits) &&
    (next === undefined ||
      [false, true].some((value) => (guess.set(next, value) && search(rest)) || !guess.delete(next)));
  return search(tiles.filter((one) => one !== tile));
}

test.each(GRADES)("on %s levels, the numbers of each hint prove it by themselves", (difficulty) => {
  for (let seed = 0; seed < 5; seed++) {
    const hunt = new Hunt(createLevel({ width: 10, height: 6, seed, difficulty }));
    for (let hint; (hint = nextHint(hunt.known));) {
      const { known } = hunt;
      const { tile, reason, clues, traps } = hint;
      expect(reason).toMatch(/^[ -~]{20,76}$/);
      expect(clues.every((clue) => isNumber(known.sights[clue]))).toBe(true);
      if (known.sights[tile] === Sight.Covered) {
        expect([true, false].map((trapped) => isPossible(known, clues, tile, trapped))).toEqual([
          false,
          true,
        ]);
      }
      expect(traps.filter((trap) => isPossible(known, clues, trap, false))).toEqual([]);
      planWalk(known, tile).forEach((direction) => hunt.step(direction));
    }
    expect([hunt.outcome, hunt.lives, hunt.gold]).toEqual(["won", 3, hunt.totalGold]);
  }
});
