import { calendarDate } from "../../src/game/calendar";
import { levelAt } from "../../src/game/campaign/campaign";
import { dailyPuzzle } from "../../src/game/campaign/endless";
import { LevelSolver } from "../../src/game/level/solver";
import { readLevel } from "../../src/game/level/text";
import { MazeGame } from "../../src/game/play/maze-game";
import { ARROWS, KEY, Screen } from "../support/screen";

const keysToWin = (stage) => new LevelSolver(levelAt(stage)).solve().map((move) => ARROWS[move] ?? ".");

async function playing(stage, options = undefined) {
  const screen = new Screen(options);
  screen.arcade.playStage(stage);
  await screen.settle();
  return screen;
}

test("a level's rule stays on the screen, and a burst of keys with slides wins it", async () => {
  const screen = await playing("3-1");
  const [first, ...rest] = keysToWin("3-1");
  await screen.press(first);
  expect(screen.text).toMatch(/3-1 First Frost.*Steps 1 +Par 9[^]*On ice you slide/);
  await screen.press(rest.join(""));
  expect(screen.text).toMatch(/Solved +\* \* \*[^]*Par! /);
});

test("a capture offers undo, and a wait is a step", async () => {
  const screen = await playing("6-1");
  await screen.press(KEY.up, KEY.left, KEY.left);
  expect(screen.text).toContain("The Minotaur has caught you. Press u to undo");
  await screen.press("uuu.");
  expect(screen.text).toMatch(/Steps 1 /);
  expect(screen.text).not.toContain("caught");
});

test("where the level is lost, the screen says so, and neither a hint nor g costs anything", async () => {
  const screen = await playing("8-3");
  await screen.press(KEY.right.repeat(3), KEY.down, KEY.down, KEY.up, " ", "g");
  expect(screen.text).toMatch(/Hints 0[^]*can no longer be won. Press u/);
});

test("the last level of a world leads to the map, which shows the stars and opens any level", async () => {
  const screen = await playing("2-6");
  await screen.press(keysToWin("2-6").join(""), KEY.enter);
  expect(screen.text).toMatch(/Stars 3\/\d+ +Next 3-1[^]*The Castle[^]*\*\*\*[^]*3-1 First Frost\. Par 9\./);
  await screen.press(KEY.up, KEY.right.repeat(9));
  expect(screen.text).toMatch(/2-6 Crown Jewels\. Par 43\. Your best: 43 steps/);
  await screen.press(KEY.enter);
  expect(screen.text).toContain("The ghost runs your best time");
});

test("n skips a level, which goes on where it was left", async () => {
  const screen = await playing("1-3");
  await screen.press(KEY.down, "n");
  expect(screen.text).toContain("1-4 Ring Roads");
  screen.arcade.playStage("1-3");
  await screen.settle();
  expect(screen.text).toMatch(/1-3 .*Steps 1 /);
});

test("the map scrolls in the smallest window", async () => {
  const screen = new Screen({ columns: 30, rows: 10 });
  screen.arcade.openCampaign();
  await screen.press(KEY.down.repeat(9));
  expect(screen.text).toMatch(/9 The Beyond[^]*9-1 The Beyond/);
});

test("a skip is remembered in the next sitting, until another level is won", async () => {
  const first = await playing("1-2");
  await first.press("n", "n");
  first.close();
  const second = new Screen({ folder: first.folder });
  expect(second.saved.progress.next).toBe("1-4");
  second.arcade.playStage("3-1");
  await second.press(keysToWin("3-1").join(""), "r", "n");
  expect(second.saved.progress.next).toBe("3-2");
});

test.each([
  ["*SE", "The exit is shut until you have every gem."],
  ["bSBE", "This door needs key b."],
  ["ES<.", "An arrow lets you through in its own direction only."],
])("a refused step in %s is explained", async (row, words) => {
  const screen = new Screen();
  screen.arcade.play(new MazeGame({ maze: readLevel(`maze level\ntip: Go.\n${row}`), fog: false }));
  await screen.press(KEY.right);
  expect(screen.text).toContain(words);
});

test("a level with too many gems for a par has a target, and claims no shortest way", async () => {
  const screen = new Screen();
  screen.arcade.play(new MazeGame({ maze: readLevel(`maze level\nS${"*".repeat(70)}E`), fog: false }));
  await screen.settle();
  expect(screen.text).toMatch(/Target 71 +Gems 0\/70[^]*Too many gems to work out par/);
  await screen.press(KEY.right.repeat(71));
  expect(screen.text).toMatch(/Solved +\* \* \*[^]*Par is not known/);
  expect(`${screen.text} ${screen.arcade.currentGame.partingLines}`).not.toMatch(/shortest|shorter/);
});

test("the daily puzzle remembers a hint after a win, in another sitting", async () => {
  const first = new Screen();
  first.arcade.playDailyPuzzle();
  const moves = new LevelSolver(dailyPuzzle(calendarDate()).maze).solve();
  await first.press(" ", moves.map((move) => ARROWS[move] ?? ".").join(""));
  expect(first.text).toContain("Solved");
  first.close();
  const second = new Screen({ folder: first.folder });
  second.arcade.playDailyPuzzle();
  await second.settle();
  expect(second.text).toContain("What you were shown before counts as 1 hint.");
});

test("in a narrow window, a caption of several rows covers none of the map", async () => {
  const screen = new Screen({ columns: 40, rows: 19 });
  screen.arcade.openCampaign();
  await screen.settle();
  const lastName = screen.lines.findLastIndex((line) => /^ +\d The /.test(line));
  expect(screen.lines[lastName + 1]).toMatch(/ 1 - 2 - 3/);
});
