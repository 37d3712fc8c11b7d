import { MazeError } from "../../../src/core/errors";
import { Hunt } from "../../../src/game/hunt/hunt";
import { STARTING_KIT } from "../../../src/game/hunt/kit";
import { createHuntLevel } from "../../../src/game/hunt/level";
import { flagMove, PROBE_MOVE } from "../../../src/game/hunt/moves";
import { TileKind } from "../../../src/game/hunt/tile-kinds";
import { at, autoplay, huntOn, levelOf, seen, walk } from "./support";

const kinds = (events) => events.map(({ kind, why }) => why ?? kind);

describe("uncovering", () => {
  test("a zero opens the area up to the numbers, and stops at a door", () => {
    // prettier-ignore
    const hunt = huntOn(
      "########",
      "#S...*.#",
      "#..g...#",
      "#D######",
      "#......E",
      "########",
    );
    // prettier-ignore
    expect(seen(hunt)).toEqual([
      "########",
      "#@  1..#",
      "#  $1..#",
      "#D######",
      "#......E",
      "########",
    ]);
  });

  test("a number opens only its own tile, and counts all eight round it", () => {
    const hunt = huntOn("#####", "#***#", "#S.*#", "#***#", "#####");
    expect(walk(hunt, "e")).toEqual([{ kind: "uncovered", tile: at(hunt, 2, 2), tiles: [at(hunt, 2, 2)] }]);
    expect(hunt.known.shown[hunt.position]).toBe(7);
    expect(walk(hunt, "w")).toEqual([]);
    expect(hunt.steps).toBe(2);
  });

  test("a zero sweeps away a wrong flag", () => {
    const hunt = huntOn("#######", "#*S...E", "#######");
    hunt.toggleFlag(at(hunt, 5, 1));
    walk(hunt, "e");
    expect(seen(hunt)[1]).toBe("#.1@  E");
  });

  test("gold is taken once, and then its tile shows a number", () => {
    const hunt = huntOn("#######", "#*SgC*#", "#######");
    expect(kinds(walk(hunt, "e"))).toEqual(["uncovered", "gold"]);
    expect(walk(hunt, "e")[1]).toMatchObject({ kind: "gold", worth: 50 });
    walk(hunt, "w e w w");
    expect([hunt.gold, hunt.totalGold, seen(hunt)[1]]).toEqual([60, 60, "#.@ 1.#"]);
  });
});

describe("blocked moves", () => {
  test.each([
    ["wall", "n", ["####", "#S.#", "#..#", "####"]],
    ["corner", "se", ["####", "#S##", "#..#", "####"]],
    ["corner", "se", ["####", "#SD#", "#..#", "####"]],
    ["squeeze", "se", ["####", "#S*#", "#..#", "####"]],
    ["tool", "e", ["####", "#SM#", "#..#", "####"]],
  ])("%s, going %s", (why, step, rows) => {
    const hunt = huntOn(...rows);
    expect(kinds(walk(hunt, step))).toEqual([why]);
    expect([hunt.position, hunt.steps, hunt.moves]).toEqual([at(hunt, 1, 1), 0, []]);
  });

  test("a diagonal may pass a covered tile if the other side is open", () => {
    const hunt = huntOn("####", "#S*#", "#1.#", "####");
    walk(hunt, "se");
    expect(hunt.position).toBe(at(hunt, 2, 2));
  });

  test("a flag blocks until it is lifted, and goes only on cover", () => {
    const hunt = huntOn("#####", "#*S.#", "#####");
    expect(kinds(hunt.toggleFlag(at(hunt, 3, 1)))).toEqual(["flagged"]);
    expect(kinds(walk(hunt, "e"))).toEqual(["flag"]);
    expect(kinds(hunt.toggleFlag(at(hunt, 3, 1)))).toEqual(["unflagged"]);
    expect(kinds(walk(hunt, "e"))).toEqual(["uncovered"]);
    for (const tile of [hunt.position, 0, -5, 1e9])
      expect(kinds(hunt.toggleFlag(tile))).toEqual(["uncovered"]);
  });
});

test.each([
  ["k", "D", "key"],
  ["w", "M", "sword"],
  ["p", "%", "pickaxe"],
])("%s clears one %s and nothing else", (item, barrier, tool) => {
  const others = "kwp".replace(item, "");
  const hunt = huntOn("##########", `#${item}S${others}${barrier}.${barrier}.#`, "##########");
  expect(walk(hunt, "e e e")).toMatchObject([{ kind: "blocked", why: "tool", tool }]);
  expect(walk(hunt, "w w w")[1]).toMatchObject({ kind: "tool", tool });
  expect(kinds(walk(hunt, "e e e e"))).toEqual(["cleared", "uncovered"]);
  expect(kinds(walk(hunt, "e e"))).toEqual(["tool"]);
  expect(hunt.tools).toEqual({ key: 1, sword: 1, pickaxe: 1, [tool]: 0 });
});

describe("the end", () => {
  const rows = ["#####", "#.*.#", "#*S*#", "#*..E", "#####"];

  test("a trap costs a life, stays in sight and blocks, and the player stays put", () => {
    const hunt = huntOn(...rows);
    expect(kinds(walk(hunt, "e"))).toEqual(["trap"]);
    expect(walk(hunt, "e")).toMatchObject([{ kind: "blocked", why: "trap" }]);
    expect([hunt.lives, seen(hunt)[2], hunt.traps]).toEqual([2, "#.@*#", []]);
  });

  test("the third trap loses, and only then are the traps listed", () => {
    const hunt = huntOn(...rows);
    expect(kinds(walk(hunt, "e n w"))).toEqual(["trap", "lost"]);
    expect(hunt.outcome).toBe("lost");
    expect(hunt.traps).toEqual([at(hunt, 2, 1), at(hunt, 1, 2), at(hunt, 3, 2), at(hunt, 1, 3)]);
    expect(kinds([...walk(hunt, "s"), ...hunt.toggleFlag(at(hunt, 1, 1))])).toEqual(["over", "over"]);
  });

  test("the exit wins", () => {
    const hunt = huntOn(...rows);
    expect(kinds(walk(hunt, "s e e"))).toEqual(["won"]);
    expect([hunt.outcome, hunt.steps]).toEqual(["won", 3]);
  });
});

describe("the descent's rules", () => {
  const equipped = (kit, ...rows) => new Hunt(levelOf(...rows), [], { ...STARTING_KIT, ...kit });

  test("a mimic is counted as a trap, keeps its disguise under a flag, and bites", () => {
    const hunt = huntOn("####", "#S!#", "####");
    hunt.toggleFlag(at(hunt, 2, 1));
    hunt.toggleFlag(at(hunt, 2, 1));
    expect([seen(hunt)[1], hunt.known.shown[hunt.position]]).toEqual(["#@?#", 1]);
    expect(walk(hunt, "e")).toMatchObject([{ kind: "trap", wasMimic: true, livesLost: 1 }]);
  });

  test("moss hides a number, but not a zero", () => {
    const hunt = huntOn("#######", "#S,,,*#", "#######");
    expect(seen(hunt)[1]).toBe("#@  m.#");
    expect(walk(hunt, "e e e")).toEqual([]);
  });

  test("a probe shows the eight tiles round the player, and takes neither a life nor the gold", () => {
    const hunt = equipped({ probes: 2 }, "######", "#*g..#", "#.S*.#", "######");
    expect(hunt.apply(PROBE_MOVE)).toMatchObject([{ kind: "probed", traps: 2 }]);
    expect(seen(hunt).slice(1, 3)).toEqual(["#*$1.#", "#1@*.#"]);
    expect(kinds(hunt.apply(PROBE_MOVE))).toEqual(["nothing to probe"]);
    expect([hunt.lives, hunt.gold, hunt.probes]).toEqual([3, 0, 1]);
  });

  test("a shield takes the first trap, and a heavy trap takes no more lives than are left", () => {
    const hunt = equipped({ shields: 1, trapDamage: 2 }, "#####", "#.*.#", "#*S*#", "#####");
    expect(["e", "n", "w"].map((step) => walk(hunt, step)[0].livesLost)).toEqual([0, 2, 1]);
    expect([hunt.lives, hunt.outcome]).toEqual([0, "lost"]);
  });

  test("a repair saves a tool once", () => {
    const hunt = equipped({ repairs: 1 }, "########", "#SkDDD.#", "########");
    expect(kinds(walk(hunt, "e e e e"))).toEqual(["tool"]);
    expect(hunt.position).toBe(at(hunt, 4, 1));
  });
});

describe("saved moves", () => {
  const level = createHuntLevel({ width: 10, height: 6, seed: "saved" });

  test("replay to the same state, and leave the level as it was", () => {
    const played = autoplay(new Hunt(level));
    const replayed = new Hunt(level, JSON.parse(JSON.stringify(played.moves)));
    expect([replayed.known, replayed.steps]).toEqual([played.known, played.steps]);
    expect(level).toEqual(createHuntLevel({ code: level.code }));
    expect(() => new Hunt(level, [...played.moves, 0])).toThrow(MazeError);
  });

  test.each([[[-1]], [[0.5]], [[null]], [["1"]], [[flagMove(0)]], [[1e12]], [new Array(40).fill(0)]])(
    "refuse %j",
    (moves) => expect(() => new Hunt(level, moves)).toThrow(/^Move \d+ of the saved hunt cannot be made/),
  );
});

describe("knowledge", () => {
  test("is the same for two levels that look the same", () => {
    const one = huntOn("######", "#S*g.#", "#....E", "######");
    const other = huntOn("######", "#S..*#", "#*.g*E", "######");
    expect(one.known).toEqual(other.known);
  });

  test("is a copy, which neither changes the game nor changes with it", () => {
    const hunt = huntOn("#####", "#*S.E", "#####");
    const before = hunt.known;
    before.shown[at(hunt, 3, 1)] = TileKind.BigWall;
    expect(kinds(walk(hunt, "e"))).toEqual(["uncovered"]);
    expect([before.position, hunt.known.position]).toEqual([at(hunt, 2, 1), at(hunt, 3, 1)]);
  });
});
