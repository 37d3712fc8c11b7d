import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LEFT, RIGHT } from "../../../src/core/directions";
import { Clock } from "../../../src/game/clock";
import { HuntGame } from "../../../src/game/hunt/hunt-game";
import { nextMoves } from "../../../src/game/hunt/autoplay";
import { createHuntLevel } from "../../../src/game/hunt/level";
import { MazeGame, RESTART } from "../../../src/game/play/maze-game";
import { UNDO } from "../../../src/game/play/walk";
import { SavedData } from "../../../src/game/saved/saved-data";
import { Store } from "../../../src/game/saved/store";
import { drawn } from "../../support/drawn";
import { scratchFolder } from "../../support/scratch";

let folder;
beforeEach(() => (folder = scratchFolder()));
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

/** Each call stands for another terminal. */
const games = () => new SavedData(folder).games;
const resume = (number = 1) => games().resume(games().list()[number - 1]);
const stepsSaved = () =>
  games()
    .list()
    .map((save) => save.steps);

function play(keeper, ...moves) {
  for (const move of moves) keeper.game.move(move);
  return keeper;
}

function begin(...moves) {
  const game = new MazeGame({ maze: drawn("E S        E"), fog: true, name: "my maze.txt" });
  return play(games().begin(game), ...moves);
}

test("a game comes back with its maze, trail, fog, hints and clock", () => {
  const keeper = begin(RIGHT, RIGHT, RIGHT, UNDO);
  const game = Object.assign(keeper.game, { hints: 2, clock: new Clock(61_234) });
  keeper.close();
  const loaded = resume().game;
  expect(loaded.challenge).toEqual(game.challenge);
  expect([loaded.walk, loaded.fieldOfView.sight, loaded.times]).toEqual([
    game.walk,
    game.fieldOfView.sight,
    game.times,
  ]);
  expect([loaded.hints, loaded.clock.milliseconds, loaded.clock.isRunning]).toEqual([2, 61_234, false]);
});

test("a hunt comes back as it was", () => {
  const keeper = games().begin(new HuntGame(createHuntLevel({ seed: 1 })));
  for (let round = 0; round < 5; round++) play(keeper, ...nextMoves(keeper.game.hunt.known));
  keeper.close();
  expect(resume().game.hunt.known).toEqual(keeper.game.hunt.known);
});

test("a hunt's hint that was paid for is still free after the game comes back", () => {
  const keeper = games().begin(new HuntGame(createHuntLevel({ seed: 1 })));
  play(keeper, ...nextMoves(keeper.game.hunt.known));
  keeper.game.takeHint(40);
  const { game } = resume();
  expect([40, 41].map((tile) => (game.takeHint(tile), game.hints))).toEqual([1, 2]);
});

test("a hunt whose save lists no hinted tiles still opens", () => {
  const keeper = games().begin(new HuntGame(createHuntLevel({ seed: 1 })));
  play(keeper, ...nextMoves(keeper.game.hunt.known)).close();
  const path = join(folder, keeper.file);
  const [before, after] = readFileSync(path, "utf8").split(',"progress":{"hintedTiles":[]}');
  writeFileSync(path, before + after);
  expect([after, resume().game.moves]).toEqual(["}\n", keeper.game.moves]);
});

test("every game is kept, newest first, until it is won or discarded", () => {
  jest.useFakeTimers();
  for (const steps of [1, 2, 3]) {
    begin(...Array(steps).fill(RIGHT)).close();
    jest.advanceTimersByTime(1000);
  }
  begin().close();
  expect(stepsSaved()).toEqual([3, 2, 1]);
  play(resume(3), RIGHT, RIGHT, RIGHT).close();
  expect(stepsSaved()).toEqual([4, 3, 2]);
  const won = begin(LEFT);
  won.save();
  play(won, LEFT).finish();
  play(resume(2), ...Array(6).fill(RIGHT)).finish();
  expect(stepsSaved()).toEqual([4, 2]);
  games().discard(games().list()[0]);
  expect(stepsSaved()).toEqual([2]);
});

test("a move is saved within a second, by adding no more than that move to the file", () => {
  jest.useFakeTimers();
  const keeper = begin(...Array(5000).fill([RIGHT, LEFT]).flat());
  jest.advanceTimersByTime(1000);
  const before = statSync(join(folder, keeper.file));
  play(keeper, RIGHT);
  jest.advanceTimersByTime(1000);
  const after = statSync(join(folder, keeper.file));
  expect([stepsSaved(), after.ino, jest.getTimerCount()]).toEqual([[10_001], before.ino, 0]);
  expect(after.size - before.size).toBeLessThan(300);
});

test("two terminals that go on from one save each keep their own game", () => {
  begin(RIGHT).close();
  const [first, second] = [resume(), resume()];
  play(first, RIGHT).save();
  play(second, RIGHT, RIGHT, RIGHT).close();
  play(first, RIGHT).close();
  expect(stepsSaved().sort()).toEqual([3, 4]);
});

test("a save that another terminal adds to while it is being opened is kept", () => {
  const first = begin(RIGHT);
  first.save();
  const { writeText } = Store.prototype;
  jest.spyOn(Store.prototype, "writeText").mockImplementationOnce(function (file, text) {
    play(first, RIGHT).close();
    return writeText.call(this, file, text);
  });
  resume().close();
  expect(stepsSaved().sort()).toEqual([1, 2]);
});

test("opening a save on a full disk leaves it where it was", () => {
  begin(RIGHT).close();
  jest.spyOn(Store.prototype, "writeText").mockReturnValue(false);
  expect([resume().game.steps, stepsSaved()]).toEqual([1, [1]]);
});

test("a paused game whose file another terminal took is saved again when it is left", () => {
  const keeper = begin(RIGHT);
  keeper.game.clock.stop();
  keeper.save();
  games().discard(games().list()[0]);
  expect([keeper.close(), stepsSaved()]).toEqual([true, [1]]);
});

test("a game whose save was deleted is saved again only if the player plays on", () => {
  const keeper = begin(RIGHT);
  keeper.save();
  keeper.removeUntilChanged();
  expect([keeper.save(), stepsSaved()]).toEqual([false, []]);
  expect([play(keeper, RIGHT).close(), stepsSaved()]).toEqual([true, [2]]);
});

test("what a try at a daily maze has shown counts against a new try, and not against itself", () => {
  const daily = () => new MazeGame({ maze: drawn("S    E"), fog: true, daily: "2027-01-04" });
  play(games().begin(daily()), RIGHT).close();
  expect([resume().game.hints, games().begin(daily()).game.hints]).toEqual([0, 1]);
});

test("a restart can be undone after the game was saved, and the computer's part is still known", () => {
  const keeper = begin(RIGHT, RIGHT);
  keeper.game.handToComputer();
  play(keeper, RIGHT, RESTART).close();
  const { game } = play(resume(), UNDO);
  expect([game.steps, game.isAssisted]).toEqual([3, true]);
});

test("when the computer finishes a game, the player's own part stays saved, at the cost of a hint", () => {
  const keeper = begin(RIGHT, RIGHT);
  keeper.game.handToComputer();
  play(keeper, RIGHT).close();
  play(resume(), ...Array(6).fill(RIGHT)).finish();
  expect(stepsSaved()).toEqual([2]);
  expect(resume().game).toMatchObject({ hints: 1, isAssisted: false });
});

test("a last line that a crash cut short costs only its own moves", () => {
  const keeper = begin(RIGHT);
  keeper.save();
  play(keeper, RIGHT).close();
  const path = join(folder, keeper.file);
  writeFileSync(path, readFileSync(path, "utf8").slice(0, -2));
  expect(resume().game.steps).toBe(1);
});

test.each([
  ["cut short", (text) => text.slice(0, 40), "is damaged"],
  ["empty", () => "", "is damaged"],
  ["null", () => "null", "is damaged"],
  ["with a move through a wall", (text) => text.replace('"moves":[1', '"moves":[0'), "is damaged"],
  ["with a huge size", (text) => text.replace('"width":12', '"width":900000000'), "is damaged"],
  ["from a later release", (text) => text.replace('"version":2', '"version":3'), "is from a newer version"],
])("a save that is %s is reported and kept", (_, spoil, trouble) => {
  const keeper = begin(RIGHT);
  keeper.close();
  const path = join(folder, keeper.file);
  const spoilt = spoil(readFileSync(path, "utf8"));
  writeFileSync(path, spoilt);

  const saved = new SavedData(folder);
  expect(saved.games.list().flatMap((save) => saved.games.resume(save) ?? [])).toEqual([]);
  expect(saved.problems).toEqual([expect.stringContaining(trouble)]);
  expect(readFileSync(path, "utf8")).toBe(spoilt);
});

test("where nothing can be written, closing a game says that it was not saved", () => {
  writeFileSync(join(folder, "saves"), "");
  expect(begin(RIGHT).close()).toBe(false);
});
