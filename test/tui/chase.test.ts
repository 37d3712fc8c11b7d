import { HeldKey } from "../../src/tui/chase/held-key";
import { FixedTimestep } from "../../src/tui/chase/fixed-timestep";
import { scoreTable } from "../../src/game/saved/score-table";
import { COLOURS_256, KEY, Screen } from "../support/screen";

let now;
beforeEach(() => {
  now = 0;
  jest.spyOn(performance, "now").mockImplementation(() => now);
});
afterEach(() => jest.restoreAllMocks());

async function chaseScreen(options) {
  const screen = new Screen(options);
  const play = jest.spyOn(screen.arcade, "play");
  screen.arcade.playChase("3");
  await screen.settle();
  return { screen, chase: play.mock.calls[0][0].chase };
}

/** Lets time pass, with a frame every 150 ms. */
async function wait(screen, milliseconds) {
  for (const end = now + milliseconds; now < end;) {
    now = Math.min(end, now + 150);
    screen.arcade.app.frame();
  }
  await screen.settle();
}

async function loseEveryLife(screen, firstKey) {
  while (!screen.text.includes("Game over")) {
    await screen.press(firstKey);
    await wait(screen, 3000);
  }
}

test("the first round explains A*, and waits for an arrow", async () => {
  const { screen } = await chaseScreen();
  expect(screen.text).toContain("A* takes the shortest way to you");
  const [x, y] = screen.find("@@", 2);
  await wait(screen, 1000);
  expect(screen.find("@@", 2)).toEqual([x, y]);
  await screen.press(KEY.left);
  await wait(screen, 550);
  expect(screen.find("@@", 2)).toEqual([x - 6, y]);
});

test("p shows and hides the plans", async () => {
  const { screen } = await chaseScreen();
  await screen.press(KEY.left);
  const hidden = screen.text;
  await screen.press("p");
  expect(screen.text).not.toBe(hidden);
  await screen.press("p");
  expect(screen.text).toBe(hidden);
});

test.each([
  ["the menu", (screen) => screen.press(KEY.escape), (screen) => screen.press(KEY.escape)],
  ["a small window", (screen) => screen.resize(20, 5), (screen) => screen.resize(80, 24)],
  ["Ctrl-Z", (screen) => screen.arcade.app.halt(), (screen) => screen.arcade.app.refresh()],
])("%s stops the world until the next arrow", async (_, leave, comeBack) => {
  const { screen, chase } = await chaseScreen();
  await screen.press(KEY.left);
  await wait(screen, 300);
  await leave(screen);
  const { ticks } = chase;
  now += 5000;
  await comeBack(screen);
  await wait(screen, 1000);
  expect([chase.ticks, screen.text]).toEqual([ticks, expect.stringContaining("Press an arrow to go on")]);
  await screen.press(KEY.left);
  await wait(screen, 150);
  expect(chase.ticks).toBe(ticks + 5);
});

test("a chase that is left goes on where it stood", async () => {
  const { screen } = await chaseScreen();
  await screen.press(KEY.left);
  await wait(screen, 2000);
  await screen.press(KEY.escape, KEY.escape);
  await wait(screen, 1000);
  const { text, folder } = screen;
  screen.close();
  const later = new Screen({ folder });
  later.arcade.resume(["chase"]);
  await wait(later, 2000);
  expect(later.text).toBe(text);
});

test("game over shows the score against the best, and files it", async () => {
  const { screen, chase } = await chaseScreen();
  await loseEveryLife(screen, KEY.left);
  const { points } = chase.score;
  expect(screen.text).toMatch(new RegExp(`Game over[^]*${points} points[^]*maze chase --seed 3`));
  expect(screen.saved.wins).toMatchObject([{ game: "chase", code: "3", score: points, round: 1 }]);
  expect(scoreTable(screen.saved).at(-1)).toContain(`Chase, ${points} points, round 1`);
  expect(screen.arcade.listSaves()).toEqual([]);

  await screen.press("r");
  await loseEveryLife(screen, KEY.right);
  expect(screen.text).toMatch(new RegExp(`(It was|short of your best,) ${points}\\.`));
});

test("a key that is held through a capture does not start the next life", async () => {
  const { screen, chase } = await chaseScreen();
  await screen.press(KEY.left);
  while (chase.phase === "running") await wait(screen, 150);
  for (let repeat = 0; repeat < 25; repeat++) {
    await screen.press(KEY.left);
    await wait(screen, 80);
  }
  expect([chase.phase, chase.lives]).toEqual(["ready", 2]);
});

test("quitting as the last life is lost still keeps the score", async () => {
  const { screen, chase } = await chaseScreen();
  chase.lives = 1;
  await screen.press(KEY.left);
  while (chase.lives > 0) await wait(screen, 500);
  await screen.press("q");
  expect([chase.phase, screen.saved.wins.length, screen.saved.games.list()]).toEqual(["caught", 1, []]);
});

test("the smallest window still shows the player and the score", async () => {
  const { screen } = await chaseScreen({ columns: 30, rows: 10 });
  expect(screen.find("@@", 1)).toBeDefined();
  await loseEveryLife(screen, KEY.left);
  expect(screen.text).toMatch(/Game over[^]*\d+ points/);
});

test("in first person, Left and Right turn from the heading", async () => {
  const { screen, chase } = await chaseScreen({ capabilities: COLOURS_256 });
  await screen.press("v", KEY.left);
  expect(chase.round.player.wanted).toBe(0);
});

test("in first person, a monster that comes near is announced", async () => {
  const { screen, chase } = await chaseScreen();
  await screen.press("v", KEY.up);
  const { player, monsters } = chase.round;
  while (monsters[0].distanceTo(player) > 1.5) await wait(screen, 200);
  expect(screen.text).toContain(
    `A* is ${monsters[0].position[1] < player.position[1] ? "on your left" : "behind you"}!`,
  );
});

test("the game waits for a stalled terminal, and does not hurry afterwards", () => {
  const timestep = new FixedTimestep();
  expect([0, 10, 35, 5000, 5010].map((time) => timestep.takeTicks(time, 10))).toEqual([0, 1, 2, 3, 0]);
  timestep.noteFrame();
  expect(timestep.takeTicks(5020, 10)).toBe(1);
});

test("a long stall pauses the chase until the next arrow", async () => {
  const { screen, chase } = await chaseScreen();
  await screen.press(KEY.left);
  await wait(screen, 150);
  now += 3000;
  await wait(screen, 150);
  const { ticks } = chase;
  await wait(screen, 3000);
  expect([screen.text.includes("Paused"), chase.ticks]).toEqual([true, ticks]);
  await screen.press(KEY.left);
  await wait(screen, 150);
  expect(chase.ticks).toBeGreaterThan(ticks);
});

test("a chase is listed in the scores, but is not counted as a win", async () => {
  const { screen } = await chaseScreen();
  await loseEveryLife(screen, KEY.left);
  expect(scoreTable(screen.arcade.saved).join("\n")).toMatch(/^0 wins[^]*Chase, /);
});

test("a held key keeps the direction that it first meant, and a second tap does not", () => {
  const meanings = (times) => {
    const key = new HeldKey();
    return times.map((time, turns) => key.directionOf("left", turns, time));
  };
  expect(meanings([0, 500, 530, 560, 590])).toEqual([0, 1, 0, 0, 0]);
  expect(meanings([0, 400, 800])).toEqual([0, 1, 2]);
});

test("in the smallest window, game over scrolls through all that it has to say", async () => {
  const { screen } = await chaseScreen({ columns: 30, rows: 10 });
  await loseEveryLife(screen, KEY.left);
  await wait(screen, 1000);
  let pages = screen.text;
  while (screen.text.includes("v more")) {
    await screen.press(KEY.down);
    pages += screen.text;
  }
  for (const words of ["points", "Caught by", "maze chase --seed 3"]) expect(pages).toContain(words);
});
