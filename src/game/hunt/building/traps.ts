import { sideStepsOf } from "../../../core/directions";
import type { DungeonLayout } from "./layout";
import { rehearse } from "./rehearsal";
import { isItem, TileKind } from "../tile-kinds";
import type { Site } from "./site";
import { copyRoom, type RoomCopy } from "./room-copy";
import type { TrapTuning } from "./tuning";

/*
 * Why no level needs a guess: a trap stays only if the whole room can still be cleared from its entry.
 * No trap lies beside a gap, so stepping into the gap opens the first tiles of the next room. Each room
 * is therefore a puzzle of its own.
 */

/** Having to use two numbers together, or a rune, counts as this many plain deductions. */
const INSIGHT_WEIGHT = 3;

/** A tile that should take some thought to reach. */
interface Goal {
  readonly tile: number;
  readonly weight: number;
}

export function layTraps(site: Site, { areas, mainWay, exit }: DungeonLayout, tuning: TrapTuning): void {
  const onward = new Map(mainWay.map((area, at) => [area, mainWay[at + 1]?.entry ?? exit]));
  for (const area of areas) site.keepTrapsAwayFrom(area.entry);
  for (const area of areas.filter(({ kind }) => kind === "room")) {
    const room = copyRoom(site, area);
    trapRoom(site, room, goalsOf(room, onward.get(area)), tuning);
  }
}

/** Adds traps one at a time, then moves them about until the goals are hard enough to reach. */
function trapRoom(site: Site, room: RoomCopy, goals: Goal[], tuning: TrapTuning): void {
  const { contents, origins, floor } = room;
  const spots = floor.filter((tile) => contents[tile] === TileKind.Zero && !site.trapFree.has(origins[tile]));
  const wanted = Math.round((floor.length * tuning.trapPercent) / 100);
  let traps: number[] = [];
  let shortfall = Infinity;

  for (let tries = wanted * tuning.triesPerTrap; tries > 0 && traps.length < spots.length; tries--) {
    const adding = traps.length < wanted;
    if (!adding && shortfall === 0) break;
    const spot = site.random.pick(spots);
    if (traps.includes(spot)) continue;
    const trial = adding ? [...traps, spot] : traps.with(site.random.below(wanted), spot);
    const missed = shortfallOf(room, trial, goals, tuning);
    if (missed === undefined || (!adding && missed > shortfall)) continue;
    traps = trial;
    shortfall = missed;
  }
  for (const tile of traps) site.bury(origins[tile], TileKind.Trap);
}

/** The tile in front of the room's exit weighs most, and each item in the open weighs a little. */
function goalsOf({ grid, shown, origins, floor }: RoomCopy, onward: number | undefined): Goal[] {
  const sides = sideStepsOf(grid);
  return floor.flatMap((tile) => {
    if (sides.some((side) => origins[tile + side] === onward)) return [{ tile, weight: 4 }];
    return isItem(shown[tile]) ? [{ tile, weight: 1 }] : [];
  });
}

/**
 * Measures how far the goals fall short of the wanted difficulty with these traps. Returns undefined if
 * some safe tile would take a guess.
 */
function shortfallOf(
  room: RoomCopy,
  traps: number[],
  goals: Goal[],
  { depth, pairs }: TrapTuning,
): number | undefined {
  const contents = room.contents.slice();
  for (const tile of traps) contents[tile] = TileKind.Trap;
  const efforts = rehearse({ ...room, contents }, pairs > 0);
  const isSettled = (tile: number): boolean =>
    efforts[tile] !== undefined || contents[tile] === TileKind.Trap;
  if (!room.floor.every(isSettled) || !room.gaps.every(isSettled)) return undefined;

  const withoutRunes =
    room.runeLines.length > 0 ? rehearse({ ...room, contents, runeLines: [] }, pairs > 0) : undefined;
  return goals.reduce((sum, { tile, weight }) => {
    const effort = efforts[tile]!;
    const missingDepth = Math.max(0, depth - effort.depth);
    const missingInsights = Math.max(0, pairs - effort.pairs) + (withoutRunes?.[tile] ? 1 : 0);
    return sum + weight * (missingDepth + INSIGHT_WEIGHT * missingInsights);
  }, 0);
}
