import type { Area, Layout } from "./layout";
import { type Barrier, BARRIERS, Sight } from "./sights";
import { best, type Site } from "./site";
import { stow } from "./treasure";
import type { Tuning } from "./tuning";

/*
 * Why no use of a tool can lose a level: each barrier has a tool of its own, which can be fetched by
 * anyone who has come as far as that barrier. So whichever they have cleared, a tool is left for each
 * one that they can reach. A key may itself lie behind an enemy or a small wall, but a sword or a
 * pickaxe lies behind nothing new, and a short cut never gets round a barrier.
 */

const KINDS: readonly Barrier[] = [Sight.SmallWall, Sight.Door, Sight.Enemy];
/** In rooms of the main way. Two are guarded, and the rest leave space for a short cut. */
const GUARDED_EVERY = 6;
/** The fewest steps that a short cut saves. */
const SHORT_CUT_SAVING = 12;
/** How many rooms back a tool may lie. */
const TOOL_RANGE = 2;

/** Bars the main way and the vaults, adds short cuts, and hands out a tool for each. */
export function raiseBarriers(site: Site, layout: Layout, { buriesTools }: Tuning): void {
  const onMainWay = new Set(layout.mainWay);
  chooseBarriers(site, layout, onMainWay);
  for (const area of layout.areas) {
    if (!area.barrier) continue;
    const buried =
      buriesTools && area.children.length === 0 && !onMainWay.has(area) && site.random.below(3) === 0;
    if (supply(site, area.barrier, area.parent!, onMainWay, buried)) site.show(area.entry, area.barrier);
    else area.barrier = undefined;
  }
  for (const { from, tile } of shortCuts(site, layout)) {
    if (!supply(site, Sight.SmallWall, from, onMainWay, false)) continue;
    site.show(tile, Sight.SmallWall);
    site.spareAround(tile);
  }
}

/** A door and an enemy before the last two rooms, more of them further back, and something on most vaults. */
function chooseBarriers({ random }: Site, { areas, mainWay }: Layout, onMainWay: Set<Area>): void {
  const [, ...gated] = mainWay.filter((area) => area.kind === "room" || area === mainWay.at(-1));
  const guards: Barrier[] = [Sight.Door, Sight.Enemy];
  if (gated.length > 1) random.shuffle(guards);
  gated.reverse().forEach((area, back) => (area.barrier = guards.at(back % GUARDED_EVERY)));
  // Taking turns brings every kind into a small level.
  let turn = 0;
  for (const area of areas) {
    if (onMainWay.has(area)) continue;
    const vault = area.children.length === 0 && area.kind !== "corridor";
    if (vault && random.below(5) > 0) area.barrier = KINDS[turn++ % KINDS.length];
  }
}

/** Lays a barrier's tool where anyone who has reached `from` can fetch it, by a detour if there is one. */
function supply(site: Site, barrier: Barrier, from: Area, onMainWay: Set<Area>, buried: boolean): boolean {
  const behind: Area[] = [];
  for (let area: Area | undefined = from; area && from.rooms - area.rooms <= TOOL_RANGE; area = area.parent) {
    behind.push(area);
  }
  const mayHold = (area: Area): boolean =>
    !onMainWay.has(area) &&
    !behind.includes(area) &&
    (!area.barrier || (barrier === Sight.Door && area.barrier !== Sight.Door));
  const aside = behind.flatMap(({ children }) => children.filter(mayHold));
  const rooms = [...behind, ...aside].filter(({ kind }) => kind === "room");
  const detours = barrier === Sight.Door && !buried ? aside : [];
  const choices = [detours, rooms, behind].flatMap((areas) => site.random.shuffle([...areas]));
  return choices.some((area) => stow(site, area, BARRIERS[barrier].item, buried));
}

/** For each stretch between barriers, the wall within it whose breaking saves the most. */
function shortCuts(site: Site, { areas }: Layout): { from: Area; tile: number }[] {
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
        const saving = area.distance - from.distance - site.apart(from.entry, tile);
        if (saving >= SHORT_CUT_SAVING) cuts.push({ from, tile, saving });
      }
    }
    return cuts.length > 0 ? [best(cuts, ({ saving }) => saving)] : [];
  });
}
