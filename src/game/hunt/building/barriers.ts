import { maxBy } from "../../max-by";
import type { Area, DungeonLayout } from "./layout";
import { type Barrier, BARRIER_KINDS, BARRIERS, TileKind } from "../tile-kinds";
import { type Site } from "./site";
import { placeItem } from "./treasure";
import type { Tuning } from "./tuning";

/*
 * Why no use of a tool can lose a level: each barrier has a tool of its own, which can be fetched by
 * anyone who has come as far as that barrier. So whichever they have cleared, a tool is left for each
 * one that they can reach. A key may itself lie behind an enemy or a small wall, but a sword or a
 * pickaxe lies behind nothing new, and a short cut never gets round a barrier.
 */

/** The main way has two guarded rooms in each stretch of this many. The rest leave space for a short cut. */
const GUARDED_EVERY = 6;
/** The fewest steps that a short cut saves. */
const SHORT_CUT_SAVING = 12;
/** How many rooms back a tool may lie. */
const TOOL_RANGE = 2;

/** Bars the main way and the vaults, adds short cuts, and hands out a tool for each. */
export function raiseBarriers(site: Site, layout: DungeonLayout, { buriesTools }: Tuning): void {
  const onMainWay = new Set(layout.mainWay);
  chooseBarriers(site, layout, onMainWay);
  const isOpenDetour = (area: Area): boolean => !onMainWay.has(area) && !area.barrier;
  const mayHoldKey = (area: Area): boolean => !onMainWay.has(area) && area.barrier !== TileKind.Door;
  for (const area of layout.areas) {
    if (!area.barrier) continue;
    const buried =
      buriesTools && area.children.length === 0 && !onMainWay.has(area) && site.random.below(3) === 0;
    const mayHold = area.barrier === TileKind.Door ? mayHoldKey : isOpenDetour;
    if (supplyTool(site, area.barrier, area.parent!, mayHold, buried)) site.show(area.entry, area.barrier);
    else area.barrier = undefined;
  }
  for (const { from, tile } of shortCuts(site, layout)) {
    if (!supplyTool(site, TileKind.SmallWall, from, isOpenDetour)) continue;
    site.show(tile, TileKind.SmallWall);
    site.keepTrapsAwayFrom(tile);
  }
}

/** Puts a door and an enemy before the last two rooms, more further back, and a barrier on most dead ends. */
function chooseBarriers({ random }: Site, { areas, mainWay }: DungeonLayout, onMainWay: Set<Area>): void {
  const [, ...gated] = mainWay.filter((area) => area.kind === "room" || area === mainWay.at(-1));
  const guards: Barrier[] = [TileKind.Door, TileKind.Enemy];
  if (gated.length > 1) random.shuffle(guards);
  gated.reverse().forEach((area, fromExit) => {
    const place = fromExit % GUARDED_EVERY;
    if (place < guards.length) area.barrier = guards[place];
  });
  // The kinds of barrier take turns, so that even a small level has them all.
  let turn = 0;
  for (const area of areas) {
    if (onMainWay.has(area)) continue;
    const vault = area.children.length === 0 && area.kind !== "corridor";
    if (vault && random.below(5) > 0) area.barrier = BARRIER_KINDS[turn++ % BARRIER_KINDS.length];
  }
}

/**
 * Lays a barrier's tool where anyone who has reached `from` can fetch it: on the way there, or in an area
 * beside that way which `mayHold` allows. Returns false if there is no space.
 */
export function supplyTool(
  site: Site,
  barrier: Barrier,
  from: Area,
  mayHold: (area: Area) => boolean,
  buried = false,
): boolean {
  const onTheWay: Area[] = [];
  for (let area: Area | undefined = from; area && from.rooms - area.rooms <= TOOL_RANGE; area = area.parent) {
    onTheWay.push(area);
  }
  const aside = onTheWay.flatMap(({ children }) =>
    children.filter((area) => !onTheWay.includes(area) && mayHold(area)),
  );
  const rooms = [...onTheWay, ...aside].filter(({ kind }) => kind === "room");
  const detours = barrier === TileKind.Door && !buried ? aside : [];
  const choices = [detours, rooms, onTheWay].flatMap((areas) => site.random.shuffle([...areas]));
  return choices.some((area) => placeItem(site, area, BARRIERS[barrier].item, buried));
}

/** Finds, for each stretch between barriers, the wall within it whose breaking saves the most. */
function shortCuts(site: Site, { areas }: DungeonLayout): { from: Area; tile: number }[] {
  const stretchOf = new Map<Area, Area[]>();
  for (const area of areas) {
    const stretch = area.parent && !area.barrier ? stretchOf.get(area.parent)! : [];
    stretchOf.set(area, stretch);
    stretch.push(area);
  }
  return [...new Set(stretchOf.values())].flatMap((stretch) => {
    const nearSide = new Map<number, Area>();
    const cuts: { from: Area; tile: number; saving: number }[] = [];
    for (const area of stretch) {
      for (const { tile } of site.gapsOf(area)) {
        const from = nearSide.get(tile);
        nearSide.set(tile, area);
        if (!from || from === area.parent) continue;
        const saving = area.distance - from.distance - site.stepsBetween(from.entry, tile);
        if (saving >= SHORT_CUT_SAVING) cuts.push({ from, tile, saving });
      }
    }
    return cuts.length > 0 ? [maxBy(cuts, ({ saving }) => saving)] : [];
  });
}
