import fc from "fast-check";
import { Random } from "../../../src/core/random";
import { nextMoves } from "../../../src/game/hunt/autoplay";
import { Hunt } from "../../../src/game/hunt/hunt";
import { createHuntLevel } from "../../../src/game/hunt/level";
import { isBarrier, TileKind } from "../../../src/game/hunt/tile-kinds";
import { distancesFrom } from "../../../src/solve/distances";
import { GRADES } from "../../../src/solve/grade";
import { around, autoplay, blunder, roundsToExit } from "./support";

describe.each(GRADES)("%s", (difficulty) => {
  const levels = (width, height) =>
    fc.record({
      width: fc.integer({ min: 4, max: width }),
      height: fc.integer({ min: 4, max: height }),
      seed: fc.nat(),
      difficulty: fc.constant(difficulty),
    });

  test("after any blunders, the computer wins with all the gold and loses no life", () => {
    const property = fc.property(levels(12, 7), (options) => {
      const hunt = new Hunt(createHuntLevel(options));
      blunder(hunt, new Random(options.seed));
      const { lives } = hunt;
      expect(autoplay(hunt)).toMatchObject({ outcome: "won", lives, gold: hunt.totalGold });
    });
    fc.assert(property, { seed: 7, numRuns: 8 });
  });

  test("the computer wins at the default size", () => {
    const hunt = autoplay(new Hunt(createHuntLevel({ seed: 0, difficulty })));
    expect(hunt).toMatchObject({ outcome: "won", lives: 3, gold: hunt.totalGold });
    expect(nextMoves(hunt.known)).toEqual([]);
  });

  test("the computer takes at most 300 steps at 10x6", () => {
    for (let seed = 0; seed < 2; seed++) {
      const { steps } = autoplay(new Hunt(createHuntLevel({ width: 10, height: 6, seed, difficulty })));
      expect(steps).toBeLessThanOrEqual(300);
    }
  });

  const needsPairs = difficulty === "hard" || difficulty === "expert";
  test(`the way out takes deductions, and ${needsPairs ? "some" : "none"} need two numbers`, () => {
    for (let seed = 0; seed < 2; seed++) {
      const level = createHuntLevel({ width: 12, height: 7, seed, difficulty });
      expect(roundsToExit(level, true)).toBeGreaterThanOrEqual(3);
      expect(roundsToExit(level, false) === Infinity).toBe(needsPairs);
    }
  });
});

test("no order of using tools leaves a barrier shut", () => {
  const ITEM_FOR = {
    [TileKind.Door]: TileKind.Key,
    [TileKind.Enemy]: TileKind.Sword,
    [TileKind.SmallWall]: TileKind.Pickaxe,
  };
  const property = fc.property(fc.nat(), fc.integer({ min: 10, max: 26 }), (seed, width) => {
    const level = createHuntLevel({ seed, width, height: 12 });
    const { contents } = level;
    const start = new Hunt(level).position;
    const barriers = [...contents.keys()].filter((tile) => isBarrier(contents[tile]));
    expect(barriers).not.toEqual([]);
    const random = new Random(seed);
    const tiles = level.tiles.map((floor, tile) => (isBarrier(contents[tile]) ? 0 : floor));
    for (let shut = barriers; shut.length > 0; shut = shut.filter((tile) => !tiles[tile])) {
      const distances = distancesFrom({ ...level, tiles }, [start]);
      const found = (tileKind) =>
        contents.filter((one, tile) => one === tileKind && distances[tile] >= 0).length;
      const choices = shut.filter(
        (tile) =>
          around(level, tile).some((side, way) => way < 4 && distances[side] >= 0) &&
          found(ITEM_FOR[contents[tile]]) > found(contents[tile]),
      );
      expect(choices).not.toEqual([]);
      tiles[random.pick(choices)] = 1;
    }
  });
  fc.assert(property, { seed: 7, numRuns: 15 });
});
