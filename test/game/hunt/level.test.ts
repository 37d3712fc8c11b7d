import { encodeCode } from "../../../src/core/code";
import { tileAt } from "../../../src/core/grid";
import { Hunt } from "../../../src/game/hunt/hunt";
import { createHuntLevel } from "../../../src/game/hunt/level";
import { TileKind } from "../../../src/game/hunt/tile-kinds";
import { distancesFrom } from "../../../src/solve/distances";
import { GRADES } from "../../../src/solve/grade";

test("the default is easy, and easy and medium fit 80x24", () => {
  expect(createHuntLevel().recipe.difficulty).toBe("easy");
  for (const difficulty of ["easy", "medium"]) {
    const { width, height } = createHuntLevel({ difficulty });
    expect(2 * width).toBeLessThanOrEqual(80);
    expect(height).toBeLessThanOrEqual(21);
  }
});

test.each(GRADES)("a seed and a code each rebuild the same %s level", (difficulty) => {
  const options = { width: 11, height: 7, seed: "again", difficulty };
  const level = createHuntLevel(options);
  expect([level.width, level.height]).toEqual([23, 15]);
  expect(level.code).toMatch(/^H1(-\w{4}){3}$/);
  expect(createHuntLevel(options)).toEqual(level);
  expect(createHuntLevel({ code: level.code.toLowerCase(), seed: undefined })).toEqual(level);
});

test("seeds differ in their walls, not only in their traps", () => {
  const walls = Array.from({ length: 12 }, (_, seed) => createHuntLevel({ seed }).tiles.join(""));
  expect(new Set(walls).size).toBe(12);
});

test("the largest level has every kind of thing in it", () => {
  const { contents, code, recipe } = createHuntLevel({ width: 100, height: 100, seed: 1 });
  const kinds = ["Gold", "Chest", "Key", "Sword", "Pickaxe", "Trap", "Exit", "Door", "Enemy", "SmallWall"];
  expect(kinds.filter((kind) => !contents.includes(TileKind[kind]))).toEqual([]);
  expect([code.length, recipe.width]).toEqual([17, 100]);
});

test.each([
  [{ width: 3 }, "A hunt's width in --size must be a whole number from 4 to 100, not 3."],
  [{ height: 101 }, "A hunt's height in --size must be a whole number from 4 to 100, not 101."],
  [{ width: NaN }, "from 4 to 100"],
  [{ difficulty: "brutal" }, 'Unknown difficulty "brutal". Choose from: easy, medium, hard, expert.'],
  [{ code: "H1-0000-0000-0000" }, "mistyped"],
  [{ code: encodeCode("M", [], {}) }, "maze play"],
  [{ code: encodeCode("H", [], {}) }, "newer version"],
  [{ code: createHuntLevel().code, seed: 0 }, "A code already fixes"],
])("refusal %#", (options, message) => {
  expect(() => createHuntLevel(options)).toThrow(message);
});

test.each(GRADES)("%s levels open on some numbers, and a door bars the only way out", (difficulty) => {
  for (let seed = 0; seed < 4; seed++) {
    const level = createHuntLevel({ seed, difficulty });
    const { shown, position } = new Hunt(level).known;
    expect(shown.filter((tileKind) => tileKind >= 1 && tileKind <= 8).length).toBeGreaterThanOrEqual(3);
    const tiles = level.tiles.map((floor, tile) => (level.contents[tile] === TileKind.Door ? 0 : floor));
    expect(distancesFrom({ ...level, tiles }, [position])[tileAt(level, ...level.goal)]).toBe(-1);
  }
});
