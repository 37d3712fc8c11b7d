/**
 * What a tile shows. Uncovered floor shows a number from 0 to 8, which counts the traps in the eight tiles
 * round it. The functions below test for ranges, so the order of the kinds matters.
 */
export enum TileKind {
  Zero = 0,
  Eight = 8,
  Gold,
  Chest,
  Key,
  Sword,
  Pickaxe,
  /** Uncovered floor whose number cannot be read. */
  Moss,
  Covered,
  /** A covered tile that looks like a chest. It holds either a chest or a trap, which is called a mimic. */
  SuspectChest,
  Flag,
  /** A trap that has been sprung, or found by a probe. */
  Trap,
  Exit,
  Door,
  Enemy,
  SmallWall,
  BigWall,
}

export const TOOLS = ["key", "sword", "pickaxe"] as const;
export type Tool = (typeof TOOLS)[number];
export type Barrier = TileKind.Door | TileKind.Enemy | TileKind.SmallWall;

/** For each barrier, the tool that is used up in passing it, and how that tool looks on the floor. */
export const BARRIERS = {
  [TileKind.Door]: { name: "door", tool: "key", item: TileKind.Key },
  [TileKind.Enemy]: { name: "enemy", tool: "sword", item: TileKind.Sword },
  [TileKind.SmallWall]: { name: "small wall", tool: "pickaxe", item: TileKind.Pickaxe },
} as const;

export const BARRIER_KINDS: readonly Barrier[] = [TileKind.SmallWall, TileKind.Door, TileKind.Enemy];

export function showsNumber(tileKind: TileKind): boolean {
  return tileKind <= TileKind.Eight;
}

/** An item is gold or a tool. It hides its tile's number until it is taken. */
export function isItem(tileKind: TileKind): boolean {
  return tileKind >= TileKind.Gold && tileKind <= TileKind.Pickaxe;
}

/** Whether the tile is uncovered floor, which is free to walk on. */
export function isOpen(tileKind: TileKind): boolean {
  return tileKind <= TileKind.Moss;
}

/** Whether the tile is still covered, so that it may hide a trap. A flagged tile is. */
export function isCovered(tileKind: TileKind): boolean {
  return tileKind >= TileKind.Covered && tileKind <= TileKind.Flag;
}

export function isUnflaggedCover(tileKind: TileKind): boolean {
  return isCovered(tileKind) && tileKind !== TileKind.Flag;
}

export function isBarrier(tileKind: TileKind): tileKind is Barrier {
  return tileKind >= TileKind.Door && tileKind <= TileKind.SmallWall;
}

/** Whether the tile is a barrier or a big wall. */
export function isSolid(tileKind: TileKind): boolean {
  return tileKind >= TileKind.Door;
}

/** The gold that an item is worth. */
export function worthOf(tileKind: TileKind): number {
  return tileKind === TileKind.Chest ? 50 : tileKind === TileKind.Gold ? 10 : 0;
}

/** The tool that an item is, if it is one. */
export function toolOf(tileKind: TileKind): Tool | undefined {
  return Object.values(BARRIERS).find(({ item }) => item === tileKind)?.tool;
}
