import type { Grid } from "../../core/grid";
import { BARRIERS, isBarrier, isOpen, type Sight, type Tool } from "./sights";

export type Outcome = "playing" | "won" | "lost";

/** All that the player sees and nothing else: plain data, with no way back to the level. */
export interface Knowledge {
  /** Its walls are the big walls. */
  readonly grid: Grid;
  /** By tile. */
  readonly sights: ArrayLike<Sight>;
  /** The player's tile. */
  readonly position: number;
  readonly tools: Readonly<Record<Tool, number>>;
  readonly gold: number;
  readonly totalGold: number;
  readonly outcome: Outcome;
}

/** The map that walks are planned on: numbers and items are floor, and all else is wall. */
export function openGround({ grid, sights }: Knowledge): Grid {
  return { ...grid, tiles: grid.tiles.map((_, tile) => +isOpen(sights[tile])) };
}

/** Whether the tile holds a barrier that the player has the tool for. */
export function canClear({ sights, tools }: Knowledge, tile: number): boolean {
  const sight = sights[tile];
  return isBarrier(sight) && tools[BARRIERS[sight].tool] > 0;
}
