import { pointOf } from "../../src/core/grid";
import { calendarDate } from "../../src/game/calendar";
import { HuntGame } from "../../src/game/hunt/hunt-game";
import { nextMoves } from "../../src/game/hunt/autoplay";
import { createHuntLevel } from "../../src/game/hunt/level";
import { planWalk } from "../../src/game/hunt/plan";
import { TileKind } from "../../src/game/hunt/tile-kinds";
import { dailyChallenge } from "../../src/game/play/daily";
import { MazeGame } from "../../src/game/play/maze-game";
import { parseMask } from "../../src/formats/mask";
import { generate } from "../../src/generate/generate";
import { drawn } from "../support/drawn";
import { scratchFolder } from "../support/scratch";
import { ARROWS, KEY, PAD, Screen } from "../support/screen";

let folder;
beforeEach(() => (folder = scratchFolder()));

/** A new terminal on the same saved data. */
async function terminal(open) {
  const screen = new Screen({ folder });
  open(screen.arcade);
  await screen.settle();
  return screen;
}

const corridor = (arcade) => arcade.play(new MazeGame({ maze: drawn("S        E"), fog: false }));
const stepsSaved = (screen) => screen.saved.games.list().map((save) => save.steps);
const mazeOn = (screen) => screen.text.match(/M1-\S+/)[0];

test("u takes back a restart", async () => {
  const screen = await terminal(corridor);
  await screen.press("d", "d", "d", "r");
  expect(screen.text).toMatch(/Steps 0[^]*u undoes this/);
  await screen.press("u");
  expect(screen.text).toContain("Steps 3");
});

test("the computer's finish leaves the player's own game saved", async () => {
  const screen = await terminal(corridor);
  await screen.press("d", "d", "g");
  await screen.shows("Solved");
  expect(stepsSaved(screen)).toEqual([2]);
});

test("the menu lists the saved games, and discards one only after asking", async () => {
  await (await terminal(corridor)).press("d", "d", "q");
  const screen = await terminal(corridor);
  await screen.press("d", KEY.escape);
  await screen.click(...screen.find("Saved games"));
  expect(screen.text).toMatch(/1\. Maze +1 step,[^]*2\. Maze +2 steps,/);
  await screen.press(KEY.up, KEY.enter, KEY.down, KEY.enter, KEY.enter);
  expect(stepsSaved(screen)).toEqual([1, 2]);
  await screen.press(KEY.enter, "y");
  expect(stepsSaved(screen)).toEqual([1]);
  await screen.press(KEY.up, KEY.enter, KEY.enter, "y", "q");
  expect(stepsSaved(screen)).toEqual([]);
});

test("a game that was opened again is the newest, even with no move made", async () => {
  await (await terminal(corridor)).press("d", "q");
  await (await terminal(corridor)).press("d", "d", "q");
  const screen = await terminal((arcade) => arcade.resume(["maze"], 2));
  await screen.press("q");
  expect(stepsSaved(screen)).toEqual([1, 2]);
});

test("going on with the game in hand makes no second copy of it", async () => {
  const screen = await terminal(corridor);
  await screen.press("d");
  screen.arcade.resume(["maze"]);
  await screen.press("d", "q");
  expect(stepsSaved(screen)).toEqual([2]);
});

test.each([
  ["ordered", (arcade, options) => arcade.playMaze(options)],
  ["given whole", (arcade, options) => arcade.play(new MazeGame({ maze: generate(options), fog: false }))],
])("after a saved maze that was %s, n makes one of the same kind", async (_, open) => {
  const mask = parseMask("#### \n#####\n ####\n");
  const options = { algo: "prim", width: 10, height: 6, braid: 0.5, mask };
  await (await terminal((arcade) => open(arcade, options))).press(...ARROWS, "q");
  const screen = await terminal((arcade) => arcade.resume(["maze"]));
  const first = generate({ code: mazeOn(screen), mask }).recipe;
  await screen.press("n");
  const second = generate({ code: mazeOn(screen), mask }).recipe;
  expect(second).toEqual({ ...first, seed: second.seed });
  expect(second.seed).not.toBe(first.seed);
});

describe("a daily maze remembers its hints", () => {
  const daily = (arcade) => arcade.playDailyMaze();
  const byCode = (arcade) =>
    arcade.play(new MazeGame({ maze: dailyChallenge(calendarDate()).maze, fog: false }));

  test.each([
    ["chosen again", daily, daily],
    ["opened by its code", daily, byCode],
    ["first opened by its code", byCode, daily],
  ])("when it is %s", async (_, first, second) => {
    await (await terminal(first)).press(" ");
    expect((await terminal(second)).text).toMatch(/Hints 1[^]*counts as 1 hint/);
  });

  test.each([
    [0, 0],
    [1, 1],
  ])("after a win with %i detours, the route in the debrief costs %i hints", async (detours, hints) => {
    const challenge = { maze: drawn(" S  E"), fog: false, daily: calendarDate() };
    const open = (arcade) => arcade.play(new MazeGame(challenge));
    await (await terminal(open)).press(..."ad".repeat(detours), "d", "d", "d");
    expect((await terminal(open)).text).toContain(`Hints ${hints}`);
  });

  test("and goes on where it was left", async () => {
    await (await terminal(daily)).press(...ARROWS, " ", "q");
    expect((await terminal(daily)).text).toMatch(/Steps [1-4] +Hints 1/);
  });
});

describe("a hunt remembers what it has shown", () => {
  const level = createHuntLevel({ width: 10, height: 6, seed: 1, difficulty: "hard" });

  async function hunting() {
    const game = new HuntGame(level);
    return { screen: await terminal((arcade) => arcade.play(game)), hunt: game.hunt };
  }

  async function playUntil({ screen, hunt }, isDone, seeksTraps = true) {
    while (!isDone()) {
      const { known } = hunt;
      const isTrap = (tile) =>
        known.shown[tile] === TileKind.Covered && level.contents[tile] === TileKind.Trap;
      const trap =
        seeksTraps && [...level.contents.keys()].find((tile) => isTrap(tile) && planWalk(known, tile));
      const moves = trap ? planWalk(known, trap) : nextMoves(known);
      await screen.press(moves.map((move) => PAD[move] ?? "").join(""));
    }
  }

  test("r asks first, and says what another try costs", async () => {
    const first = await hunting();
    const { screen, hunt } = first;
    await playUntil(first, () => hunt.lives === 2);
    await screen.press("r");
    expect(screen.text).toMatch(/Start again\?[^]*costs 1 hint/);
    await screen.press("r");
    expect(screen.text).toMatch(/Lives \+\+[^+]/);
    await screen.press("r", "y");
    expect(screen.text).toMatch(/Lives \+\+\+.*Hints 1/);
    expect(stepsSaved(screen)).toEqual([]);
  });

  test("coming back goes on with the lives that were left, at no cost", async () => {
    const first = await hunting();
    await playUntil(first, () => first.hunt.lives === 2);
    await first.screen.press("q");
    for (let visit = 0; visit < 2; visit++) {
      const { screen } = await hunting();
      expect(screen.text).toMatch(/Lives \+\+[^+].*Hints 0/);
      await screen.press("q");
    }
  });

  test("each loss costs the next try another hint", async () => {
    for (const hints of [0, 1, 2]) {
      const next = await hunting();
      expect(next.screen.text).toContain(`Hints ${hints}`);
      await playUntil(next, () => next.hunt.lives === 0);
      await next.screen.press(KEY.enter);
      expect(next.screen.text).toContain(`Another try costs ${hints + 1} hint`);
      await next.screen.press("q");
    }
  });

  test("traps found in another terminal count against a win in this one", async () => {
    const [honest, scout] = [await hunting(), await hunting()];
    await playUntil(scout, () => scout.hunt.lives === 2);
    await playUntil(honest, () => honest.hunt.outcome === "won", false);
    expect(pointOf(level, honest.hunt.position)).toEqual(level.goal);
    expect(honest.screen.saved.wins).toMatchObject([{ hints: 1, stars: 2 }]);
  });
});
