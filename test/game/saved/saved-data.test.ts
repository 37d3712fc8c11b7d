import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SavedData } from "../../../src/game/saved/saved-data";
import { scoreEntries } from "../../../src/game/saved/score-table";
import { dataFolder } from "../../../src/game/saved/store";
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

test("XDG_DATA_HOME is honoured", () => {
  expect(dataFolder({ XDG_DATA_HOME: "/data" })).toBe(join("/data", "maze"));
});

test("settings that an editor saved with a byte order mark still open", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "settings.json"), '\ufeff{\r\n"version": 1, "theme": "paper"\r\n}');
  expect(new SavedData(folder).theme).toBe("paper");
});

test("damaged settings are left alone, and new ones are saved beside them", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "settings.json"), "{");
  new SavedData(folder).theme = "paper";
  expect([readFileSync(join(folder, "settings.json"), "utf8"), new SavedData(folder).theme]).toEqual([
    "{",
    "paper",
  ]);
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
  expect([saved.addWin(WIN), saved.wins.length]).toEqual([false, 1]);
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

test("the campaign goes on after the newest first win, past what was skipped or played again", () => {
  const saved = new SavedData(scratchFolder());
  for (const stage of ["1-1", "1-3", "1-4", "1-1"]) saved.addWin({ ...WIN, stage });
  expect(saved.progress.next).toBe("1-5");
});

test("skipping the highest endless level leaves a level to go on with", () => {
  const saved = new SavedData(scratchFolder());
  saved.skip("9-999999");
  expect(saved.progress.next).toBe("9-1");
});

test("the scores set steps against par only where par is known", () => {
  expect(scoreEntries([{ ...WIN, shortest: 0 }, WIN]).map(({ steps }) => steps)).toEqual(["9/8", "9"]);
});
