import { DOWN, LEFT, RIGHT, UP } from "../../../core/directions";
import { contains, tileAt } from "../../../core/grid";
import { Visibility } from "../../../game/play/field-of-view";
import type { SpriteName } from "../../look/sprites";
import { type Board, closestTile, type Entity, isWallAt } from "../board";
import { type Eye, WALL_HEIGHT } from "./eye";

/** Nothing further is drawn, so a frame costs the same in a maze of any size. */
export const VIEW_DISTANCE = 40;
const SOLID_SPRITES: readonly SpriteName[] = ["doorA", "doorB", "doorC", "barrier"];

/** Where the ray through one column of the picture meets a wall. */
export interface Hit {
  readonly dx: number;
  readonly dy: number;
  readonly depth: number;
  readonly tile: number;
  /** The direction in which the ray entered the tile. */
  readonly side: number;
  /** How far along the wall's face, from 0 at the viewer's left to 1. */
  readonly along: number;
  /** The rows of the wall's top and foot. */
  readonly top: number;
  readonly foot: number;
  /** A door or a barrier, where the ray met one. */
  readonly solid: Entity | undefined;
}

/** Whether an entity fills its tile, as a wall does. */
export function fillsTile({ sprite }: Entity): boolean {
  return SOLID_SPRITES.includes(sprite);
}

/** Casts a ray for each column, and marks the tiles that they reach in `seen`. */
export function castRays(board: Board, eye: Eye, seen: Uint8Array): Hit[] {
  const solids = new Map(
    board.entities.filter(fillsTile).map((entity) => [closestTile(board.grid, entity), entity]),
  );
  return Array.from({ length: eye.width }, (_, column) => castRay(board, eye, column, solids, seen));
}

/** Amanatides and Woo's traversal: the ray moves to whichever grid line, vertical or horizontal, it meets next. */
function castRay(board: Board, eye: Eye, column: number, solids: Map<number, Entity>, seen: Uint8Array): Hit {
  const { grid } = board;
  const [dx, dy] = eye.rayThrough(column);
  const [depthPerColumn, depthPerRow] = [Math.abs(1 / dx), Math.abs(1 / dy)];
  let [x, y] = [Math.floor(eye.x), Math.floor(eye.y)];
  let nextColumnAt = (dx < 0 ? eye.x - x : x + 1 - eye.x) * depthPerColumn;
  let nextRowAt = (dy < 0 ? eye.y - y : y + 1 - eye.y) * depthPerRow;
  let tile: number;
  let depth: number;
  let side: number;
  do {
    if (nextColumnAt < nextRowAt) {
      depth = nextColumnAt;
      side = dx < 0 ? LEFT : RIGHT;
      x += Math.sign(dx);
      nextColumnAt += depthPerColumn;
    } else {
      depth = nextRowAt;
      side = dy < 0 ? UP : DOWN;
      y += Math.sign(dy);
      nextRowAt += depthPerRow;
    }
    tile = tileAt(grid, x, y);
    seen[tile] = Visibility.IN_VIEW;
    // Where a level ends in open water or a gap, the ray runs on to the horizon.
    if (!contains(grid, x, y) && !isWallAt(board, tile)) depth = VIEW_DISTANCE;
  } while (depth < VIEW_DISTANCE && !isWallAt(board, tile) && !solids.has(tile));

  depth = Math.max(depth, 0.01);
  const place = side === UP || side === DOWN ? eye.x + dx * depth : eye.y + dy * depth;
  const fraction = place - Math.floor(place);
  const along = Math.min(0.999, side === UP || side === RIGHT ? fraction : 1 - fraction);
  const [top, foot] = [eye.rowOf(WALL_HEIGHT, depth), eye.rowOf(0, depth)];
  return { dx, dy, depth, tile, side, along, top, foot, solid: solids.get(tile) };
}
