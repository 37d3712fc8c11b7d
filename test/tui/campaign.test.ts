import { levelAt } from "../../src/game/campaign/campaign";
import { LevelSolver } from "../../src/game/level/solver";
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
  expect(screen.text).toMatch(/2-6 Crown Jewels\. Par 89\. Your best: 89 steps/);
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
