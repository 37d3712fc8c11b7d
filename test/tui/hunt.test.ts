import { stepsOf } from "../../src/core/directions";
import { pointOf } from "../../src/core/grid";
import { HuntGame } from "../../src/game/hunt/hunt-game";
import { nextMoves } from "../../src/game/hunt/autoplay";
import { nextHint } from "../../src/game/hunt/hint";
import { createHuntLevel } from "../../src/game/hunt/level";
import { planWalk } from "../../src/game/hunt/plan";
import { TileKind } from "../../src/game/hunt/tile-kinds";
import { colourNumberOf } from "../../src/tui/terminal/indexed-colour";
import { until } from "../support/scratch";
import { COLOURS_256, KEY, PAD, Screen } from "../support/screen";

async function hunting(options = { width: 10, height: 6, seed: 1 }) {
  const screen = new Screen();
  const game = new HuntGame(createHuntLevel(options));
  screen.arcade.play(game);
  await screen.settle();
  const cellOf = (tile) => {
    const [[column, row], [x, y]] = [screen.find("@"), pointOf(game.hunt.level, game.hunt.position)];
    const [tileX, tileY] = pointOf(game.hunt.level, tile);
    return [column + 2 * (tileX - x), row + tileY - y];
  };
  return { screen, hunt: game.hunt, cellOf };
}

/** A covered tile that can be walked to and holds `content`. */
function reachable({ level, known }, content) {
  return [...level.contents.keys()].find(
    (tile) =>
      known.shown[tile] === TileKind.Covered && level.contents[tile] === content && planWalk(known, tile),
  );
}

test("the first level teaches the rules, and a win by hand is recorded", async () => {
  const { screen, hunt } = await hunting();
  expect(screen.text).toMatch(/Lives \+\+\+ +Gold 0\/\d+ +Tools none[^]*A number counts the traps/);
  while (hunt.outcome === "playing") {
    expect(screen.text).not.toContain("Solved");
    await screen.press(
      nextMoves(hunt.known)
        .map((move) => PAD[move] ?? "")
        .join(""),
    );
  }
  expect(screen.text).toMatch(/Solved +\* \* \*/);
  expect(screen.saved.wins).toMatchObject([{ game: "hunt", gold: hunt.totalGold, code: hunt.level.code }]);
  await screen.press(KEY.enter);
  expect(screen.text).toMatch(/^ medium/);
  expect(screen.text).not.toContain("A number counts the traps");
});

test("a small window still gives the rules, and a status in whole words", async () => {
  const { screen } = await hunting();
  await screen.resize(60, 16);
  expect(screen.text).toMatch(/Lives \+\+\+ +Gold 0\/\d+ +Tools none[^]*A number counts the traps/);
});

test("the computer wins, and sets no record", async () => {
  const { screen } = await hunting({ width: 5, height: 4, seed: 2 });
  await screen.press("g");
  await screen.shows(/Solved[^]*no record[^]*3 of 3/);
  expect(screen.saved.wins).toEqual([]);
});

test("Space marks a safe tile and says why, and Enter walks there", async () => {
  const { screen, hunt } = await hunting();
  await screen.press(" ");
  const marked = screen.find("ok");
  expect(screen.lines.at(-2)).toMatch(/safe|clear/);
  await screen.press(KEY.enter);
  await until(() => String(screen.find("@")) === String(marked));
  expect(hunt.lives).toBe(3);
});

test("a flag is set by keyboard, stops the player, and is lifted by a right click", async () => {
  const { screen, hunt, cellOf } = await hunting();
  const tile = reachable(hunt, TileKind.Trap);
  const plan = planWalk(hunt.known, tile).map((move) => PAD[move]);
  await screen.press("f", ...plan, "f");
  expect([screen.find("F ", 1), hunt.steps]).toEqual([cellOf(tile), 0]);
  await screen.press(...plan);
  expect([hunt.lives, screen.lines.at(-2)]).toEqual([3, expect.stringContaining("You flagged that tile")]);
  await screen.click(...cellOf(tile), 2);
  expect(screen.find("F ", 1)).toBeUndefined();
});

test("with no safe way to a tile, the game says so and nobody moves", async () => {
  const { screen, hunt } = await hunting();
  await screen.click(...screen.find("EE"));
  expect([hunt.steps, screen.lines.at(-2)]).toEqual([0, expect.stringContaining("no safe way")]);
});

test("the last life lost shows its warning, then the traps, and offers another try", async () => {
  const { screen, hunt } = await hunting({ width: 10, height: 6, seed: 1, difficulty: "hard" });
  while (hunt.outcome === "playing") {
    const trap = reachable(hunt, TileKind.Trap);
    const moves = trap ? planWalk(hunt.known, trap) : nextMoves(hunt.known);
    await screen.press(moves.map((move) => PAD[move] ?? "").join(""));
  }
  expect(screen.text).toMatch(/1a[^]*That was your last life/);
  await screen.press(KEY.enter);
  expect(screen.text).toMatch(/Out of lives[^]*try again/);
  expect(screen.text).not.toContain("Solved");
  expect(screen.text.match(/xx/g).length - 1).toBe(hunt.traps.length - 3);
  await screen.press(KEY.enter);
  expect(screen.text).toMatch(new RegExp(`Lives \\+\\+\\+.*Hints 1.*${hunt.level.code}`));
});

test("quitting saves the hunt", async () => {
  const { screen, hunt } = await hunting();
  const way = stepsOf(hunt.level).findIndex(
    (step, at) => at < 4 && hunt.known.shown[hunt.position + step] <= 8,
  );
  await screen.press(PAD[way], "q");
  expect(screen.saved.games.resume(screen.saved.games.list()[0]).game.hunt.position).toBe(hunt.position);
});

test.each([4, 6, 8])("at %i columns a tile, a hunt shows its hint and takes a click", async (scale) => {
  const game = new HuntGame(createHuntLevel({ width: 5, height: 4, seed: 2 }));
  const { level, known } = game.hunt;
  const [columns, rows] = [level.width * scale + 1, (level.height * scale) / 2 + 8];
  const screen = new Screen({ columns, rows, capabilities: COLOURS_256 });
  const { tile } = nextHint(known);
  screen.arcade.play(game);
  await screen.press(" ");
  const top = screen.lines.findIndex((line) => line.includes("▄"));
  const [x, y] = pointOf(level, tile);
  const [column, row] = [x * scale, top + (y * scale) / 2];
  const corner = screen.emulator.buffer.active.getLine(row).getCell(column);
  expect(corner.getBgColor()).toBe(colourNumberOf(screen.arcade.app.theme.palette.route));
  await screen.click(column, row);
  await until(() => game.hunt.position === tile);
});
