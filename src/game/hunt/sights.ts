/** What a tile shows. Uncovered floor shows a number from 0 to 8: the traps in the eight tiles round it. */
export enum Sight {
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
export type Barrier = Sight.Door | Sight.Enemy | Sight.SmallWall;

/** For each barrier, the tool that is used up in passing it, and how that tool looks on the floor. */
export const BARRIERS = {
  [Sight.Door]: { name: "door", tool: "key", item: Sight.Key },
  [Sight.Enemy]: { name: "enemy", tool: "sword", item: Sight.Sword },
  [Sight.SmallWall]: { name: "small wall", tool: "pickaxe", item: Sight.Pickaxe },
} as const;

export const BARRIER_KINDS: readonly Barrier[] = [Sight.SmallWall, Sight.Door, Sight.Enemy];

export function isNumber(sight: Sight): boolean {
  return sight <= Sight.Eight;
}

/** An item is gold or a tool. It hides its tile's number until it is taken. */
export function isItem(sight: Sight): boolean {
  return sight >= Sight.Gold && sight <= Sight.Pickaxe;
}

/** Whether the tile is uncovered floor, which is free to walk on. */
export function isOpen(sight: Sight): boolean {
  return sight <= Sight.Moss;
}

/** Whether the tile may still hide a trap, for all that it shows. */
export function isCovered(sight: Sight): boolean {
  return sight >= Sight.Covered && sight <= Sight.Flag;
}

export function isUnflaggedCover(sight: Sight): boolean {
  return isCovered(sight) && sight !== Sight.Flag;
}

export function isBarrier(sight: Sight): sight is Barrier {
  return sight >= Sight.Door && sight <= Sight.SmallWall;
}

/** Whether the tile is a barrier or a big wall. */
export function isSolid(sight: Sight): boolean {
  return sight >= Sight.Door;
}

/** The gold that an item is worth. */
export function worthOf(sight: Sight): number {
  return sight === Sight.Chest ? 50 : sight === Sight.Gold ? 10 : 0;
}

/** The tool that an item is, if it is one. */
export function toolOf(sight: Sight): Tool | undefined {
  return Object.values(BARRIERS).find(({ item }) => item === sight)?.tool;
}
