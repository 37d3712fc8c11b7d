import { FLOOR } from "../../core/grid";
import { directionsBetween } from "../routes";
import { canClear, type Knowledge, openGround } from "./knowledge";
import { isOpen, isUnflaggedCover, TileKind } from "./tile-kinds";

/**
 * The directions of the shortest walk to `target` over open floor, or undefined if there is none.
 * Only the last step may enter a covered tile, the exit, or a barrier whose tool is held.
 */
export function planWalk(known: Knowledge, target: number): number[] | undefined {
  const tileKind = known.shown[target];
  const enterable = isOpen(tileKind) || isUnflaggedCover(tileKind) || tileKind === TileKind.Exit;
  if (known.outcome !== "playing" || !(enterable || canClear(known, target))) return undefined;

  const ground = openGround(known);
  ground.tiles[target] = FLOOR;
  return directionsBetween(ground, known.position, target, true);
}
