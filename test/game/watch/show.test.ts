import { MazeError } from "../../../src/core/errors";
import { Playback } from "../../../src/game/watch/playback";
import { variationOf } from "../../../src/game/watch/programme";
import { parseEntries, Visit } from "../../../src/game/watch/racer";
import { Show } from "../../../src/game/watch/show";
import { generate } from "../../../src/generate/generate";
import { GENERATOR_NAMES } from "../../../src/generate/registry";
import { SOLVER_NAMES } from "../../../src/solve/names";
import { solve } from "../../../src/solve/solve";
import { drawn } from "../../support/drawn";

const ASTAR = parseEntries("astar");

test.each(GENERATOR_NAMES)(
  "a recording of %s ends in the maze that generate makes, and rewinds to wall or to one room",
  (algo) => {
    const options = { algo, width: 7, height: 5, seed: 3, braid: 0.3 };
    const show = Show.ofNewMaze(options, ASTAR, false);
    show.seek(show.carvingLength);
    expect(show.carving.tape.states).toEqual(generate(options).tiles);
    show.seek(0);
    expect(show.carving.tape.states.some(Boolean)).toBe(algo === "division");
  },
);

test.each(SOLVER_NAMES)("a recording of %s agrees with solve, and looks the same going backwards", (algo) => {
  const maze = generate({ width: 8, height: 6, seed: 4, braid: 1 });
  const show = new Show(maze, [{ algo }], true);
  const [{ tape, solution }] = show.racers;
  const unwatched = solve(maze, { algo, diagonal: true });
  expect([tape.length, solution.route]).toEqual([unwatched.expanded, unwatched.route]);

  const frames = Array.from(
    { length: tape.length + 1 },
    (_, step) => (show.seek(step), tape.states.join("")),
  );
  expect(tape.states.filter((state) => state === Visit.CLOSED)).toHaveLength(unwatched.expanded);
  for (let step = tape.length; step >= 0; step--) {
    show.seek(step);
    expect(tape.states.join("")).toBe(frames[step]);
  }
});

test("the current tile has its g and h", () => {
  const show = new Show(drawn("S    E"), ASTAR, false);
  show.seek(3);
  expect(show.racers[0].current).toEqual({ g: 2, h: 3 });
});

test("an overestimate can win the race and lose the shortest route", () => {
  const upsets = Array.from({ length: 20 }, (_, seed) => {
    const maze = generate({ width: 15, height: 10, braid: 0.6, seed });
    return new Show(maze, parseEntries("astar, astar:squared"), false);
  }).filter((show) => show.placeOf(show.racers[1]) === 1 && !show.foundShortest(show.racers[1]));
  expect(upsets.length).toBeGreaterThan(0);
  expect(upsets.every((show) => show.foundShortest(show.racers[0]))).toBe(true);
});

test.each([10, 60])("each phase of a maze %i cells wide plays in ten seconds", (width) => {
  const playback = new Playback(Show.ofNewMaze({ width, height: 10, seed: 1 }, ASTAR, false));
  const secondsWhile = (isGoing) => {
    let frames = 0;
    for (; isGoing(); frames++) playback.advance(25);
    return frames / 40;
  };
  expect(secondsWhile(() => playback.show.isCarving)).toBeCloseTo(10, 0);
  expect(secondsWhile(() => !playback.show.isOver)).toBeCloseTo(10.7, 0);
});

test("a loop varies what the user left open, and keeps the rest", () => {
  const algos = (options) => new Set(Array.from({ length: 60 }, () => variationOf({ options }).options.algo));
  expect(algos({}).size).toBeGreaterThan(1);
  expect([...algos({ algo: "prim" })]).toEqual(["prim"]);
});

test.each(["astar,bfs,dfs,jps,greedy", "astra", "astar:taxi", "", "bfs:euclidean"])(
  "--race %j is refused",
  (list) => {
    expect(() => new Show(drawn("S E"), parseEntries(list), false)).toThrow(MazeError);
  },
);

test("a maze too large to rewind is refused", () => {
  expect(() => Show.ofNewMaze({ width: 5000, height: 5000 }, ASTAR, false)).toThrow("too large to watch");
});
