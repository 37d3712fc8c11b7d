import type { Barrier, Tool } from "./tile-kinds";

/**
 * A move from 0 to 7 is a step in that direction. This number plus a tile puts a flag on the tile, or takes
 * it off.
 */
export const FIRST_FLAG_MOVE = 8;

/** Uses a probe on the eight tiles round the player. */
export const PROBE_MOVE = -1;

export function flagMove(tile: number): number {
  return FIRST_FLAG_MOVE + tile;
}

/**
 * Why a move was not made. A `corner` is a diagonal step past a wall or barrier, and a `squeeze` is one with
 * no open floor on either side. `uncovered` refuses a flag, and `over` means that the game has ended.
 */
export type Obstacle =
  "wall" | "corner" | "squeeze" | "flag" | "trap" | "uncovered" | "no probe" | "nothing to probe" | "over";

/** What a move did, for the screen to report. */
export type HuntEvent = { readonly tile: number } & (
  | { readonly kind: "blocked"; readonly why: Obstacle }
  | { readonly kind: "blocked"; readonly why: "tool"; readonly barrier: Barrier; readonly tool: Tool }
  | { readonly kind: "uncovered"; readonly tiles: readonly number[] }
  | { readonly kind: "gold"; readonly worth: number }
  | { readonly kind: "tool"; readonly tool: Tool }
  | { readonly kind: "cleared"; readonly barrier: Barrier; readonly keptTool: boolean }
  | { readonly kind: "trap"; readonly livesLost: number; readonly wasMimic: boolean }
  | { readonly kind: "probed"; readonly traps: number }
  | { readonly kind: "flagged" | "unflagged" | "won" | "lost" }
);

/** Whether the move that had these events changed nothing. */
export function wasBlocked(events: readonly HuntEvent[]): boolean {
  return events[0]?.kind === "blocked";
}

/** Such a move is saved at once, so that a player cannot kill the program and keep what it showed for free. */
export function givesSecretAway(events: readonly HuntEvent[]): boolean {
  return events.some(({ kind }) => kind === "trap" || kind === "probed" || kind === "won");
}
