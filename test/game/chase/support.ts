import { FLOOR, tileAt, WALL } from "../../../src/core/grid";
import { Round } from "../../../src/game/chase/round";
import { buildLevel } from "../../../src/game/level/build";

const MONSTERS = { X: "astar", G: "greedy", R: "seer", L: "lefty" };

/** A round from the rows of a level, in which X, G, R and L are the monsters and O is a power gem. */
export function drawnRound(...rows) {
  const level = buildLevel(rows.map((row) => row.replace(/[XGRLO]/g, " ")));
  const marked = (pattern) =>
    rows.flatMap((row, y) =>
      [...row.matchAll(pattern)].map(({ 0: symbol, index }) => ({ symbol, tile: tileAt(level, index, y) })),
    );
  const tiles = level.tiles.map((_, tile) => (" S*a_".includes(level.symbols[tile]) ? FLOOR : WALL));
  const monsters = marked(/[XGRL]/g);
  const arena = {
    plan: { number: 1, pace: 100, powerTicks: 100, monsters: monsters.map(({ symbol }) => MONSTERS[symbol]) },
    level,
    corridors: { width: level.width, height: level.height, stride: level.stride, tiles },
    powerGems: marked(/O/g).map(({ tile }) => tile),
    homes: monsters.map(({ tile }) => tile),
  };
  const events = [];
  const round = new Round(arena, (event) => events.push(event));
  const kinds = () => events.map(({ kind }) => kind);
  /** Ticks, but no further than a capture or an escape. */
  const run = (ticks) => {
    while (ticks-- > 0 && !["capture", "escape"].includes(kinds().at(-1))) round.tick();
  };
  return { round, player: round.player, monsters: round.monsters, events, kinds, run };
}
