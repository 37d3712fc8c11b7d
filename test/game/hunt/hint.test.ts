import { DOWN } from "../../../src/core/directions";
import { buildFloor } from "../../../src/game/hunt/descent/build-floor";
import { pointOf, tileAt } from "../../../src/core/grid";
import { nextHint, warningOf } from "../../../src/game/hunt/hint";
import { Hunt } from "../../../src/game/hunt/hunt";
import { createHuntLevel } from "../../../src/game/hunt/level";
import { planWalk } from "../../../src/game/hunt/plan";
import { isCovered, isUnflaggedCover, TileKind } from "../../../src/game/hunt/tile-kinds";
import { GRADES } from "../../../src/solve/grade";
import { at, autoplay, huntOn, levelOf, walk, withinReach } from "./support";

function told(hunt, { tile, steps }) {
  const place = (one) => pointOf(hunt.level, one).join();
  const lines = steps.map(({ sentence, clues }) =>
    [...clues.map((clue) => place(clue.tile)), sentence].join(" "),
  );
  return [place(tile), ...lines];
}

const hintOf = (hunt) => told(hunt, nextHint(hunt.known));

// prettier-ignore
const CORNERED = [
  "#####",
  "#1S.#",
  "#*1.#",
  "#####",
];

test("one number corners a trap, which fills the next", () => {
  const hunt = huntOn(...CORNERED);
  expect(hintOf(hunt)).toEqual([
    "3,1",
    "1,1 The 1a needs 1 trap and has only 1 tile left, so that is a trap.",
    "2,1 The 1a already has its trap, so its other 2 tiles are safe.",
  ]);
});

test("a sprung trap fills a number", () => {
  const hunt = huntOn("#####", "#*S.#", "#####");
  expect(nextHint(hunt.known)).toBeUndefined();
  walk(hunt, "w");
  expect(hintOf(hunt)).toEqual(["3,1", "2,1 The 1a already has its trap, so its last tile is safe."]);
});

test("two numbers together prove what neither does alone", () => {
  expect(hintOf(huntOn("#####", "#.*.#", "#S11#", "#####"))).toEqual([
    "1,1",
    "3,2 2,2 The 1a needs 1 trap from tiles that it shares with the 1b. That fills the 1b, so its last tile is safe.",
  ]);
});

test("a rune proves what the numbers cannot", () => {
  const level = levelOf("#####", "#*S.#", "#####");
  const [tile, ...area] = [0, 1].map((y) => tileAt(level, 3, y));
  const hunt = new Hunt({ ...level, runes: [{ tile, area, count: 0, direction: DOWN }] });
  expect(hintOf(hunt)).toEqual(["3,1", "3,0 The rune 0a counts no traps, so its whole line is safe."]);
});

test("a sprung trap shows the numbers that warned of it", () => {
  const hunt = huntOn("#####", "#*.*#", "#S21#", "#####");
  walk(hunt, "n");
  expect(told(hunt, warningOf(hunt.known, at(hunt, 1, 1)))).toEqual([
    "1,1",
    "2,2 3,2 The 2a needs 2 traps, but the tiles that it shares with the 1b hold at most 1, so its other tile is a trap.",
  ]);
});

test("a trap that nothing pinned down is not blamed on the player's reasoning", () => {
  const hunt = huntOn("#####", "#*S.#", "#####");
  walk(hunt, "w");
  expect(told(hunt, warningOf(hunt.known, at(hunt, 1, 1)))).toEqual([
    "1,1",
    expect.stringContaining("guess"),
  ]);
});

test("a safe tile that cannot be walked to is no hint", () => {
  expect(nextHint(huntOn("#####", "#*..#", "#S1##", "#####").known)).toBeUndefined();
});

test("wrong flags only add the advice to lift one, and the computer lifts them", () => {
  const hunt = huntOn("#####", "#1S.E", "#*1.#", "#####");
  const before = hintOf(hunt);
  hunt.toggleFlag(at(hunt, 3, 1));
  hunt.toggleFlag(at(hunt, 3, 2));
  expect(hintOf(hunt)).toEqual([...before, "Your flag on it is wrong, so lift it with f."]);
  expect(autoplay(hunt).outcome).toBe("won");
});

test("leads to the key, the door, the gold and only then the exit", () => {
  const hunt = huntOn("#######", "ES.kD$#", "#######");
  const reasons = [];
  for (let hint; (hint = nextHint(hunt.known));) {
    reasons.push(hint.steps[0].sentence);
    planWalk(hunt.known, hint.tile).forEach((direction) => hunt.step(direction));
  }
  expect(reasons).toEqual([
    "No trap lies under a key, and the way to it is clear.",
    "Your key gets you past this door: walk into it.",
    "No trap lies under gold, and the way to it is clear.",
    "There is no more gold that you can fetch, and the way to the exit is clear.",
  ]);
});

/** Checks each step by trying every way to fill its clues' tiles, given only the board and the steps before it. */
function faultsIn({ tile, steps }, shown, isTrap) {
  const settled = new Map();
  const faults = [];
  for (const { sentence, clues, safe, traps } of steps) {
    const open = [...new Set(clues.flatMap(({ area }) => area))].filter(
      (one) => isCovered(shown[one]) && !settled.has(one),
    );
    let fillings = 0;
    for (let filling = 0; filling < 2 ** open.length; filling++) {
      const holdsTrap = (one) =>
        open.includes(one)
          ? (filling >> open.indexOf(one)) & 1
          : (settled.get(one) ?? shown[one] === TileKind.Trap);
      if (!clues.every(({ area, count }) => area.filter(holdsTrap).length === count)) continue;
      fillings++;
      if (safe.some(holdsTrap) || !traps.every(holdsTrap)) faults.push(sentence);
    }
    const isOnShow = (clue) => shown[clue.tile] === clue.count || shown[clue.tile] === TileKind.BigWall;
    if (fillings === 0 || !clues.every(isOnShow)) faults.push(sentence);
    for (const one of [...safe, ...traps]) settled.set(one, traps.includes(one));
  }
  return settled.get(tile) === isTrap ? faults : [...faults, "The tile is not settled."];
}

test.each([
  ...GRADES.map((difficulty) => [
    difficulty,
    (seed) => createHuntLevel({ width: 10, height: 6, seed, difficulty }),
  ]),
  ["runes and moss", (seed) => buildFloor(seed, 8, "safe")],
])("%s: every step of every hint and warning follows from the clues that it names", (_, build) => {
  let longest = 0;
  let warningsChecked = 0;
  for (let seed = 0; seed < 2; seed++) {
    const hunt = new Hunt(build(seed));
    for (let hint; (hint = nextHint(hunt.known));) {
      const { known } = hunt;
      if (isCovered(known.shown[hint.tile])) expect(faultsIn(hint, known.shown, false)).toEqual([]);
      const trap = withinReach(
        hunt,
        (tileKind, tile) => isUnflaggedCover(tileKind) && hunt.level.contents[tile] === TileKind.Trap,
      ).at(-1);
      const warning = trap && warningOf({ ...known, shown: known.shown.with(trap, TileKind.Trap) }, trap);
      if (warning?.steps[0].clues.length > 0) {
        expect(faultsIn(warning, known.shown, true)).toEqual([]);
        warningsChecked++;
      }
      longest = Math.max(longest, hint.steps.length);
      planWalk(known, hint.tile).forEach((direction) => hunt.step(direction));
    }
    expect([hunt.outcome, hunt.lives]).toEqual(["won", 3]);
  }
  expect(longest).toBeGreaterThanOrEqual(2);
  expect(warningsChecked).toBeGreaterThan(0);
});
