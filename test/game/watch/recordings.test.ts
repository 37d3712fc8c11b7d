import { sideStepsOf } from "../../../src/core/directions";
import { MazeError } from "../../../src/core/errors";
import { floodFill, unvisitedTiles } from "../../../src/core/flood-fill";
import { parseEntries } from "../../../src/game/watch/entries";
import { optionsForNext } from "../../../src/game/watch/options";
import { Playback } from "../../../src/game/watch/playback";
import { Race } from "../../../src/game/watch/race";
import { recordTimeline } from "../../../src/game/watch/timeline";
import { generate } from "../../../src/generate/generate";
import { GENERATOR_NAMES } from "../../../src/generate/registry";
import { SOLVER_NAMES } from "../../../src/solve/names";
import { solve } from "../../../src/solve/solve";
import { pseudocodeOfCarving } from "../../../src/tui/watch/pseudocode";
import { drawn } from "../../support/drawn";

const record = (options) => recordTimeline(options, (mazeOptions) => mazeOptions);

describe.each(GENERATOR_NAMES)("a recording of %s", (algo) => {
  const mazeOptions = { algo, width: 7, height: 5, seed: 3, braid: 0.3 };

  test("ends in the maze that generate makes, and rewinds to wall or to one room", () => {
    const timeline = record({ mazeOptions });
    const { tape } = timeline.carvingInProgress;
    timeline.seek(timeline.carvingLength);
    expect(tape.states).toEqual(generate(mazeOptions).tiles);
    timeline.seek(0);
    expect(tape.states.some(Boolean)).toBe(algo === "division");
  });

  test("lights a line of its pseudocode at every step, and the last only for loops and ends", () => {
    const carving = record({ mazeOptions }).carvingInProgress;
    const perfectLength = record({ mazeOptions: { ...mazeOptions, braid: 0 } }).carvingLength - 2;
    for (let step = 0; step <= carving.tape.length; step++) {
      carving.tape.seek(step);
      const { lines, current } = pseudocodeOfCarving(carving);
      expect(lines[current].length).toBeLessThanOrEqual(28);
      expect(current === lines.length - 1).toBe(step > perfectLength);
    }
  });
});

test.each(["kruskal", "eller"])("the sets of %s are the joined pieces, at every step", (algo) => {
  const { tape, sets, maze } = record({
    mazeOptions: { algo, width: 6, height: 5, seed: 2 },
  }).carvingInProgress;
  for (let step = 1; step <= tape.length; step++) {
    tape.seek(step);
    const unvisited = tape.states.slice();
    const pieces = Array.from(unvisitedTiles(unvisited), (first) => {
      const numbers = new Set();
      floodFill(unvisited, sideStepsOf(maze), [first], (tile) => void numbers.add(sets.setAt(tile, step)));
      return [...numbers];
    });
    expect(pieces.filter(({ length }) => length !== 1)).toEqual([]);
    expect(new Set(pieces.flat()).size).toBe(pieces.length);
  }
});

describe.each([...SOLVER_NAMES, "astar:squared", "astar:euclidean"])("a recording of %s", (name) => {
  const [entry] = parseEntries(name);
  const plain = generate({ width: 8, height: 6, seed: 4, braid: 1 });
  const field = drawn("S        ", "   #     ", "   #  #  ", "   ####  ", "      # E");
  const muddy = [plain, field].map((maze) => ({
    ...maze,
    costs: maze.tiles.map((_, tile) => 1 + ((tile * tile) % 7)),
  }));

  test.each([false, true])(
    "shows next on its open list what solve expands next (diagonal: %s)",
    (diagonal) => {
      for (const maze of [plain, field, ...muddy]) {
        const expansions = [];
        const observer = { expand: (tile, g, h, f) => expansions.push({ tile, g, h, f }) };
        solve(maze, { ...entry, diagonal, observer });
        const race = new Race(maze, [entry], diagonal);
        const [search] = race.searches;
        // Going backwards shows that a step does not depend on the ones that were shown before it.
        for (const [turn, { tile, g, f }] of [...expansions.entries()].reverse()) {
          race.seek(3 * turn);
          expect(search.openList(1).head).toMatchObject([
            { tile, g: expect.closeTo(g), f: expect.closeTo(f) },
          ]);
          expect(search.visitOf(tile)).toBe("open");
          race.seek(3 * turn + 1);
          expect([search.action, search.current, search.expanded]).toEqual(["take", tile, turn]);
        }
      }
    },
  );
});

test("a search with no route ends by finding its open list empty", () => {
  const race = new Race(drawn("S#E"), parseEntries("astar"), false);
  const actions = Array.from(
    { length: race.length + 1 },
    (_, step) => (race.seek(step), race.searches[0].action),
  );
  expect(actions).toEqual(["start", "take", "test", "expand", "loop", "fail"]);
});

test.each([
  ["greedy", [false, true], 2],
  ["overestimate", [true, false], 2],
  ["mud", [false, true], 2],
  ["jumps", [true, true], 1],
])("the %s scene makes its point", (readyScene, areCheapest, placeOfFirst) => {
  const { race } = record({ readyScene });
  expect(race.searches.map((search) => race.foundCheapest(search))).toEqual(areCheapest);
  expect(race.placeOf(race.searches[0])).toBe(placeOfFirst);
});

test.each([10, 60])("each phase of a maze %i cells wide plays in ten seconds", (width) => {
  const playback = new Playback(record({ mazeOptions: { width, height: 10, seed: 1 } }));
  const secondsWhile = (isGoing) => {
    let frames = 0;
    for (; isGoing(); frames++) playback.advance(25);
    return frames / 40;
  };
  expect(secondsWhile(() => playback.timeline.carvingInProgress)).toBeCloseTo(10, 0);
  expect(secondsWhile(() => !playback.timeline.isOver)).toBeCloseTo(10.7, 0);
});

test("a loop varies what the user left open, and keeps the rest", () => {
  const algos = (mazeOptions) =>
    new Set(Array.from({ length: 60 }, () => optionsForNext({ mazeOptions }).mazeOptions.algo));
  expect(algos({}).size).toBeGreaterThan(1);
  expect([...algos({ algo: "prim" })]).toEqual(["prim"]);
});

test.each(["astar,bfs,dfs,jps,greedy", "astra", "astar:taxi", "", "bfs:euclidean"])(
  "--race %j is refused",
  (list) => {
    expect(() => new Race(drawn("S E"), parseEntries(list), false)).toThrow(MazeError);
  },
);

test("a maze too large to rewind is refused", () => {
  expect(() => record({ mazeOptions: { width: 5000, height: 5000 } })).toThrow("too large to watch");
});
