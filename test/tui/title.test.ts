import { generate } from "../../src/generate/generate";
import { MazeGame } from "../../src/game/play/maze-game";
import { TitleScene } from "../../src/tui/title/title-scene";
import { KEY, Screen } from "../support/screen";

async function title(options) {
  const screen = new Screen(options);
  screen.arcade.app.show(new TitleScene(screen.arcade));
  await screen.settle();
  return screen;
}

test.each([
  ["Campaign", "The Garden"],
  ["Daily maze", "Steps"],
  ["Free play", "Algorithm"],
  ["Treasure hunt", "Gold"],
  ["Chase", "Round 1"],
  ["Scores", "No wins yet"],
])("the title leads to %s", async (entry, sign) => {
  const screen = await title();
  await screen.click(...screen.find(entry));
  await screen.shows(sign);
  expect(screen.text).not.toContain("Daily puzzle");
});

test("the title offers to continue a game that was left", async () => {
  const first = new Screen();
  first.arcade.play(new MazeGame({ maze: generate({ width: 6, height: 6, seed: 1 }), fog: false }));
  await first.press("v", KEY.up, "q");
  const screen = await title({ folder: first.folder });
  expect(screen.text).toContain("Continue");
  await screen.press(KEY.escape, KEY.enter);
  await screen.shows("Steps 1");
});

test("in the smallest window, the title and the help scroll to their ends", async () => {
  const screen = await title({ columns: 30, rows: 10 });
  expect(screen.text).not.toContain("Theme");
  await screen.press(KEY.up);
  expect(screen.text).toContain("Theme");

  screen.arcade.playMaze({ width: 4, height: 4 });
  await screen.press("?");
  let pages = screen.text;
  while (screen.text.includes("v more")) {
    await screen.press("\x1b[6~");
    pages += screen.text;
  }
  for (const words of ["your best run", "takes over", "save and quit"]) expect(pages).toContain(words);
});

test("a menu takes the page keys", async () => {
  const screen = await title({ columns: 30, rows: 10 });
  const [pageDown, home, end] = ["\x1b[6~", "\x1b[H", "\x1b[F"];
  await screen.press(end);
  expect(screen.text).toContain("Theme");
  await screen.press(home);
  expect(screen.text).toContain("Campaign");
  await screen.press(pageDown, pageDown);
  expect(screen.text).toContain("Theme");
});

test("in the smallest window, an ending's footer shows the way onward", async () => {
  const screen = new Screen({ columns: 30, rows: 10 });
  screen.arcade.playMaze({ width: 2, height: 2 });
  await screen.press("g");
  await screen.shows("Solved");
  expect(screen.lines.at(-1)).toContain("Enter level 1-1");
});

test("in a narrow window, each score is a paragraph whose fields stay whole", async () => {
  const screen = await title({ columns: 30, rows: 24 });
  const maze = generate({ width: 6, height: 6, seed: 1 });
  const contest = new MazeGame({ maze, fog: false }).contest;
  const date = "2026-03-04T12:00:00Z";
  screen.saved.addWin({ ...contest, steps: 44, shortest: 40, stars: 2, seconds: 12, hints: 0, date });
  await screen.click(...screen.find("Scores"));
  for (const field of ["**  best", "steps 44/40", maze.code]) expect(screen.text).toContain(field);
});
