import type { Barrier, Tool } from "./sights";

/** A move is a direction from 0 to 7, or this plus a tile to raise or lift a flag there. */
export const FIRST_FLAG_MOVE = 8;

export function flagMove(tile: number): number {
  return FIRST_FLAG_MOVE + tile;
}

/**
 * Why a move was not made. `corner`: a diagonal past a wall or barrier. `squeeze`: a diagonal with no
 * open floor on either side. `uncovered`: a flag where there is no cover. `over`: the game has ended.
 */
export type Obstacle = "wall" | "corner" | "squeeze" | "flag" | "trap" | "uncovered" | "over";

/** What a move did, for the screen to report. */
export type HuntEvent = { readonly tile: number } & (
  | { readonly kind: "blocked"; readonly why: Obstacle }
  | { readonly kind: "blocked"; readonly why: "tool"; readonly barrier: Barrier; readonly tool: Tool }
  | { readonly kind: "uncovered"; readonly tiles: readonly number[] }
  | { readonly kind: "gold"; readonly worth: number }
  | { readonly kind: "tool"; readonly tool: Tool }
  | { readonly kind: "door opened" | "enemy beaten" | "wall broken" }
  | { readonly kind: "flagged" | "unflagged" | "trap" | "won" | "lost" }
);
