import { pointOf } from "../../../src/core/grid";
import { Random } from "../../../src/core/random";
import { buildLevel } from "../../../src/game/level/build";
import { LevelSolver, TooManyStatesError } from "../../../src/game/level/solver";
import { isWon, lettersOf, startStateOf, step } from "../../../src/game/level/step";
import { naiveMove, naivePar, naiveStart } from "./naive";

const LETTERS = "URDL.";
const solutionOf = (...rows) => {
  const moves = new LevelSolver(buildLevel(rows)).solve();
  return moves && lettersOf(moves);
};

test.each([
  ["the exit is a wall until every gem is taken", ["*SE"], "LRR"],
  ["so a gem behind it is out of reach", ["SE*"], undefined],
  ["a key opens every door of its letter", ["aSAAE"], "LRRRR"],
  ["and no other", ["aSBE"], undefined],
  ["a slide is one move", ["S___E"], "R"],
  ["a slide ends on any other tile", ["S__ _E"], "RR"],
  ["a slide passes an opening", ["S___#", "##E##"], undefined],
  ["a locked door stops a slide", ["S__A ", "##E##"], "RD"],
  ["an arrow is entered only its own way", ["S<E"], undefined],
  ["and left only its own way", ["S> ", "#E "], "RRDL"],
  ["a portal ends a slide", ["S_1#1_E"], "RR"],
  ["stairs lead to the same spot", ["S+#|#-E"], "RR"],
  ["a fall goes on through a second hole", ["E #|#o#|#oS"], "LL"],
  ["a bridge bears one crossing", ["ES=*"], undefined],
  ["the Minotaur outruns the player", ["M S   E"], undefined],
  ["but never walks round a wall", ["M#S   E", "   ####"], "RRRR"],
  ["and keeps off arrows", ["M>S   E"], "RRRR"],
  ["reaching the exit comes before his turn", ["MSE"], "R"],
])("%s", (_, rows, moves) => expect(solutionOf(...rows)).toBe(moves));

test("a move reports what happened, in order", () => {
  const level = buildLevel(["S__aAE"]);
  const { events } = step(level, startStateOf(level), 1);
  expect(events.map(({ kind, tile }) => `${kind} ${pointOf(level, tile)[0]}`)).toEqual([
    "walk 1",
    "slide 2",
    "slide 3",
    "key 3",
    "door 4",
  ]);
});

/** One or two floors, with a few of everything. */
function randomRows(random) {
  const floors = 1 + random.bit();
  const [width, height] = [floors === 1 ? 7 : 4, 4];
  const ground = random.pick(["    #", "  ___#", "______#", "      #~"]);
  const grids = Array.from({ length: floors }, () =>
    Array.from({ length: width * height }, () => random.pick(ground)),
  );
  const spots = random.shuffle([...grids[0].keys()]);
  const things = ["*", "*", "aA", "bB", "11", "^", ">", "v", "<", "=", "=", "M", "M"];
  for (const symbol of ["SE", ...random.shuffle(things).slice(0, random.below(6))].join("")) {
    random.pick(grids)[spots.pop()] = symbol;
  }
  for (const [below, above] of floors === 2 ? ["+-", "+-", " o"] : []) {
    const spot = spots.pop();
    [grids[0][spot], grids[1][spot]] = [below, above];
  }
  return Array.from({ length: height }, (_, y) =>
    grids.map((grid) => grid.slice(y * width, (y + 1) * width).join("")).join("|"),
  );
}

test("one solver agrees with a naive search from every state of a random walk on random levels", () => {
  const random = new Random(12);
  const seen = { winnable: 0, lost: 0 };
  for (let count = 0; count < 120; count++) {
    const rows = randomRows(random);
    const level = buildLevel(rows);
    const solver = new LevelSolver(level);
    let [state, naive] = [startStateOf(level), naiveStart(rows)];
    for (let moves = 0; moves < 9 && !isWon(level, state) && naive.outcome === ""; moves++) {
      if (moves % 3 === 0) {
        const way = solver.solve(state);
        expect([rows, way?.length]).toEqual([rows, naivePar(naive)]);
        if (way) expect([...lettersOf(way)].reduce(naiveMove, naive).outcome).toBe("won");
        seen[way ? "winnable" : "lost"]++;
      }
      const move = random.below(5);
      [state, naive] = [step(level, state, move)?.state ?? state, naiveMove(naive, LETTERS[move])];
      const places = [state.tile, ...state.minotaurs].map((tile) => pointOf(level, tile));
      expect([rows, places]).toEqual([rows, [naive.player, ...naive.bulls]]);
    }
  }
  expect(Math.min(seen.winnable, seen.lost)).toBeGreaterThan(50);
});

test("a search that passes its limit is refused", () => {
  const level = buildLevel(["S======", "=======", "=====~=", "====~*E"]);
  expect(new LevelSolver(level).solve()).toBeUndefined();
  const hard = buildLevel(["S======", "=======", "E====~=", "====~~*"]);
  const solve = () => new LevelSolver(hard).solve(startStateOf(hard), 1000);
  expect(solve).toThrow(TooManyStatesError);
  expect(solve).toThrow("250,000");
});
