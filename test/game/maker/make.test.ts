import { fingerprint } from "../../../src/core/random";
import { rowsOfLevel, rulesOf } from "../../../src/game/level/build";
import { RULE_NAMES } from "../../../src/game/level/mechanics";
import { LevelSolver } from "../../../src/game/level/solver";
import { lettersOf } from "../../../src/game/level/step";
import { levelText, readLevel } from "../../../src/game/level/text";
import { greedyMoveCount } from "../../../src/game/maker/greedy";
import { makeLevel } from "../../../src/game/maker/make";
import { levelCodeOf, levelRecipeOf, recipeOfLevelCode } from "../../../src/game/maker/recipe";
import { naiveMove, naiveStart } from "../level/naive";

const SYMBOLS = {
  gems: /\*/g,
  keys: /[a-cA-C]/g,
  ice: /_/g,
  "one-way": /[\^>v<]/g,
  portals: /\d/g,
  floors: /[-+o]/g,
  minotaur: /M/g,
  bridges: /=/g,
};

/** A code must give the same level in every release, so each level's fingerprint is pinned. */
test.each([
  ["minotaur", 479648059],
  ["keys,ice", 835200021],
  ["one-way,portals", 97024252],
  ["floors,dark", 530067271],
  ["bridges", 903999901],
  ["gems,keys,ice,one-way,portals,floors,minotaur,bridges", 170569262],
])("a level with %s can be won, needs each rule, defeats greed, and is pinned", (names, print) => {
  const recipe = levelRecipeOf({ rules: names.split(","), seed: "test" });
  const level = readLevel(levelText(makeLevel(recipe)));
  const moves = new LevelSolver(level).solve();
  const rows = rowsOfLevel(level);
  expect([...lettersOf(moves)].reduce(naiveMove, naiveStart(rows)).outcome).toBe("won");
  expect(rulesOf(level)).toEqual(recipe.rules);
  for (const rule of recipe.rules.filter((rule) => rule !== "dark")) {
    const without = readLevel(`maze level\nlantern: 1\n${rows.join("\n").replace(SYMBOLS[rule], ".")}`);
    expect(new LevelSolver(without).solve()?.length).not.toBe(moves.length);
  }
  expect(greedyMoveCount(level, moves.length)).toBe(Infinity);
  expect([2 * level.width <= 80, level.height <= 21]).toEqual([true, true]);
  expect(fingerprint(Buffer.from(levelText(level)))).toBe(print);
});

test("a code holds the whole recipe", () => {
  const recipe = levelRecipeOf({ rules: RULE_NAMES, seed: 2 ** 30 - 1, width: 25, height: 4 });
  expect(recipeOfLevelCode(levelCodeOf(recipe))).toEqual(recipe);
  expect(levelCodeOf(levelRecipeOf({ rules: ["ice", "keys", "ice"], seed: 1 }))).toBe("P1-1000-0075-60DN");
});

test.each([
  [{ rules: [] }, "at least one rule"],
  [{ rules: ["lava"] }, 'Unknown rule "lava"'],
  [{ rules: ["ice"], width: 3 }, "from 4 to 25"],
  [{ rules: ["ice"], height: 26 }, "from 4 to 25"],
])("%j is refused", (order, message) => expect(() => levelRecipeOf(order)).toThrow(message));
