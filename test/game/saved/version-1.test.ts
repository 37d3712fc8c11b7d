import { createHash } from "node:crypto";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pointOf } from "../../../src/core/grid";
import { TileKind } from "../../../src/game/hunt/tile-kinds";
import { createHuntLevel } from "../../../src/game/hunt/level";
import { dailyChallenge } from "../../../src/game/play/daily";
import { MazeGame } from "../../../src/game/play/maze-game";
import { SavedData } from "../../../src/game/saved/saved-data";
import { generate } from "../../../src/generate/generate";
import { scratchFolder } from "../../support/scratch";
import { wallsOf } from "../../support/drawn";

// People keep these files and codes. If a test here fails, mend the product: never change what it reads.

describe("data saved in format version 1", () => {
  const folder = scratchFolder();
  cpSync(join(__dirname, "version-1"), folder, { recursive: true });
  const saved = new SavedData(folder);
  /** Opening moves a save to the present format, so the second opening shows that nothing was lost in that. */
  const openedTwice = (kind) => {
    const open = () => saved.games.resume(saved.games.list().find((save) => save.game === kind)).game;
    open();
    expect(
      saved.games
        .list()
        .map((save) => save.steps)
        .sort(),
    ).toEqual([17, 2]);
    return open();
  };
  afterEach(() => expect(saved.problems).toEqual([]));

  test("settings", () => expect(saved.theme).toBe("paper"));

  test("a maze under way", () => {
    const { challenge, walk, clock, hints, guidedSteps } = openedTwice("maze");
    expect(wallsOf(challenge.maze)).toEqual(["# #####", "#     #", "##### #", "#      ", "#######"]);
    expect(challenge).toMatchObject({ name: "maze.txt", fog: true, maze: { start: [1, 0], goal: [6, 3] } });
    expect([pointOf(challenge.maze, walk.position), walk.steps, walk.undoneSteps]).toEqual([[2, 1], 2, 2]);
    expect([clock.milliseconds, hints, guidedSteps]).toEqual([2500, 1, 1]);
  });

  test("a hunt under way", () => {
    const { hunt, clock } = openedTwice("hunt");
    expect([pointOf(hunt.level, hunt.position), hunt.steps, hunt.gold, hunt.lives]).toEqual([
      [8, 13],
      17,
      20,
      3,
    ]);
    expect(clock.milliseconds).toBe(9000);
  });

  test("wins, with a run that still leads to the exit", () => {
    const [maze, hunt] = saved.wins;
    expect([maze.level, maze.seconds, hunt.gold]).toEqual([1, 1.4, 180]);
    const game = new MazeGame({ maze: generate({ code: maze.code }), fog: false });
    maze.run.moves.forEach((move) => game.move(move));
    expect(game.isOver).toBe(true);
  });
});

test.each([
  ["H1-MAFQ-KRW1-80WC", "52989dfe274d", "easy"],
  ["H1-MAFQ-KRD2-A0XF", "8e8d4eb24dcd", "medium"],
  ["H1-MAFQ-KRT2-B056", "e4c8cc5cbcef", "hard"],
  ["H1-MAFQ-KRB3-D069", "b4bc4c260f9d", "expert"],
])("%s still means the same hunt", (code, digest, difficulty) => {
  expect(createHuntLevel({ difficulty, seed: "pinned" }).code).toBe(code);
  const { tiles, contents, shown, start, goal } = createHuntLevel({ code });
  // The digests were taken before these two kinds of tile had places in the numbering.
  const asReleased = (kind) =>
    kind - [TileKind.Moss, TileKind.SuspectChest].filter((added) => added < kind).length;
  const level = JSON.stringify([
    [...tiles],
    [...contents].map(asReleased),
    [...shown].map(asReleased),
    start,
    goal,
  ]);
  expect(createHash("sha256").update(level).digest("hex").slice(0, 12)).toBe(digest);
});

test.each([
  ["2027-01-03", "M1-EG4T-JT0Q-R393"],
  ["2030-06-15", "M1-5SR5-QE9Q-R342"],
])("the daily maze of %s is %s in every release", (date, code) => {
  expect(dailyChallenge(date).maze.code).toBe(code);
});
