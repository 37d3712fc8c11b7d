import type { Area, DungeonLayout } from "./layout";
import { TileKind } from "../tile-kinds";
import type { Site } from "./site";

/**
 * Puts an item on bare floor, away from the area's entry and its other items. Returns false if there is no
 * space.
 */
export function placeItem(site: Site, area: Area, item: TileKind, buried = false): boolean {
  const tile = spotForItem(site, area);
  if (tile === undefined) return false;
  if (buried) site.bury(tile, item);
  else site.show(tile, item);
  return true;
}

export function spotForItem(site: Site, area: Area): number | undefined {
  const tiles = site.tilesOf(area);
  const free = tiles.filter((tile) => site.contents[tile] === TileKind.Zero && tile !== area.entry);
  if (free.length === 0) return undefined;
  const taken = [area.entry, ...tiles.filter((tile) => site.contents[tile] !== TileKind.Zero)];
  return site.bestOfFew(free, 4, (spot) => Math.min(...taken.map((other) => site.stepsBetween(spot, other))));
}

/** Puts a little gold along the main way, and most of it where only a detour leads. */
export function scatterGold(site: Site, { areas, mainWay }: DungeonLayout): void {
  const onMainWay = new Set(mainWay);
  for (const area of areas) {
    const deadEnd = area.children.length === 0 && !onMainWay.has(area);
    if (deadEnd && (area.barrier || area.kind === "room")) placeItem(site, area, TileKind.Chest);
    if (deadEnd || area.kind === "room") placeItem(site, area, TileKind.Gold);
    if (area.kind === "room") placeItem(site, area, TileKind.Gold, true);
  }
}
