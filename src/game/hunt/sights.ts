/** What a tile shows. Uncovered floor shows a number from 0 to 8: the traps in the eight tiles round it. */
export enum Sight {
  Zero = 0,
  Eight = 8,
  Gold,
  Chest,
  Key,
  Sword,
  Pickaxe,
  Covered,
  Flag,
  /** A trap that has been sprung. */
  Trap,
  Exit,
  Door,
  Enemy,
  SmallWall,
  BigWall,
}

export type Tool = "key" | "sword" | "pickaxe";
export type Barrier = Sight.Door | Sight.Enemy | Sight.SmallWall;

/** For each barrier, the tool that is used up in passing it, and how that tool looks on the floor. */
export const BARRIERS = {
  [Sight.Door]: { name: "door", tool: "key", item: Sight.Key },
  [Sight.Enemy]: { name: "enemy", tool: "sword", item: Sight.Sword },
  [Sight.SmallWall]: { name: "small wall", tool: "pickaxe", item: Sight.Pickaxe },
} as const;

export function isNumber(sight: Sight): boolean {
  return sight <= Sight.Eight;
}

/** Gold or a tool. It hides its tile's number until it is taken. */
export function isItem(sight: Sight): boolean {
  return sight >= Sight.Gold && sight <= Sight.Pickaxe;
}

/** A number or an item: floor that is free to walk on. */
export function isOpen(sight: Sight): boolean {
  return sight <= Sight.Pickaxe;
}

/** With or without a flag. */
export function isCovered(sight: Sight): boolean {
  return sight === Sight.Covered || sight === Sight.Flag;
}

export function isBarrier(sight: Sight): sight is Barrier {
  return sight >= Sight.Door && sight <= Sight.SmallWall;
}

/** A barrier or a big wall. */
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
