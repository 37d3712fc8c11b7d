import { MazeError } from "../core/errors";
import { LIMITS } from "../core/limits";
import { grouped } from "../core/words";
import type { Size } from "../generate/recipe";

const MOST_TILES = { play: LIMITS.playTiles, watch: LIMITS.watchTiles };
type Activity = keyof typeof MOST_TILES;

/** Refuses a maze that is too large for an activity. The size is in tiles. */
export function checkTiles(activity: Activity, { width, height }: Size): void {
  const most = MOST_TILES[activity];
  if (width * height <= most) return;
  const side = (Math.sqrt(most) - 1) / 2;
  throw new MazeError(
    `This maze is too large to ${activity}. The limit is ${grouped(most)} tiles (${side}x${side} cells).`,
  );
}

/** Refuses a size in cells, before any time goes into making the maze. */
export function checkCells(activity: Activity, { width = 0, height = 0 }: Partial<Size>): void {
  checkTiles(activity, { width: 2 * width + 1, height: 2 * height + 1 });
}
