import type { Grid } from "../../core/grid";
import type { Rune } from "./dungeon";
import { BARRIERS, isBarrier, isOpen, type TileKind, type Tool } from "./tile-kinds";

export type HuntOutcome = "playing" | "won" | "lost";

/** Everything that the player sees. It is plain data, so nothing that is given it can peek at the level. */
export interface Knowledge {
  /** Its walls are the big walls. */
  readonly grid: Grid;
  /** By tile, what it shows. */
  readonly shown: ArrayLike<TileKind>;
  readonly runes: readonly Rune[];
  /** The player's tile. */
  readonly position: number;
  readonly tools: Readonly<Record<Tool, number>>;
  readonly gold: number;
  readonly totalGold: number;
  readonly outcome: HuntOutcome;
}

/** The map that walks are planned on: uncovered floor is floor, and all else is wall. */
export function openGround({ grid, shown }: Knowledge): Grid {
  return { ...grid, tiles: grid.tiles.map((_, tile) => Number(isOpen(shown[tile]))) };
}

/** Whether the tile holds a barrier that the player has the tool for. */
export function canClear({ shown, tools }: Knowledge, tile: number): boolean {
  const tileKind = shown[tile];
  return isBarrier(tileKind) && tools[BARRIERS[tileKind].tool] > 0;
}
