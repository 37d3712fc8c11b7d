import { SIDES, stepsOf } from "../../../core/directions";
import type { Area } from "../building/layout";
import type { RuneLine, Site } from "../building/site";
import { spotForItem } from "../building/treasure";
import { isSolid, TileKind } from "../tile-kinds";

/** A shorter line says too little, and a longer one could count more traps than one digit shows. */
const RUNE_LINE = { shortest: 4, longest: 9 };

/**
 * Carves runes in a room's walls. Each line ends at a big wall of the same room, so the room stays a puzzle
 * of its own.
 */
export function carveRunes(site: Site, room: Area, count: number): void {
  const steps = stepsOf(site.grid);
  const floor = new Set(site.tilesOf(room).filter((tile) => !isSolid(site.contents[tile])));
  const isWall = (tile: number): boolean => site.contents[tile] === TileKind.BigWall;
  const lines: RuneLine[] = [];
  for (const tile of site.tilesOf(room, 1).filter(isWall)) {
    for (const direction of SIDES) {
      const area: number[] = [];
      let end = tile + steps[direction];
      for (; floor.has(end); end += steps[direction]) area.push(end);
      const fits = area.length >= RUNE_LINE.shortest && area.length <= RUNE_LINE.longest;
      if (fits && isWall(end)) lines.push({ tile, direction, area });
    }
  }
  const wanted = site.runeLines.length + count;
  for (const line of site.random.shuffle(lines)) {
    const repeats = ({ tile, area }: RuneLine): boolean => tile === line.tile || area[0] === line.area.at(-1);
    if (site.runeLines.length < wanted && !site.runeLines.some(repeats)) site.runeLines.push(line);
  }
}

/** Moss must grow before the traps are laid, so that they are laid with its missing numbers in mind. */
export function growMoss(site: Site, room: Area, percent: number): void {
  for (const tile of site.tilesOf(room)) if (site.random.below(100) < percent) site.moss.add(tile);
}

/** Puts down a true chest that looks just like a mimic. */
export function placeSuspectChest(site: Site, room: Area): void {
  const tile = spotForItem(site, room);
  if (tile === undefined) return;
  site.bury(tile, TileKind.Chest);
  site.shown[tile] = TileKind.SuspectChest;
}

/** Makes one or two of a room's traps look like chests. They stay covered tiles, so no proof changes. */
export function disguiseTraps(site: Site, room: Area): void {
  const traps = site.tilesOf(room).filter((tile) => site.contents[tile] === TileKind.Trap);
  for (const tile of site.random.shuffle(traps).slice(0, 1 + site.random.bit()))
    site.shown[tile] = TileKind.SuspectChest;
}
