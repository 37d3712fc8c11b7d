import { DOWN, LEFT } from "../../../src/core/directions";
import { fingerprint, Random } from "../../../src/core/random";
import { buildArena } from "../../../src/game/chase/arena";
import { Chase, DROP_WALL } from "../../../src/game/chase/chase";
import { ChaseGame } from "../../../src/game/chase/chase-game";
import {
  carefulPlayer,
  playOut,
  recklessPlayer,
  stillPlayer,
} from "../../../src/game/chase/computer-players";
import { ChaseScore } from "../../../src/game/chase/score";
import { ticksIn } from "../../../src/game/chase/ticks";
import { rowsOfLevel } from "../../../src/game/level/build";
import SAVED_CHASE from "./saved-chase.json";

const seeds = (count) => [...Array(count).keys()];
const summaryOf = ({ ticks, phase, lives, walls, score, roundNumber, round }) => ({
  ticks,
  phase,
  lives,
  walls,
  roundNumber,
  points: score.points,
  positions: [round.player, ...round.monsters].map((mover) => mover.position),
});

test("nothing moves until the first direction is pressed", () => {
  const chase = new Chase(1);
  const before = summaryOf(chase);
  chase.press(DROP_WALL);
  for (let tick = 0; tick < 50; tick++) chase.tick();
  expect(summaryOf(chase)).toEqual(before);
});

test("a held key gives the same game as one press", () => {
  const [tapped, held] = [new Chase(1), new Chase(1)];
  tapped.press(LEFT);
  for (let tick = 0; tick < 80; tick++) {
    held.press(LEFT);
    held.tick();
    tapped.tick();
  }
  expect([summaryOf(held), held.presses]).toEqual([summaryOf(tapped), [[0, LEFT]]]);
});

test("a game is its seed and its moves", () => {
  const chase = playOut(2, carefulPlayer(), 3000);
  expect(chase.roundNumber).toBeGreaterThan(1);
  expect(summaryOf(ChaseGame.replay(2, new ChaseGame(chase).moves, chase.ticks).chase)).toEqual(
    summaryOf(chase),
  );
});

test("presses that do not fit are refused", () => {
  expect(() => Chase.replay(1, [[0, DOWN]], 100_000)).toThrow("do not fit");
});

test("under random keys nobody enters a wall, jumps, or passes through a hunter", () => {
  const random = new Random(1);
  const faults = [];
  for (const seed of seeds(24)) {
    const chase = new Chase(seed);
    chase.round = chase.startRound(4 + (seed % 8));
    while (chase.phase !== "over" && chase.ticks < 1500) {
      if (random.below(4) === 0) chase.press(random.below(5));
      chase.walls = 1;
      const { player, monsters, corridors, arena } = chase.round;
      const wasRunning = chase.phase === "running";
      const before = monsters.map((monster) => monster.position);
      chase.tick();
      if (!wasRunning || chase.phase !== "running") continue;
      if (!arena.level.tiles[player.nearestTile]) faults.push([seed, "player in a wall"]);
      monsters.forEach((monster, at) => {
        if (monster.mood === "asleep") return;
        const [x, y] = monster.position;
        if (!corridors.tiles[monster.nearestTile]) faults.push([seed, "monster in a wall"]);
        if (Math.abs(x - before[at][0]) + Math.abs(y - before[at][1]) > 0.3) faults.push([seed, "jump"]);
        if (monster.mood === "hunting" && monster.distanceTo(player) < 0.6) faults.push([seed, "overlap"]);
      });
    }
  }
  expect(faults).toEqual([]);
});

test("streaks, daring and each further monster raise the points", () => {
  const score = new ChaseScore();
  const gem = (isDaring) => score.add({ kind: "gem", isDaring });
  expect([false, false, true, false, false, false].map(gem)).toEqual([10, 20, 90, 40, 50, 50]);
  for (let tick = 0; tick < ticksIn(2); tick++) score.tick();
  expect(gem(false)).toBe(10);
  const kinds = ["power", "eat", "eat", "power", "eat"];
  expect(kinds.map((kind) => score.add({ kind }))).toEqual([50, 200, 400, 50, 200]);
  expect(score.add({ kind: "escape" }, { arena: { plan: { number: 2 } }, age: ticksIn(50) })).toBe(700);
});

describe("the tuning", () => {
  test("a player who stands still loses within half a minute", () => {
    const ticks = seeds(10).map((seed) => playOut(seed, stillPlayer()).ticks);
    expect(Math.max(...ticks)).toBeLessThan(ticksIn(30));
  });

  test("one who ignores the monsters seldom clears the second round", () => {
    const cleared = seeds(16).filter((seed) => playOut(seed, recklessPlayer()).roundNumber > 2);
    expect(cleared.length).toBeLessThanOrEqual(3);
  });

  test("a careful one clears several", () => {
    const cleared = seeds(3).map((seed) => playOut(seed, carefulPlayer(), ticksIn(200)).roundNumber - 1);
    expect(cleared.sort()[1]).toBeGreaterThanOrEqual(3);
  });
});

describe("what seeds and saves mean never changes", () => {
  test("the rounds of a seed", () => {
    const text = seeds(12)
      .flatMap((at) => rowsOfLevel(buildArena(7, at + 1).level))
      .join("\n");
    expect(fingerprint(Buffer.from(text))).toMatchInlineSnapshot(`233733994`);
  });

  test("a saved chase", () => {
    const { seed, moves, ticks } = SAVED_CHASE;
    const { chase } = ChaseGame.replay(seed, moves, ticks);
    expect([chase.roundNumber, chase.lives, chase.score.points]).toMatchInlineSnapshot(`
     [
       10,
       0,
       25750,
     ]
    `);
  });
});
