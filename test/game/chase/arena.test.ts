import { neighbourOf, SIDES } from "../../../src/core/directions";
import { FLOOR, tileAt, WALL } from "../../../src/core/grid";
import { buildArena } from "../../../src/game/chase/arena";
import { rulesOf } from "../../../src/game/level/build";
import { tilesHolding, startTileOf } from "../../../src/game/level/level";
import { distancesFrom } from "../../../src/solve/distances";

const arenas = Array.from({ length: 36 }, (_, at) => buildArena(at, 1 + (at % 12)));
const floorOf = ({ tiles }) => [...tiles.keys()].filter((tile) => tiles[tile] === FLOOR);

test("no one tile cuts the corridors in two, so there are no dead ends", () => {
  for (const { corridors } of arenas.slice(0, 12)) {
    const floor = floorOf(corridors);
    const cutsOff = (tile) => {
      const tiles = corridors.tiles.with(tile, WALL);
      const distances = distancesFrom({ ...corridors, tiles }, [floor.find((other) => other !== tile)]);
      return floor.some((other) => other !== tile && distances[other] < 0);
    };
    expect(floor.filter(cutsOff)).toEqual([]);
  }
});

test("no block touches the outer wall", () => {
  for (const { corridors } of arenas) {
    const { width, height, tiles } = corridors;
    const ring = [
      ...Array.from({ length: width - 2 }, (_, x) => [1, height - 2].map((y) => tileAt(corridors, x + 1, y))),
      ...Array.from({ length: height - 2 }, (_, y) => [1, width - 2].map((x) => tileAt(corridors, x, y + 1))),
    ];
    expect(ring.flat().filter((tile) => tiles[tile] !== FLOOR)).toEqual([]);
  }
});

test("every gem lies in the corridors, and no monster starts near", () => {
  for (const { corridors, level, homes, plan } of arenas) {
    const distances = distancesFrom(corridors, [startTileOf(level)]);
    expect(tilesHolding(level, "*").filter((tile) => distances[tile] > 0)).toHaveLength(plan.gems);
    expect(Math.min(...homes.map((home) => distances[home]))).toBeGreaterThanOrEqual(12);
  }
});

test("the exit, portals, doors and arrows are no part of the monsters' corridors", () => {
  const symbolsOnlyForPlayer = arenas.flatMap(({ level, corridors }) =>
    floorOf(level)
      .filter((tile) => corridors.tiles[tile] === WALL)
      .map((tile) => level.symbols[tile]),
  );
  expect(new Set(symbolsOnlyForPlayer)).toEqual(new Set("E12B^>v<"));
});

test("ice never slides the player past a turning", () => {
  const icy = arenas.filter(({ plan }) => plan.twists.includes("ice"));
  expect(icy.length).toBeGreaterThan(3);
  for (const { level } of icy) {
    const waysFrom = (tile) => SIDES.filter((side) => level.tiles[neighbourOf(level, tile, side)] === FLOOR);
    expect(new Set(tilesHolding(level, "_").map((tile) => waysFrom(tile).join()))).toEqual(
      new Set(["0,2", "1,3"]),
    );
  }
});

test("rounds bring in one monster at a time, and then the campaign's rules", () => {
  expect(
    arenas.slice(0, 9).map(({ homes, level }) => [homes.length, ...rulesOf(level).slice(1)].join(" ")),
  ).toEqual(["1", "2", "3", "4", "4 portals", "4 ice", "4 keys", "4 one-way", "4 dark"]);
  expect(rulesOf(arenas[9].level)).toHaveLength(3);
});
