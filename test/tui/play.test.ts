import { levelAt } from "../../src/game/campaign/campaign";
import { MazeGame } from "../../src/game/play/maze-game";
import { directionsOf } from "../../src/game/routes";
import { SavedData } from "../../src/game/saved/saved-data";
import { generate } from "../../src/generate/generate";
import { solve } from "../../src/solve/solve";
import { THEME_NAMES } from "../../src/tui/look/names";
import { drawn } from "../support/drawn";
import { ARROWS, COLOURS_256, KEY, Screen } from "../support/screen";

const MAZE = drawn("#S#######", "#     # #", "# ### # #", "# #     E", "#########");
const keysToExit = (maze) => directionsOf(maze, solve(maze).route).map((direction) => ARROWS[direction]);

async function playing(maze = MAZE, { fog = false, name = undefined, ...options } = {}) {
  const screen = new Screen(options);
  screen.arcade.play(new MazeGame({ maze, fog, name }));
  await screen.settle();
  return screen;
}

/** The board, a character a tile. */
function board(screen) {
  const rows = screen.lines.slice(1, -2).filter((line) => line.trim());
  const left = Math.min(...rows.map((line) => line.search(/\S/)));
  return rows.map((line) => line.slice(left).replace(/(.)./g, "$1").trimEnd());
}

test("a maze is played to a win, which is recorded and leads into the campaign", async () => {
  const screen = await playing();
  const keys = keysToExit(MAZE);
  await screen.press(...keys.slice(0, -1));
  expect(screen.text).not.toMatch(/solved/i);
  await screen.press(keys.at(-1));
  expect(screen.text).toMatch(/Solved +\* \* \*[^]*Steps +10[^]*Shortest +10[^]*Efficiency +100%/);
  expect(new SavedData(screen.folder).wins).toMatchObject([{ steps: 10, shortest: 10, hints: 0 }]);

  await screen.press(KEY.enter);
  expect(screen.text).toMatch(/1-1 [^]*Walk to the flag/);
  await screen.press(keysToExit(levelAt("1-1")).join(""));
  await screen.press(KEY.enter);
  expect(screen.text).toContain("1-2 ");
  expect(new SavedData(screen.folder).progress.next).toBe("1-2");
  expect(screen.arcade.currentGame.partingLines[1]).toMatch(
    /^1-1 .* \*\*\* .* Beat it: maze play --level 1-1$/,
  );
});

test("the trail, an abandoned branch and the hint differ by shape alone", async () => {
  const screen = await playing();
  await screen.press(KEY.down, "s", "j", "w", "k", "d", " ");
  expect(board(screen)).toEqual(["#o#######", "#o@***# #", "#.###*# #", "#.#  ***E", "#########"]);
  expect(screen.text).toMatch(/Steps 6 +Hints 1[^]*8 steps to the exit/);
  await screen.press("a", " ");
  expect(board(screen)[1]).toBe("#@.   # #");
});

test("Shift runs, u undoes the run, and r restarts", async () => {
  const screen = await playing();
  await screen.press(KEY.down, "\x1b[1;2C");
  await screen.shows("Steps 7");
  await screen.press("u");
  expect(screen.text).toContain("Steps 1 ");
  await screen.press("D", "r");
  expect(board(screen).slice(0, 2)).toEqual(["#@#######", "#     # #"]);
});

test("no key of a burst is lost, even one that two reads split or that follows a click", async () => {
  const screen = await playing();
  screen.input.write(`${KEY.down}${`${KEY.right}${KEY.left}`.repeat(200)}\x1b[<0;1;1M${KEY.right}\x1b`);
  await screen.press("[C");
  expect(screen.text).toContain("Steps 403 ");
});

test("the computer walks until a key is pressed, and sets no record", async () => {
  const screen = await playing(generate({ width: 8, height: 5, seed: 1 }));
  await screen.press("g");
  expect(screen.text).toContain("The computer is playing");
  await screen.press("x");
  expect(screen.text).not.toContain("The computer is playing");
  await screen.press("g");
  await screen.shows(/Solved[^]*no record/);
  expect(screen.saved.wins).toEqual([]);
  await screen.press("r");
  expect(screen.text).toMatch(/Steps 0 +Hints 1/);
});

test("a click walks along a corridor, but a click on the flag wins nothing", async () => {
  const screen = await playing();
  await screen.click(...screen.find("EE"));
  expect(screen.text).toMatch(/Steps 0 [^]*as far as the next junction/);
  const [x, y] = screen.find("@@");
  await screen.click(x, y + 1);
  await screen.shows("Steps 1 ");
});

test("in fog, neither the map nor a click knows what was not seen", async () => {
  const screen = await playing(MAZE, { fog: true });
  const [x, y] = screen.find("EE");
  await screen.click(x - 2, y);
  expect(screen.text).toMatch(/Steps 0 [^]*next junction/);
  await screen.press(" ", "m");
  const [left, top] = screen.find(" Map ");
  const map = screen.lines.slice(top + 1, top + 6).map((line) => line.slice(left - 2, left + 7).trimEnd());
  expect(map).toEqual(["#@##", "#***", "# ##", "# #", "###"]);
});

test("the camera follows through a large maze, with a pointer to the exit", async () => {
  const maze = generate({ width: 80, height: 60, seed: 1, ends: "corners" });
  const screen = await playing(maze);
  expect(screen.text).toContain("exit >");
  await screen.press(keysToExit(maze).slice(0, -1).join(""));
  expect(screen.text).toMatch(/@@EE/);
  expect(screen.text).not.toContain("exit >");
  await screen.press("-");
  expect(screen.text).toMatch(/[^@]@E/);
});

test("a window that is too small says so, and loses nothing", async () => {
  const screen = await playing();
  await screen.press(KEY.down);
  const before = board(screen);
  await screen.resize(20, 6);
  await screen.press(KEY.down);
  expect(screen.text).toContain("Too small");
  await screen.resize(100, 30);
  expect(board(screen)).toEqual(before);
});

test("a second attempt races a ghost of the best", async () => {
  const screen = await playing();
  await screen.press(keysToExit(MAZE).join(""));
  // The best run now waits for an hour after its fourth step.
  screen.saved.wins[0].run.times.fill(3_600_000, 4);
  await screen.press("r");
  expect(screen.text).toContain("The ghost runs your best time");
  await screen.press(KEY.down);
  await screen.shows(/##@@ {4}gg[^]*The ghost is 3 steps ahead/);
});

test("the menu stops the clock, and remembers a theme", async () => {
  const screen = new Screen({ capabilities: COLOURS_256 });
  const game = new MazeGame({ maze: MAZE, fog: false });
  screen.arcade.play(game);
  await screen.press(KEY.down, KEY.escape);
  expect([game.clock.isRunning, screen.text.includes("Paused")]).toEqual([false, true]);
  await screen.press(KEY.up, KEY.up, KEY.right, KEY.escape);
  expect(game.clock.isRunning).toBe(true);
  expect(new Screen({ folder: screen.folder }).arcade.app.theme.name).toBe("paper");
});

test("the menu makes a maze to order, and leads to the daily maze and the scores", async () => {
  const screen = await playing();
  await screen.press(KEY.escape, KEY.down, KEY.enter, KEY.right, KEY.right, KEY.down, KEY.right, KEY.enter);
  const { recipe } = generate({ code: screen.text.match(/M1-\S+/)[0] });
  expect(recipe).toMatchObject({ algo: "prim", width: 10, height: 6 });

  await screen.press(KEY.escape);
  await screen.click(...screen.find("Daily maze"));
  await screen.press(keysToExit(generate({ code: screen.text.match(/M1-\S+/)[0] })).join(""));
  expect(screen.text).toContain("Daily streak: 1 day");
  await screen.press(KEY.escape);
  await screen.click(...screen.find("Scores"));
  expect(screen.text).toMatch(/1 win, .*streak 1 day[^]*best +M1-/);
});

test("quitting saves a game under way, but not one that was only opened", async () => {
  const first = await playing();
  await first.press(KEY.down, KEY.right, "q");
  expect(first.arcade.currentGame.partingLines).toEqual([expect.stringContaining("maze play --continue")]);
  const second = await playing(drawn("S E"), { folder: first.folder });
  await second.press("?", "x", "q");
  expect(new SavedData(first.folder).games.list()).toMatchObject([{ steps: 2 }]);
});

test("a file's name stays text", async () => {
  const screen = await playing(MAZE, { name: "{red-fg}\x1b[2J迷路", capabilities: COLOURS_256 });
  expect(screen.lines[0]).toMatch(/^ \{red-fg\}\?\[2J迷路 +Time 0:00/);
});

test.each(THEME_NAMES)("the %s theme draws the game, its help and its debrief", async (name) => {
  const screen = await playing(MAZE, { capabilities: COLOURS_256 });
  screen.arcade.chooseTheme(name);
  await screen.press("?");
  expect(screen.text).toContain("How to play");
  expect(/^[ -~\n]*$/.test(screen.text)).toBe(name === "ascii");
  await screen.press("x", "-", "-", keysToExit(MAZE).join(""));
  expect(screen.text).toContain("Solved");
});

test("the menu goes back to a game that a new maze replaced", async () => {
  const screen = await playing();
  await screen.press(KEY.down, KEY.right, "n", KEY.escape);
  await screen.click(...screen.find("Saved games"));
  await screen.press(KEY.enter);
  expect(board(screen)[1]).toBe("#o@   # #");
});

test("fog that the player asked for stays for the next level", async () => {
  const screen = await playing(MAZE, { fog: true });
  screen.arcade.wantsFog = true;
  await screen.press(keysToExit(MAZE).join(""), KEY.enter, "q");
  expect(screen.arcade.currentGame.partingLines.at(-1)).toMatch(/maze play --level 1-1 --fog$/);
});

test.each([
  ["ASCII", undefined, 21, /[#",@E]{30}/],
  ["braille", COLOURS_256, 60, /[\u2801-\u28ff]{30}/],
])("a map too large for whole tiles keeps its walls, in %s", async (_, capabilities, width, walls) => {
  const screen = await playing(generate({ width, height: Math.ceil(width / 2), seed: 1 }), { capabilities });
  await screen.press("m");
  expect(screen.lines[screen.find(" Map ")[1] + 1]).toMatch(walls);
});

test("every screen draws in any window", async () => {
  const screen = await playing(generate({ width: 12, height: 2, seed: 1 }), { capabilities: COLOURS_256 });
  const keysTo = {
    Map: ["m"],
    "How to play": ["?"],
    Paused: ["x", "m", KEY.escape],
    Solved: [KEY.escape, "g"],
  };
  for (const [title, keys] of Object.entries(keysTo)) {
    await screen.press(...keys);
    await screen.shows(title);
    for (const size of ["30x10", "31x60", "250x10", "2x1", "80x24"]) {
      await screen.resize(...size.split("x").map(Number));
      expect([size, screen.text.includes(title)]).toEqual([size, size !== "2x1"]);
    }
  }
});

test("a narrow window wraps the status line, and the board begins below it", async () => {
  const screen = await playing(levelAt("1-3"), { name: "A long name", columns: 30, rows: 20 });
  expect(screen.lines.slice(0, 3).join(" ")).toMatch(
    /A long name +Time 0:00 +Steps 0 +Par \d+ +Gems 0\/\d+ +Hints 0 *$/,
  );
  await screen.resize(30, 10);
  expect(screen.lines[0]).toMatch(/^ 0:00 +Steps 0 +Par \d+ *$/);
});

test("the footer shows the way to the menu, and in first person what the arrows do", async () => {
  const screen = await playing(MAZE, { capabilities: COLOURS_256 });
  expect(screen.lines.at(-1)).toMatch(/move .*v view .* run +Esc menu +\? help +q quit/);
  await screen.press("v");
  expect(screen.lines.at(-1)).toContain("↑↓ walk  ←→ turn");
});

test("a large map names the player and the exit, and Esc closes it", async () => {
  const screen = await playing(generate({ width: 200, height: 100, seed: 1, ends: "corners" }));
  await screen.press("m");
  expect(screen.text).toMatch(/@< you[^]*exit >E/);
  await screen.press(KEY.escape);
  expect(screen.text).not.toMatch(/Map|Paused/);
});
