import { fingerprint } from "../../../src/core/random";
import {
  levelAt,
  parseStage,
  stageAfter,
  stageChallenge,
  STAGES,
  WORLDS,
} from "../../../src/game/campaign/campaign";
import { dailyPuzzle } from "../../../src/game/campaign/endless";
import { LevelAhead } from "../../../src/game/campaign/level-ahead";
import { rowsOfLevel, rulesOf } from "../../../src/game/level/build";
import { lettersOf } from "../../../src/game/level/step";
import { LevelDraft } from "../../../src/game/maker/draft";
import { greedyMoveCount } from "../../../src/game/maker/greedy";
import { Judge } from "../../../src/game/maker/judge";
import { starsOf } from "../../../src/game/play/debrief";
import { MazeGame } from "../../../src/game/play/maze-game";
import { asOneAction } from "../../../src/game/play/walk";
import { naiveMove, naiveStart } from "../level/naive";
import { explore } from "./explorer";

const printOf = (level) => fingerprint(Buffer.from(`${level.lantern} ${rowsOfLevel(level)}`));

describe.each(STAGES)("level %s", (stage) => {
  const game = new MazeGame(stageChallenge(stage));
  const { level, guide } = game;

  test("is won at par for three stars, by the game's rules and by the naive ones", () => {
    const moves = guide.hintFrom(game.walk.state).moves();
    expect(asOneAction(moves).every((move) => game.move(move))).toBe(true);
    expect([game.isOver, game.steps, starsOf(game)]).toEqual([true, guide.par, 3]);
    expect([...lettersOf(moves)].reduce(naiveMove, naiveStart(rowsOfLevel(level))).outcome).toBe("won");
  });

  test("fits 80x24 with its tip, and each of its rules matters", () => {
    expect([2 * level.width <= 80, level.height <= 21, level.tip.length <= 80]).toEqual([true, true, true]);
    const candidate = { draft: new LevelDraft(rowsOfLevel(level).map((row) => [...row])), par: guide.par };
    expect(rulesOf(level).filter((rule) => !new Judge().matters(rule, candidate))).toEqual([]);
  });
});

test("past the first level of a world, the greedy player misses three stars wherever all can be seen", () => {
  const isTooEasy = (stage) => {
    const { level, guide } = new MazeGame(stageChallenge(stage));
    return !level.lantern && greedyMoveCount(level, 1.2 * guide.par) < Infinity;
  };
  expect(STAGES.filter((stage) => parseStage(stage).number > 1).filter(isTooEasy)).toEqual([]);
});

test.each(STAGES.filter((stage) => levelAt(stage).lantern))(
  "in the dark of %s, a player who sees only the screen can earn three stars",
  (stage) => {
    const game = new MazeGame(stageChallenge(stage));
    explore(game);
    expect([game.isOver, starsOf(game)]).toEqual([true, 3]);
  },
);

test("the first level is a plain maze, and every world has six levels or more", () => {
  expect(rulesOf(levelAt("1-1"))).toEqual([]);
  expect(Math.min(...WORLDS.map(({ levels }) => levels.length))).toBe(6);
  expect(new Set(STAGES.map((stage) => levelAt(stage).name)).size).toBe(STAGES.length);
});

test("one stage leads to the next, and the last world to levels without end", () => {
  expect(["1-1", "1-7", STAGES.at(-1), "9-41"].map(stageAfter)).toEqual(["1-2", "2-1", "9-1", "9-42"]);
  for (const name of ["0-1", "1-0", "2-7", "10-1", "9-1000000", "2", "two"])
    expect(() => parseStage(name)).toThrow("no level");
});

test("an endless level is the same whether it was made ahead in full, in part, or for another stage", () => {
  jest.useFakeTimers({ doNotFake: ["performance"] });
  const ahead = new LevelAhead();
  const prints = [jest.runAllTimers, jest.runOnlyPendingTimers, () => ahead.prepare("9-2")].map((wait) => {
    ahead.prepare("9-1");
    wait();
    return printOf(ahead.take("9-1"));
  });
  ahead.stop();
  jest.useRealTimers();
  expect(prints).toEqual(Array(3).fill(printOf(levelAt("9-1"))));
});

// Scores, ghosts and shared results are kept under these names.
test("the campaign, the endless levels and the daily puzzle are pinned", () => {
  const parOf = (stage) => new MazeGame(stageChallenge(stage)).guide.par;
  const worlds = WORLDS.map((_, world) => STAGES.filter((stage) => parseStage(stage).world === world + 1));
  expect(worlds.map((stages) => stages.map(parOf).join(" "))).toMatchInlineSnapshot(`
   [
     "64 38 32 69 62 94 90",
     "28 34 42 60 72 43",
     "9 9 16 22 20 26 44",
     "24 36 26 44 66 22 84",
     "32 56 51 62 46 54",
     "12 18 24 30 32 30 23",
     "37 79 84 69 17 92",
     "23 35 23 48 46 18 41",
   ]
  `);
  const levels = [...STAGES, "9-1", "9-3"].map(levelAt).concat(dailyPuzzle("2027-01-04").maze);
  expect(fingerprint(Buffer.from(String(levels.map(printOf))))).toMatchInlineSnapshot(`264938191`);
});
