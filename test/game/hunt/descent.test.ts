import { fingerprint, Random } from "../../../src/core/random";
import { buildFloor } from "../../../src/game/hunt/descent/build-floor";
import { Descent } from "../../../src/game/hunt/descent/descent";
import { LAST_FLOOR, STAIRS } from "../../../src/game/hunt/descent/floors";
import { priceOf, WARES } from "../../../src/game/hunt/descent/landing";
import { RELIC_NAMES } from "../../../src/game/hunt/descent/relics";
import { scoreOf } from "../../../src/game/hunt/descent/score";
import { nextHint } from "../../../src/game/hunt/hint";
import { Hunt } from "../../../src/game/hunt/hunt";
import { STARTING_KIT } from "../../../src/game/hunt/kit";
import { flagMove } from "../../../src/game/hunt/moves";
import { planWalk } from "../../../src/game/hunt/plan";
import { isCovered, TileKind } from "../../../src/game/hunt/tile-kinds";
import { autoplay, blunder, roundsToExit } from "./support";

/** DESCENTS=200 runs the proof over more seeds than there is time for in every check. */
const DESCENTS = Number(process.env.DESCENTS ?? 2);

const finishFloor = (descent) => autoplay(descent.hunt, (move) => descent.move(move));

function landingAfter(floors, seed = 1) {
  const descent = new Descent(seed);
  for (finishFloor(descent); descent.floors.length < floors; finishFloor(descent)) descent.choose("safe");
  return descent;
}

test.each(Array.from({ length: DESCENTS }, (_, seed) => seed))(
  "seed %i: whatever is bought, taken, wasted or sprung, every floor ends with no guess, and the run replays",
  (seed) => {
    const random = new Random(seed);
    const descent = new Descent(seed);
    while (descent.outcome === "playing") {
      const { hunt } = descent;
      blunder(hunt, random, (move) => descent.move(move));
      if (random.bit()) descent.takeHint();
      const { trapsSprung } = hunt;
      expect(finishFloor(descent)).toMatchObject({ outcome: "won", trapsSprung });
      expect(hunt.gold).toBeGreaterThanOrEqual(hunt.level.gold);
      for (const choice of random.shuffle([...WARES, ...RELIC_NAMES]))
        if (random.below(3) > 0) descent.choose(choice);
      expect(descent.gold).toBeGreaterThanOrEqual(0);
      descent.choose(random.pick(STAIRS));
    }
    expect([descent.outcome, descent.floors.length]).toEqual(["won", LAST_FLOOR]);
    const again = Descent.replay(seed, JSON.parse(JSON.stringify(descent.actions)));
    expect([scoreOf(again), again.hunt.known]).toEqual([scoreOf(descent), descent.hunt.known]);
  },
);

test("a saved descent keeps its floors and its shops", () => {
  const floors = [buildFloor(1, 1, "safe"), buildFloor(1, 5, "safe"), buildFloor(1, 10, "rich")];
  const text = JSON.stringify([
    floors.map((floor) => [Object.values(floor), [...floor.moss]]),
    landingAfter(1).landing,
  ]);
  expect(fingerprint(Buffer.from(text))).toBe(784901401);
});

test("the first floor is one small room with no barriers", () => {
  const { width, height, contents } = buildFloor(3, 1, "safe");
  expect([
    width,
    height,
    contents.some((content) => content >= TileKind.Door && content < TileKind.BigWall),
  ]).toEqual([11, 7, false]);
});

test.each(STAIRS)(
  "down the %s stair, one number at a time does for floor 3, and not for floor 4",
  (stair) => {
    for (let seed = 0; seed < 3; seed++) {
      expect([3, 4].map((floor) => roundsToExit(buildFloor(seed, floor, stair), false) < Infinity)).toEqual([
        true,
        false,
      ]);
    }
  },
);

test("the runes are needed, and each counts its line rightly", () => {
  for (let seed = 0; seed < 4; seed++) {
    const floor = buildFloor(seed, 5, "safe");
    expect(autoplay(new Hunt({ ...floor, runes: [] })).outcome).toBe("playing");
    expect(floor.runes).not.toEqual([]);
    for (const { area, count } of floor.runes)
      expect(area.filter((tile) => floor.contents[tile] === TileKind.Trap)).toHaveLength(count);
  }
});

test("with the tools that a stair names, its vaults give the gold that it promises", () => {
  const floor = buildFloor(2, 3, "rich");
  const kit = { ...STARTING_KIT, tools: { key: 1, sword: 1, pickaxe: 1 } };
  const gain = autoplay(new Hunt(floor, [], kit)).gold - autoplay(new Hunt(floor)).gold;
  expect([floor.vaults.length, gain]).toEqual([2, floor.vaults[0].gold + floor.vaults[1].gold]);
});

test("the shop takes gold for what it has, and what is bought goes down the stairs", () => {
  const descent = landingAfter(1);
  const { gold } = descent;
  const price = priceOf(descent.landing.offers[1], []);
  expect([descent.whyNotBuy("life"), descent.choose("life"), descent.choose("probe")]).toEqual([
    "too dear",
    false,
    true,
  ]);
  descent.choose("rich");
  expect([descent.gold, descent.hunt.probes, descent.choose("probe")]).toEqual([gold - price, 1, false]);
});

test("only one of the relics on offer can be taken", () => {
  const descent = landingAfter(1);
  const [first, second] = descent.landing.relics;
  expect([descent.choose(first), descent.choose(second), descent.relics]).toEqual([true, false, [first]]);
});

test("the safe stair gives back a lost life, and the rich one does not", () => {
  const descent = landingAfter(1);
  expect(descent.kitBelow("safe").lives).toBe(3);
  descent.hunt.lives = 1;
  expect(STAIRS.map((stair) => descent.kitBelow(stair).lives)).toEqual([2, 1]);
});

test("the ledger pays for right flags and charges for wrong ones", () => {
  const descent = new Descent(1);
  descent.relics.push("ledger");
  const { known, level } = finishFloor(descent);
  const flags = known.shown.filter((tileKind) => tileKind === TileKind.Flag).length;
  expect([flags > 0, descent.gold]).toEqual([true, descent.hunt.gold + 4 * flags]);

  const careless = Descent.replay(1, descent.actions.slice(0, -1));
  careless.relics.push("ledger");
  careless.move(
    flagMove(
      known.shown.findIndex(
        (tileKind, tile) => tileKind === TileKind.Covered && level.contents[tile] !== TileKind.Trap,
      ),
    ),
  );
  careless.move(descent.actions.at(-1));
  expect(careless.gold).toBe(descent.gold - 20);
});

test("a hint is paid for once, and only if it proves a covered tile safe below the first floor", () => {
  const descent = new Descent(1);
  const charges = new Set();
  while (descent.floors.length < 3) {
    const { known } = descent.hunt;
    const tile = nextHint(known).tile;
    charges.add(
      [descent.floors.length, isCovered(known.shown[tile]), descent.takeHint(), descent.takeHint()].join(),
    );
    planWalk(known, tile).forEach((move) => descent.move(move));
    descent.choose("safe");
  }
  expect([...charges].sort()).toEqual([
    "1,false,false,false",
    "1,true,false,false",
    "2,false,false,false",
    "2,true,true,false",
  ]);
  expect(scoreOf(descent, 2)).toMatchObject({ hints: -80, floors: 200, bottom: 0, lives: 0 });
});

test.each([[["rich"]], [["nonsense"]], [[0.5]], [[-7]], [["hint", "hint"]]])(
  "a run with the actions %j is refused",
  (actions) => {
    expect(() => Descent.replay(1, actions)).toThrow(/cannot be taken|direction/);
  },
);
