import { tileAt } from "../../../core/grid";
import { Visibility } from "../../../game/play/field-of-view";
import type { Camera } from "../../draw/camera";
import type { SpriteName } from "../../look/sprites";
import { type Board, type Entity, HINT_ARROWS, isOneWay, isWallAt, visibilityOf } from "../board";
import { isWritten } from "./footprints";
import { ART_SCALE } from "./tile-painter";

/**
 * The marks on the floor that are drawn as sprites: the arrows of the hint and of one-way tiles, and
 * whatever the floor has too few pixels to give a shape.
 */
export function floorMarks(board: Board, { left, top, right, bottom, zoom }: Camera): Entity[] {
  const marks: Entity[] = [];
  for (let y = top; y < bottom; y++) {
    for (let x = left, tile = tileAt(board.grid, left, y); x < right; x++, tile++) {
      const sprite = isWallAt(board, tile) ? undefined : markAt(board, tile, x, y, zoom.columns);
      if (sprite) marks.push({ sprite, x, y });
    }
  }
  return marks;
}

function markAt(board: Board, tile: number, x: number, y: number, scale: number): SpriteName | undefined {
  const ground = visibilityOf(board, tile) === Visibility.UNSEEN ? undefined : board.groundAt?.(tile);
  if (isOneWay(ground)) return ground;
  const hint = board.hintAt?.(tile);
  if (hint !== undefined) return HINT_ARROWS[hint];
  if (scale === 1 || scale >= ART_SCALE) return undefined;
  const footprint = board.footprintAt?.(tile);
  if (footprint) return isWritten(footprint, scale) ? footprint : undefined;
  // A glint on every tile of ice would look like a pattern of walls.
  return ground === "ice" && (x + 2 * y) % 3 !== 0 ? undefined : ground;
}
