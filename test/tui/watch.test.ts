import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { costAt, isFloor, tileAt } from "../../src/core/grid";
import { parse } from "../../src/formats/parse";
import { Store } from "../../src/game/saved/store";
import { parseEntries } from "../../src/game/watch/entries";
import { READY_SCENES } from "../../src/game/watch/ready-scenes";
import { generate } from "../../src/generate/generate";
import { solve } from "../../src/solve/solve";
import { drawn } from "../support/drawn";
import { until } from "../support/scratch";
import { COLOURS_256, KEY, Screen } from "../support/screen";

const FIELD = drawn("S     E", "       ", "       ");
const SHIFT_DOWN = "\x1b[1;2B";

/** Opens a map in square tiles, each of which is two characters. */
async function watching(options, window = {}) {
  const screen = new Screen(window);
  screen.arcade.watch({ paused: true, ...options });
  await screen.settle();
  await screen.press("-");
  return screen;
}

const drag = (screen, [fromX, fromY], [toX, toY]) =>
  screen.press(
    `\x1b[<0;${fromX + 1};${fromY + 1}M\x1b[<32;${toX + 1};${toY + 1}M\x1b[<0;${toX + 1};${toY + 1}m`,
  );

test("a search is stepped line by line, with its open list", async () => {
  const screen = await watching({ maze: drawn("S     E") });
  expect(screen.text).toContain("> open the start");
  await screen.press(`${KEY.right.repeat(10)}${KEY.left}`);
  expect(screen.lines[0]).toMatch(/A\* +Expanded 3 +g 2 +h 4 +f 6 +paused/);
  expect(screen.text).toContain("SS..@@<>    EE");
  expect(screen.text).toMatch(/> +close it[^]*Open list, 1 tile[^]* 3,0 +3 +3 +6/);
  await screen.press(KEY.right);
  expect(screen.text).toMatch(/> +take the least f = g \+ h/);
  await screen.press("+");
  expect(screen.text).toMatch(/SSSS +6 +6 +6 +EEEE/);
  await screen.press("-c");
  expect(screen.text).toMatch(/SS\*{10}EE[^]*costs 6 and is the shortest/);
  await screen.press("r ");
  expect(screen.text).toContain("SS          EE");
});

test("a new maze is carved, then searched, and Enter plays it", async () => {
  const screen = new Screen({ capabilities: COLOURS_256 });
  const mazeOptions = { algo: "prim", width: 6, height: 4, seed: 1 };
  screen.arcade.watch({ mazeOptions, speed: 64 });
  await screen.settle();
  expect(screen.text).toMatch(/prim +Step[^]*wall list/);
  await screen.shows(`costs ${solve(generate(mazeOptions)).cost} and is the shortest`);
  await screen.press(KEY.enter);
  expect(screen.lines[0]).toMatch(new RegExp(`Steps 0.*${generate(mazeOptions).code}`));
});

test("a race over mud fills its table only as searches finish, and leaves it behind", async () => {
  const maze = parse("S99E\n1111", { weighted: true });
  const screen = await watching({ maze, entries: parseEntries("bfs,dijkstra") });
  await screen.press(KEY.right.repeat(4));
  expect(screen.text).toMatch(/Cost +Cheapest *\n +Breadth-first +1 *\n +Dijkstra +1 *\n/);
  await screen.press("c");
  const table = /Breadth-first +\d +3 +19 +no/;
  expect(screen.text).toMatch(table);
  expect(screen.text).toMatch(/Dijkstra +\d +5 +5 +yes/);
  screen.close();
  expect(screen.arcade.app.partingLines.join("\n")).toMatch(table);
});

test("the mouse draws, erases, paints mud and drags an end, and the search answers each", async () => {
  const screen = await watching({ maze: FIELD });
  const [left, top] = screen.find("SS");
  const at = (x, y) => [left + 2 * x, top + y];
  await drag(screen, at(3, 0), at(3, 2));
  expect(screen.text).toContain("there is no route");
  await screen.click(...at(3, 2));
  expect(screen.text).toContain("costs 10 and is the shortest");
  await screen.press("7");
  await screen.click(...at(3, 2));
  expect(screen.text).toContain("costs 16 and is the cheapest");
  await drag(screen, at(6, 0), at(2, 0));
  expect(screen.text).toContain("SS**EE##");
  await screen.press("u");
  await screen.click(...at(3, 2), 2);
  expect(screen.text).toContain("Tile 3,2 costs 7 and is on the closed list: g 11, h 5, f 16.");
});

test("the keys do the same, and f saves the map", async () => {
  const screen = await watching({ maze: FIELD });
  await screen.press("e ", KEY.right, " ", KEY.right, KEY.right, SHIFT_DOWN, "e");
  expect(screen.text).toContain("costs 9 and is the shortest");
  const home = process.cwd();
  process.chdir(screen.folder);
  await screen.press("f").finally(() => process.chdir(home));
  expect(screen.text).toContain("saved as map-1.txt");
  expect(readdirSync(screen.folder)).toContain("map-1.txt");
  await screen.press("n");
  expect(screen.lines[0]).toMatch(/M1-/);
});

const keptMaps = ({ folder }) =>
  new Store(folder).list("maps", /\.txt$/).map((file) => parse(readFileSync(join(folder, file))));

test.each(["q", "n", KEY.enter])("a map that was drawn on is kept after %j", async (key) => {
  const screen = await watching({ maze: FIELD });
  await screen.press("e", KEY.right, " ", KEY.right, "7 ", "e", key);
  const [map] = keptMaps(screen);
  expect([isFloor(map, 1, 0), costAt(map, tileAt(map, 2, 0))]).toEqual([false, 7]);
  expect(screen.arcade.app.partingLines.join()).toContain("Your map is kept");
});

test("a map is kept while it is still on the screen, unless its changes are undone", async () => {
  const screen = await watching({ maze: drawn("S#  E", " #   ", "     ") });
  await screen.press("x");
  await until(() => keptMaps(screen).length === 1);
  expect(keptMaps(screen)).toMatchObject([{ width: 5, height: 3, start: [0, 0], goal: [4, 0] }]);
  await screen.press("uq");
  expect(keptMaps(screen)).toEqual([]);
});

test("t changes the search in focus to one that is not yet in the race", async () => {
  const screen = await watching({ maze: FIELD, entries: parseEntries("astar,jps") });
  await screen.press("t", "q");
  const table = screen.arcade.app.partingLines.join("\n");
  expect(table).toMatch(/Jump point[^]*Dijkstra/);
  expect(table).not.toContain("A*");
});

test.each([
  ["", 0],
  ["c", 1],
])("playing a maze after %j costs %i hints, as its route may have been shown", async (keys, hints) => {
  const screen = await watching({ maze: FIELD });
  await screen.press(...keys);
  await screen.press(KEY.enter);
  expect(screen.text).toContain(`Hints ${hints}`);
});

test("a map with no route cannot be played", async () => {
  const screen = await watching({ maze: drawn("S #E") });
  await screen.press(KEY.enter);
  expect(screen.text).toContain("No route leads to the exit");
});

test("a loop goes on to a new maze", async () => {
  const screen = new Screen();
  const mazeOptions = { width: 3, height: 3, seed: 1 };
  screen.arcade.watch({ mazeOptions, loop: true, speed: 64 });
  await screen.settle();
  expect(screen.text).toContain(generate(mazeOptions).code);
  await until(() => !screen.text.includes(generate(mazeOptions).code));
  expect(screen.lines[0]).toMatch(/M1-/);
});

test.each([
  [30, 10],
  [45, 16],
  [80, 24],
  [300, 80],
])(
  "at %ix%i a ready scene shows its map, its whole point and its whole pseudocode",
  async (columns, rows) => {
    const screen = await watching({ readyScene: "mud" }, { columns, rows });
    const words = () => screen.text.replace(/\s+/g, " ");
    expect(screen.lines.slice(1, -1).join("\n")).toMatch(/^ *S+ +3 *5/m);
    expect(words()).toContain(READY_SCENES.mud.point);
    if (columns < 300) await screen.press("p");
    expect(words()).toMatch(/take the oldest \(f = steps\).*report that no route exists.* 0,5 0 - /);
  },
);
