import fc from "fast-check";
import { DOWN, LEFT, RIGHT, UP } from "../../../src/core/directions";
import { NoRouteError } from "../../../src/core/errors";
import { createGrid, pointOf, tileAt } from "../../../src/core/grid";
import { runAlong } from "../../../src/game/corridor";
import { asLevel } from "../../../src/game/level/level";
import { costliestTurnOf, efficiencyOf, starsOf } from "../../../src/game/play/debrief";
import { Visibility } from "../../../src/game/play/field-of-view";
import { MazeGame, RESTART } from "../../../src/game/play/maze-game";
import { Ghost } from "../../../src/game/play/ghost";
import { UNDO } from "../../../src/game/play/walk";
import { generate } from "../../../src/generate/generate";
import { solve } from "../../../src/solve/solve";
import { drawn } from "../../support/drawn";

function played(maze, moves, fog = false) {
  const game = new MazeGame({ maze, fog });
  // The hint is mended as the player moves, so it is asked for at every step.
  for (const move of moves) if (game.move(move)) game.guide.hintFrom(game.walk.state);
  return game;
}

const debriefOf = (game) => ({
  efficiency: efficiencyOf(game),
  stars: starsOf(game),
  costliestTurn: costliestTurnOf(game),
});
const movesLeft = (game) => game.guide.movesLeft(game.walk.state);
const repeat = (move, times) => Array(times).fill(move);

test("the hint is a shortest route from wherever the player goes, among loops too", () => {
  const moves = fc.array(fc.oneof({ arbitrary: fc.nat(3), weight: 9 }, fc.constant(UNDO)), {
    maxLength: 120,
    size: "max",
  });
  fc.assert(
    fc.property(fc.nat(), moves, (seed, moves) => {
      const maze = generate({ width: 5, height: 4, braid: 1, seed });
      const game = played(maze, moves);
      const plan = game.guide.hintFrom(game.walk.state).moves();
      expect(plan).toHaveLength(solve(maze, { from: pointOf(maze, game.walk.position) }).steps);
      expect(plan.every((move) => game.move(move))).toBe(true);
      expect(game.isOver).toBe(true);
    }),
    { seed: 2, numRuns: 200 },
  );
});

test("any of several exits wins, and nothing moves afterwards", () => {
  const game = played(drawn("E  S E"), repeat(LEFT, 3));
  expect([game.isOver, game.guide.par, game.move(RIGHT)]).toEqual([true, 2, false]);
});

test("a maze that cannot be played is refused", () => {
  expect(() => played(drawn("S#E"), [])).toThrow(NoRouteError);
  expect(() => played({ ...drawn("S E"), goal: [0, 0] }, [])).toThrow("The start is the exit");
  expect(() => played(createGrid(4003, 4003), [])).toThrow("too large to play");
});

describe("a run", () => {
  test.each([
    ["follows bends to a junction", ["S  ##", "## ##", "#   E"], RIGHT, [RIGHT, RIGHT, DOWN, DOWN]],
    ["ends in a dead end", ["ES  ", "### "], RIGHT, [RIGHT, RIGHT, DOWN]],
    ["stops on the exit", ["S E  "], RIGHT, [RIGHT, RIGHT]],
    ["goes nowhere into a wall", ["S E"], UP, []],
    ["crosses a room", ["E    ", "S    ", "     "], RIGHT, repeat(RIGHT, 4)],
    ["stops beside a room's door", ["###E##", "S     ", "      "], RIGHT, repeat(RIGHT, 3)],
    [
      "stops at a junction on a loop",
      ["S  ", " # ", "   ", " ##", "E##"],
      RIGHT,
      [RIGHT, RIGHT, DOWN, DOWN, LEFT, LEFT],
    ],
  ])("%s", (_, rows, heading, directions) => {
    expect(played(drawn(...rows), []).planRun(heading)).toEqual(directions);
  });

  test("stops after one lap of a loop that has no junction", () => {
    const loop = drawn("S  ", " # ", "  E");
    expect(runAlong(loop, tileAt(loop, 0, 0), RIGHT, () => false)).toHaveLength(8);
  });
});

describe("fog", () => {
  const maze = drawn("#######", "#S    #", "##### #", "#E    #", "#######");
  const sightAt = (game, x, y) => game.fieldOfView.sight[tileAt(maze, x, y)];

  test("shows the corridor, its walls and its openings, and nothing behind a wall", () => {
    const game = played(maze, [], true);
    expect([sightAt(game, 5, 1), sightAt(game, 6, 1), sightAt(game, 5, 2)]).toEqual(
      repeat(Visibility.IN_VIEW, 3),
    );
    expect([1, 2, 3, 4, 5].map((x) => sightAt(game, x, 3))).toEqual(repeat(Visibility.UNSEEN, 5));
  });

  test("remembers what is out of sight", () => {
    const game = played(maze, [...repeat(RIGHT, 4), DOWN, DOWN], true);
    expect([sightAt(game, 1, 1), sightAt(game, 1, 3)]).toEqual([Visibility.REMEMBERED, Visibility.IN_VIEW]);
  });

  test("a click goes only to a tile that was seen", () => {
    expect(played(maze, [], true).planClick(tileAt(maze, 5, 2))).toHaveLength(5);
    expect(played(maze, [], true).planClick(tileAt(maze, 2, 3))).toBeUndefined();
    expect(played(maze, []).planClick(tileAt(maze, 2, 3))).toHaveLength(9);
  });
});

describe("a click", () => {
  const maze = drawn("S      #E", "### ## # ", "###      ");
  const planTo = (moves, x, y) => played(maze, moves).planClick(tileAt(maze, x, y));

  test("goes on as far as the next junction, and chooses no turning", () => {
    expect([planTo([], 2, 0), planTo([], 3, 0)]).toEqual([repeat(RIGHT, 2), repeat(RIGHT, 3)]);
    expect([planTo([], 4, 0), planTo([], 3, 1), planTo([], 8, 0)]).toEqual([undefined, undefined, undefined]);
  });

  test("goes back over walked tiles alone, even where a way that was not walked is shorter", () => {
    const roundTheLoop = [...repeat(RIGHT, 6), DOWN, DOWN, LEFT, LEFT, LEFT];
    expect(planTo(roundTheLoop, 0, 0)).toHaveLength(roundTheLoop.length);
  });
});

describe("a restart", () => {
  const maze = drawn("S         E");

  test("is undone with the walk and the clock as they were", () => {
    const game = played(maze, repeat(RIGHT, 3));
    game.move(RESTART, 60_000);
    expect([game.steps, game.clock.milliseconds, game.clock.isRunning]).toEqual([0, 0, false]);
    [RIGHT, UNDO, UNDO].forEach((move) => game.move(move));
    expect([game.steps, Math.floor(game.clock.milliseconds / 60_000), movesLeft(game)]).toEqual([3, 1, 7]);
  });

  test("leaves the earlier try out of the ghost", () => {
    const game = played(maze, [RIGHT, RIGHT, RESTART, ...repeat(RIGHT, 10)]);
    expect(game.result()).toMatchObject({ stars: 3, run: { moves: repeat(RIGHT, 10) } });
  });
});

describe("the debrief", () => {
  const maze = drawn("S         E", "# ## ######", "#### ######", "#### ######");
  const small = [DOWN, UP];
  const large = [...repeat(DOWN, 3), ...repeat(UP, 3)];

  test("gives three stars for the shortest route, less one a hint", () => {
    const game = played(maze, repeat(RIGHT, 10));
    expect(debriefOf(game)).toEqual({ efficiency: 1, stars: 3, costliestTurn: undefined });
    expect([1, 2, 9].map((hints) => debriefOf(Object.assign(game, { hints })).stars)).toEqual([2, 1, 1]);
    expect(debriefOf(Object.assign(game, { hints: 1, guidedSteps: 6 })).stars).toBe(1);
    expect(debriefOf(Object.assign(game, { isAssisted: true })).stars).toBe(0);
  });

  test("finds the costliest wrong turn", () => {
    const game = played(maze, [RIGHT, ...small, ...repeat(RIGHT, 3), ...large, ...repeat(RIGHT, 6)]);
    const { efficiency, stars, costliestTurn } = debriefOf(game);
    expect([efficiency, stars, costliestTurn.stepsLost]).toEqual([10 / 18, 1, 6]);
    expect(pointOf(maze, costliestTurn.tiles[0])).toEqual([4, 0]);
  });

  test("counts undone steps, so that undo is no free look ahead", () => {
    const game = played(maze, [RIGHT, DOWN, UNDO, DOWN, UNDO, ...repeat(RIGHT, 9)]);
    expect([game.walk.steps, debriefOf(game).efficiency]).toEqual([10, 10 / 12]);
  });

  test("a restart forgets the walk but not the help", () => {
    const game = Object.assign(played(maze, [RIGHT]), { isAssisted: true });
    game.move(RESTART);
    expect([game.walk.steps, game.hints, game.isAssisted, movesLeft(game)]).toEqual([0, 1, false, 10]);
  });
});

test("another try keeps the hints only after the computer's walk, or in a daily maze", () => {
  const hintsAfter = (challenge, help) =>
    Object.assign(new MazeGame({ maze: drawn("S E"), fog: false, ...challenge }), help).anotherTry().hints;
  expect([
    hintsAfter({}, { hints: 2 }),
    hintsAfter({}, { isAssisted: true }),
    hintsAfter({ daily: "2027-01-04" }, { hints: 2 }),
  ]).toEqual([0, 1, 2]);
});

test("a ghost makes each move at its time", () => {
  const maze = drawn("S  E");
  const ghost = new Ghost(asLevel(maze), { moves: [RIGHT, RIGHT, UNDO], times: [0, 500, 900] });
  const columns = [499, 500, 5000].map((time) => (ghost.advanceTo(time), pointOf(maze, ghost.state.tile)[0]));
  expect([columns, ghost.nextMoveAt]).toEqual([[1, 2, 1], Infinity]);
});
