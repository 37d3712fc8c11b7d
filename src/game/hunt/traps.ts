import { stepsOf } from "../../core/directions";
import type { Layout } from "./layout";
import { rehearse } from "./rehearsal";
import { isItem, Sight } from "./sights";
import type { Site } from "./site";
import { type Stage, stageOf } from "./stage";
import type { Tuning } from "./tuning";

/*
 * Why no level needs a guess: a trap stays only if the whole room can still be cleared from its entry.
 * Clearing a room shows where its traps by each gap are, and none lies just past a gap, so the gap's
 * number proves the first tiles of the next room. Each room is therefore a puzzle of its own.
 */

/** How many changes are tried in a room for each trap wanted. */
const TRIES_PER_TRAP = 6;

/** A tile that should take some thought to reach. */
interface Goal {
  readonly tile: number;
  readonly weight: number;
}

export function layTraps(site: Site, { areas, mainWay, exit }: Layout, tuning: Tuning): void {
  const onward = new Map(mainWay.map((area, at) => [area, mainWay[at + 1]?.entry ?? exit]));
  for (const area of areas) site.spareAround(area.entry);
  for (const room of areas.filter(({ kind }) => kind === "room")) {
    const stage = stageOf(site, room);
    trapRoom(site, stage, goalsOf(stage, onward.get(room)), tuning);
  }
}

/** Adds traps one at a time, then moves them about until the goals are hard enough to reach. */
function trapRoom(site: Site, stage: Stage, goals: Goal[], tuning: Tuning): void {
  const { contents, origins, floor } = stage;
  const spots = floor.filter((tile) => contents[tile] === Sight.Zero && !site.spared.has(origins[tile]));
  const wanted = Math.round((floor.length * tuning.trapPercent) / 100);
  let traps: number[] = [];
  let shortfall = Infinity;

  for (let tries = wanted * TRIES_PER_TRAP; tries > 0 && traps.length < spots.length; tries--) {
    const adding = traps.length < wanted;
    if (!adding && shortfall === 0) break;
    const spot = site.random.pick(spots);
    if (traps.includes(spot)) continue;
    const trial = adding ? [...traps, spot] : traps.with(site.random.below(wanted), spot);
    const missed = shortfallOf(stage, trial, goals, tuning);
    if (missed === undefined || (!adding && missed > shortfall)) continue;
    traps = trial;
    shortfall = missed;
  }
  for (const tile of traps) site.bury(origins[tile], Sight.Trap);
}

/** The tile before the way on counts most; then the items in the open. */
function goalsOf({ grid, sights, origins, floor }: Stage, onward: number | undefined): Goal[] {
  const sides = stepsOf(grid).subarray(0, 4);
  return floor.flatMap((tile) => {
    if (sides.some((side) => origins[tile + side] === onward)) return [{ tile, weight: 4 }];
    return isItem(sights[tile]) ? [{ tile, weight: 1 }] : [];
  });
}

/** How much too easy these traps leave the goals. Undefined if some safe tile would take a guess. */
function shortfallOf(
  stage: Stage,
  traps: number[],
  goals: Goal[],
  { depth, pairs }: Tuning,
): number | undefined {
  const contents = stage.contents.slice();
  for (const tile of traps) contents[tile] = Sight.Trap;
  const efforts = rehearse({ ...stage, contents }, pairs > 0);
  const isSettled = (tile: number): boolean => efforts.has(tile) || contents[tile] === Sight.Trap;
  if (!stage.floor.every(isSettled) || !stage.gaps.every(isSettled)) return undefined;
  return goals.reduce((sum, { tile, weight }) => {
    const effort = efforts.get(tile)!;
    return sum + weight * (Math.max(0, depth - effort.depth) + 3 * Math.max(0, pairs - effort.pairs));
  }, 0);
}
