import { LEFT, RIGHT } from "../../../src/core/directions";
import { NoRouteError } from "../../../src/core/errors";
import { tileAt } from "../../../src/core/grid";
import { lettersOf } from "../../../src/game/level/step";
import { readLevel } from "../../../src/game/level/text";
import { costliestTurnOf, starsOf } from "../../../src/game/play/debrief";
import { Visibility } from "../../../src/game/play/field-of-view";
import { MazeGame } from "../../../src/game/play/maze-game";
import { UNDO, WAIT_A_TURN } from "../../../src/game/play/walk";
import { SavedData } from "../../../src/game/saved/saved-data";
import { scratchFolder } from "../../support/scratch";

const MOVE_OF = { U: 0, R: 1, D: 2, L: 3, ".": WAIT_A_TURN, u: UNDO };

const levelOf = (rows) => readLevel(["maze level", ...rows].join("\n"));

function played(rows, letters = "", game = new MazeGame({ maze: levelOf(rows), fog: false })) {
  for (const letter of letters) expect(game.move(MOVE_OF[letter])).toBe(true);
  return game;
}

test("a level that cannot be won is refused", () => {
  expect(() => played(["SE*"])).toThrow(NoRouteError);
});

test("undo puts back gems, keys, bridges and the Minotaur", () => {
  const game = played(["Sa*=__ E", "########", "M......."]);
  const { state } = game.walk;
  played([], "RRRRuuuu", game);
  expect([game.walk.state, game.walk.trail.footsteps]).toEqual([state, [state.tile]]);
});

test("the game knows when it can no longer be won, and undo saves it", () => {
  const game = played(["ES>.."], "R");
  expect([game.isLost, game.guide.hintFrom(game.walk.state).moves()]).toEqual([true, []]);
  expect(played([], "u", game).isLost).toBe(false);
});

test("a caught player can only undo", () => {
  const game = played(["ES  M"], "R");
  expect([game.isLost, game.move(LEFT), game.move(WAIT_A_TURN), game.move(UNDO)]).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test("the hint's arrows stop where the way turns back on itself", () => {
  const game = played(["* S E"]);
  const hint = game.guide.hintFrom(game.walk.state);
  const arrows = [0, 1, 2, 3].map((x) => hint.directionAt(tileAt(game.level, x, 0)));
  expect([arrows, lettersOf(hint.moves())]).toEqual([[RIGHT, LEFT, LEFT, undefined], "LLRRRR"]);
});

test("par is three stars however much was undone, and a detour shows in the debrief", () => {
  expect(starsOf(played(["* S  E"], "RRuuLLRRRRR"))).toBe(3);
  const game = played(["* S  E"], "RLLLRRRRR");
  expect([starsOf(game), costliestTurnOf(game).stepsLost]).toEqual([2, 2]);
});

describe("a run or a click", () => {
  const click = (game, x, y) => {
    const moves = game.planClick(tileAt(game.level, x, y));
    return moves && lettersOf(moves);
  };

  test("stops at a pick-up, before a locked door, and when the Minotaur stirs", () => {
    expect(lettersOf(played(["S * E"]).planRun(RIGHT))).toBe("RR");
    expect(lettersOf(played(["aS  AE"]).planRun(RIGHT))).toBe("RR");
    expect(lettersOf(played(["S    E", "######", "#M...."]).planRun(RIGHT))).toBe("RR");
  });

  test("never chooses a turning, on foot or on ice", () => {
    expect(click(played(["S  *", "# ##", "#  E"]), 3, 0)).toBeUndefined();
    const game = played(["S___", "###_", "E___"]);
    expect([click(game, 2, 0), click(game, 3, 2), click(game, 0, 2)]).toEqual(["R", undefined, undefined]);
  });

  test("goes back over the trail only where plain walking leads", () => {
    expect(click(played(["S  *  E", "## ####"], "RRRR"), 0, 0)).toBe("LLLL");
    expect(click(played(["S >   E"], "RRRR"), 0, 0)).toBeUndefined();
  });
});

test("in the dark, gems glint, oil widens the light for good, and a map shows all", () => {
  const game = played(["lantern: 1", "Si m    * E"]);
  const seen = () =>
    Array.from({ length: 11 }, (_, x) => " .o"[game.fieldOfView.sight[tileAt(game.level, x, 0)]]).join("");
  expect([Visibility.REMEMBERED, seen()]).toEqual([1, "oo .    .  "]);
  played([], "Ru", game);
  expect(seen()).toBe("oooo.   .  ");
  played([], "RRR", game);
  expect(seen()).toBe("ooooooo....");
});

test("a saved level comes back with its rules, its name and every move", () => {
  const folder = scratchFolder();
  const rows = ["name: Yard", "lantern: 2", "Sa_+..|...-AE", "######|######", "#..M..|......"];
  const game = played(rows);
  const keeper = new SavedData(folder).games.begin(game);
  played([], ".RRuR", game);
  keeper.close();
  const { games } = new SavedData(folder);
  const resumed = games.resume(games.list()[0]).game;
  expect([resumed.level.name, resumed.walk.states, resumed.fieldOfView.sight]).toEqual([
    "Yard",
    game.walk.states,
    game.fieldOfView.sight,
  ]);
});

describe("a level with more gems than any search could order", () => {
  const field = Array(6).fill("*".repeat(20));

  test("is won by its guide from wherever the player is, round the shut exit", () => {
    const game = played([`S.E${"*".repeat(17)}`, ...field], "DDRRD");
    const moves = game.guide.hintFrom(game.walk.state).moves();
    expect(moves.every((move) => game.move(move))).toBe(true);
    expect([game.isOver, game.guide.isParProven]).toEqual([true, false]);
  });

  test("is refused if a gem lies behind the exit", () => {
    expect(() => played(["*ES", "##*", ...field])).toThrow(NoRouteError);
  });
});
