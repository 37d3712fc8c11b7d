import { Random, SEED_RANGE, seedOf } from "../../../core/random";
import { maxBy } from "../../max-by";
import { supplyTool } from "../building/barriers";
import { floorplan } from "../building/floorplan";
import { type Area, type DungeonLayout, layOutDungeon } from "../building/layout";
import { Site } from "../building/site";
import { layTraps } from "../building/traps";
import { placeItem } from "../building/treasure";
import type { Dungeon } from "../dungeon";
import { type Barrier, BARRIER_KINDS, BARRIERS, TileKind, worthOf } from "../tile-kinds";
import { designOf, type FloorDesign, type Stair } from "./floors";
import { carveRunes, disguiseTraps, growMoss, placeSuspectChest } from "./room-features";

/*
 * Why nothing that is carried, bought or spent can shut the player in: one kind of barrier guards the way
 * to the stairs, and the floor holds a tool for each of those. Vaults are shut by the other two kinds, and
 * hold only gold. A floor is built without a look at the player's kit, and more tools only open more.
 */

/** A dead end with chests in it, for which the floor need not hold a tool. */
export interface Vault {
  readonly barrier: Barrier;
  readonly gold: number;
}

export interface DescentFloor extends Dungeon {
  readonly vaults: readonly Vault[];
  /** The gold outside the vaults. The player is told this and the number of traps before choosing a stair. */
  readonly gold: number;
  readonly traps: number;
}

/** How many layouts are drawn, of which the one closest to the design is kept. */
const LAYOUTS_TRIED = 40;

/** The same seed, floor number and stair always give the same floor. */
export function buildFloor(seed: number, floor: number, stair: Stair): DescentFloor {
  const design = designOf(floor, stair);
  const { site, layout } = chooseLayout(new Random(seedOf(`${seed} floor ${floor} ${stair}`)), design);
  const rooms = roomsOf(layout);
  const [guard, ...vaultBarriers] = site.random.shuffle([...BARRIER_KINDS]);
  const vaults = sealVaults(site, layout, design, vaultBarriers);
  guardMainWay(site, layout, design, guard);
  if (design.hasSpareTool)
    placeItem(site, site.random.pick(rooms), BARRIERS[site.random.pick(BARRIER_KINDS)].item);
  for (const room of rooms) furnish(site, room, design);
  layTraps(site, layout, design);
  if (design.hasMimics) for (const room of rooms) disguiseTraps(site, room);
  const allGold = site.contents.reduce((sum, content) => sum + worthOf(content), 0);
  const gold = vaults.reduce((rest, vault) => rest - vault.gold, allGold);
  const traps = site.contents.filter((content) => content === TileKind.Trap).length;
  return { ...site.finish(layout.areas[0].entry, layout.exit), vaults, gold, traps };
}

function chooseLayout(random: Random, design: FloorDesign): { site: Site; layout: DungeonLayout } {
  const { width, height } = design;
  const candidates = Array.from({ length: LAYOUTS_TRIED }, () => {
    const site = new Site(width, height, new Random(random.below(SEED_RANGE)));
    return { site, layout: layOutDungeon(site, floorplan(width, height, site.random)) };
  });
  return maxBy(candidates, ({ layout }) => {
    const missingVaults = Math.max(0, design.vaults.length - deadEndsOf(layout).length);
    const roomsOffTheWay = roomsOf(layout).filter((room) => !layout.mainWay.includes(room)).length;
    return -3 * Math.abs(roomsOf(layout).length - design.rooms) - 2 * missingVaults - roomsOffTheWay;
  });
}

function roomsOf({ areas }: DungeonLayout): Area[] {
  return areas.filter(({ kind }) => kind === "room");
}

/** Lists the closets and corridors that lead nowhere. */
function deadEndsOf({ areas, mainWay }: DungeonLayout): Area[] {
  return areas.filter(
    (area) => area.children.length === 0 && area.kind !== "room" && !mainWay.includes(area),
  );
}

function sealVaults(
  site: Site,
  layout: DungeonLayout,
  design: FloorDesign,
  barriers: readonly Barrier[],
): Vault[] {
  const deadEnds = site.random.shuffle(deadEndsOf(layout)).slice(0, design.vaults.length);
  return deadEnds.map((area, at) => {
    const barrier = barriers[at];
    area.barrier = barrier;
    site.show(area.entry, barrier);
    let gold = 0;
    for (let chests = 1 + site.random.below(design.vaults[at]); chests > 0; chests--) {
      if (placeItem(site, area, TileKind.Chest)) gold += worthOf(TileKind.Chest);
    }
    return { barrier, gold };
  });
}

/** Bars the last rooms on the way to the stairs, each only if its tool finds a place before it. */
function guardMainWay(site: Site, { mainWay }: DungeonLayout, { guards }: FloorDesign, guard: Barrier): void {
  const isOpenDetour = (area: Area): boolean => !area.barrier && !mainWay.includes(area);
  const rooms = mainWay.filter(({ kind, parent }) => kind === "room" && parent);
  for (const room of rooms.reverse().slice(0, guards)) {
    if (!supplyTool(site, guard, room.parent!, isOpenDetour)) continue;
    room.barrier = guard;
    site.show(room.entry, guard);
  }
}

function furnish(site: Site, room: Area, design: FloorDesign): void {
  for (let chest = 0; chest < design.chests; chest++) placeItem(site, room, TileKind.Chest);
  placeItem(site, room, TileKind.Gold);
  placeItem(site, room, TileKind.Gold, true);
  if (design.hasMimics && site.random.below(3) > 0) placeSuspectChest(site, room);
  growMoss(site, room, design.mossPercent);
  carveRunes(site, room, design.runesPerRoom);
}
