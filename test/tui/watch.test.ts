import { parseEntries } from "../../src/game/watch/racer";
import { generate } from "../../src/generate/generate";
import { solve } from "../../src/solve/solve";
import { drawn } from "../support/drawn";
import { until } from "../support/scratch";
import { FULL_COLOUR, KEY, Screen } from "../support/screen";

const FULL_SPEED = KEY.up.repeat(6);

test("a search is stepped forward and back, with its g, h and f", async () => {
  const screen = new Screen();
  screen.arcade.watch({ maze: drawn("S     E") });
  await screen.press(` ${KEY.right.repeat(4)}${KEY.left}`);
  expect(screen.lines[0]).toMatch(/A\* +Expanded 3 +g 2 +h 4 +f 6 +paused/);
  expect(screen.text).toContain("SS..@@<>    EE");
  expect(screen.text).toMatch(/open list.*closed list[^]*Expands the tile/);
  await screen.press(KEY.right.repeat(9));
  expect(screen.text).toMatch(/SS\*{10}EE[^]*cost 6, the shortest/);
  await screen.press("r ");
  expect(screen.text).toContain("SS          EE");
});

test("a new maze is carved, then searched, and Enter plays it", async () => {
  const screen = new Screen({ capabilities: FULL_COLOUR });
  const options = { algo: "prim", width: 6, height: 4, seed: 1 };
  screen.arcade.watch({ options });
  await screen.settle();
  expect(screen.text).toMatch(/prim +Step[^]*wall list/);
  await screen.press(FULL_SPEED);
  await screen.shows(`cost ${solve(generate(options)).cost}, the shortest`);
  await screen.press(KEY.enter);
  expect(screen.lines[0]).toMatch(new RegExp(`Steps 0.*${generate(options).code}`));
});

test("a race ends in a table of what solve reports", async () => {
  const maze = generate({ width: 8, height: 6, seed: 5, braid: 1 });
  const screen = new Screen();
  screen.arcade.watch({ maze, entries: parseEntries("astar,bfs,dfs,astar:squared"), diagonal: true });
  await screen.press(FULL_SPEED);
  await screen.shows(/ wins, |A tie/);
  const { expanded, cost } = solve(maze, { diagonal: true });
  expect(screen.text).toMatch(new RegExp(`A\\* +${expanded} +${Math.round(cost * 100) / 100} +yes`));
  expect(screen.text.match(/ (yes|no) /g)).toHaveLength(4);
});

test("a search with no route says so", async () => {
  const screen = new Screen();
  screen.arcade.watch({ maze: drawn("S #E") });
  await screen.press(FULL_SPEED);
  await screen.shows("there is no route");
  await screen.press(KEY.enter);
  expect(screen.text).toContain("No route leads to the exit");
});

test("a loop goes on to a new maze", async () => {
  const screen = new Screen();
  const options = { width: 3, height: 3, seed: 1 };
  screen.arcade.watch({ options, loop: true });
  await screen.press(FULL_SPEED);
  expect(screen.text).toContain(generate(options).code);
  await until(() => !screen.text.includes(generate(options).code));
  expect(screen.lines[0]).toMatch(/M1-/);
});
