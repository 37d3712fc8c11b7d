import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RIGHT } from "../../../src/core/directions";
import { Clock } from "../../../src/game/clock";
import { HuntGame } from "../../../src/game/hunt-game";
import { nextMoves } from "../../../src/game/hunt/autoplay";
import { createLevel } from "../../../src/game/hunt/level";
import { Game } from "../../../src/game/play/game";
import { UNDO } from "../../../src/game/play/walk";
import { SavedData } from "../../../src/game/saved/saved-data";
import { dataFolder } from "../../../src/game/saved/store";
import { drawn } from "../../support/drawn";
import { scratchFolder } from "../../support/scratch";

const DATE = "2027-01-03T12:00:00.000Z";
const WIN = {
  game: "maze",
  code: "A",
  fog: false,
  steps: 9,
  shortest: 8,
  seconds: 5,
  hints: 0,
  stars: 3,
  date: DATE,
};

function gameUnderWay(row = "ES    E") {
  const game = new Game({ maze: drawn(row), fog: true, name: "my maze.txt" });
  [RIGHT, RIGHT, RIGHT, UNDO].forEach((move) => game.move(move));
  return Object.assign(game, { hints: 2, clock: new Clock(61_234) });
}

test("XDG_DATA_HOME is honoured", () => {
  expect(dataFolder({ XDG_DATA_HOME: "/data" })).toBe(join("/data", "maze"));
});

test("a game comes back with its maze, trail, fog, hints and clock", () => {
  const folder = scratchFolder();
  const game = gameUnderWay();
  new SavedData(folder).game.save(game);
  const loaded = new SavedData(folder).game.load();
  expect(loaded.challenge).toEqual(game.challenge);
  expect([loaded.walk, loaded.fog.sight, loaded.times]).toEqual([game.walk, game.fog.sight, game.times]);
  expect([loaded.hints, loaded.clock.milliseconds, loaded.clock.isRunning]).toEqual([2, 61_234, false]);
});

test("a hunt comes back as it was", () => {
  const folder = scratchFolder();
  const game = new HuntGame(createLevel({ seed: 1 }));
  for (let round = 0; round < 5; round++) nextMoves(game.hunt.known).forEach((move) => game.move(move));
  new SavedData(folder).hunt.save(game);
  expect(new SavedData(folder).hunt.load().hunt.known).toEqual(game.hunt.known);
});

test("finishing a maze leaves the save of another, or of the same in fog", () => {
  const saved = new SavedData(scratchFolder());
  saved.game.save(gameUnderWay());
  saved.game.forget(gameUnderWay("S      E"));
  saved.game.forget(new Game({ ...gameUnderWay().challenge, fog: false }));
  expect(saved.game.load()).toBeDefined();
  saved.game.forget(gameUnderWay());
  expect(saved.game.load()).toBeUndefined();
});

test.each([
  ["cut short", (text) => text.slice(0, 40), "is damaged"],
  ["empty", () => "", "is damaged"],
  ["null", () => "null", "is damaged"],
  ["with a move through a wall", (text) => text.replace('"moves":[1', '"moves":[0'), "is damaged"],
  ["with a huge size", (text) => text.replace('"width":7', '"width":900000000'), "is damaged"],
  ["from a later release", (text) => text.replace('"version":1', '"version":2'), "is from a newer version"],
])("a save that is %s is reported and kept, and saving still works", (_, spoil, trouble) => {
  const folder = scratchFolder();
  const path = join(folder, "game.json");
  new SavedData(folder).game.save(gameUnderWay());
  const spoilt = spoil(readFileSync(path, "utf8"));
  writeFileSync(path, spoilt);

  const saved = new SavedData(folder);
  expect(saved.game.load()).toBeUndefined();
  expect(saved.problems).toEqual([expect.stringContaining(trouble)]);
  saved.game.forget(gameUnderWay());
  saved.game.save(gameUnderWay());
  expect(new SavedData(folder).game.load().walk.steps).toBe(2);
  expect(readFileSync(path, "utf8")).toBe(spoilt);
});

test("settings that an editor saved with a byte order mark still open", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "settings.json"), '\ufeff{\r\n"version": 1, "theme": "paper"\r\n}');
  expect(new SavedData(folder).theme).toBe("paper");
});

test("two games at once lose no win, and a torn file costs only itself", () => {
  const folder = scratchFolder();
  const games = [new SavedData(folder), new SavedData(folder)];
  for (const steps of [10, 11, 12, 13]) games[steps % 2].addWin({ ...WIN, steps });
  expect(new SavedData(folder).wins.map((win) => win.steps).sort()).toEqual([10, 11, 12, 13]);

  truncateSync(join(folder, "wins", readdirSync(join(folder, "wins"))[0]), 20);
  const saved = new SavedData(folder);
  expect([saved.wins.length, saved.problems.length]).toEqual([3, 1]);
});

test("where nothing can be written, it says so and remembers for the sitting", () => {
  const blocker = join(scratchFolder(), "file");
  writeFileSync(blocker, "");
  const saved = new SavedData(join(blocker, "maze"));
  saved.addWin({ ...WIN, level: 1 });
  expect([saved.game.save(gameUnderWay()), saved.level]).toEqual([false, 2]);
  expect(saved.problems).toEqual([expect.stringMatching(/^Cannot save/)]);
});

test("the best is the fastest without hints, and fog is a contest of its own", () => {
  const saved = new SavedData(scratchFolder());
  for (const change of [
    { seconds: 9 },
    { seconds: 7 },
    { seconds: 1, hints: 1 },
    { seconds: 2, fog: true },
  ]) {
    saved.addWin({ ...WIN, ...change });
  }
  expect([saved.bestOf(WIN).seconds, saved.bestOf({ ...WIN, fog: true }).seconds]).toEqual([7, 2]);
});

test("the ladder resumes at the lowest level not won", () => {
  const saved = new SavedData(scratchFolder());
  for (const level of [1, 2, 5]) saved.addWin({ ...WIN, level });
  expect(saved.level).toBe(3);
});
