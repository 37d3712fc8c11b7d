import { clamp } from "../../../core/clamp";
import { type Grid, tileAt } from "../../../core/grid";
import { Visibility } from "../../../game/play/field-of-view";
import type { SpriteName } from "../../look/sprites";
import { type Board, closestTile, type Entity, USUAL_LANTERN, visibilityOf } from "../board";
import type { Eye, Projection } from "./eye";
import { fillsTile, type Hit, VIEW_DISTANCE } from "./rays";

/** What the eye sees in one frame, before it is drawn in pixels or in characters. */
export interface Raycast {
  readonly board: Board;
  readonly eye: Eye;
  /** One for each column. */
  readonly hits: readonly Hit[];
}

/** An entity as a flat square picture that faces the eye. Its place and size are in pixels. */
export interface Billboard extends Projection {
  readonly entity: Entity;
  readonly left: number;
  readonly top: number;
  readonly size: number;
}

/** The height of a sprite and of its foot above the floor, in tiles. */
const SIZES: Partial<Record<SpriteName, [height: number, lift: number]>> = {
  gem: [0.4, 0.14],
  powerGem: [0.56, 0.1],
  keyA: [0.44, 0.14],
  keyB: [0.44, 0.14],
  keyC: [0.44, 0.14],
  oil: [0.4, 0],
  scroll: [0.4, 0.1],
  chest: [0.5, -0.06],
  ghost: [0.5, 0.12],
  portal: [0.86, 0.02],
  openDoor: [0.9, 0],
  minotaur: [0.86, 0],
};
const USUAL_SIZE = [0.68, 0];
/** Anything nearer is on the player's own tile, and would fill the picture. */
const NEAREST = 0.6;
/** A Minotaur on the player's own tile is shown face to face. */
const CAPTOR_DEPTH = 0.8;
/** The depth at which haze has hidden about two thirds of a colour. */
const HAZE_DEPTH = 9;

/** The entities in front of the eye, furthest first. */
export function billboardsOf({ board, eye }: Raycast): Billboard[] {
  const billboards: Billboard[] = [];
  for (const entity of board.entities) {
    const isCaptor =
      board.player.sprite === "caught" &&
      entity.sprite === "minotaur" &&
      closestTile(board.grid, entity) === closestTile(board.grid, board.player);
    const { column, depth } = isCaptor ? { column: eye.width / 2, depth: CAPTOR_DEPTH } : eye.project(entity);
    if (depth < NEAREST || depth > VIEW_DISTANCE || fillsTile(entity)) continue;
    if (visibilityOf(board, closestTile(board.grid, entity)) === Visibility.UNSEEN) continue;
    const [height, lift] = SIZES[entity.sprite] ?? USUAL_SIZE;
    const size = (height * eye.focalLength) / depth;
    billboards.push({
      entity,
      column,
      depth,
      size,
      left: column - size / 2,
      top: eye.rowOf(lift + height, depth),
    });
  }
  return billboards.sort((a, b) => b.depth - a.depth);
}

/** How much of a colour is lost at a depth, from 0 to 1: to haze, or in the dark to the lantern's limit. */
export function hazeAt({ sight, lantern = USUAL_LANTERN }: Board, depth: number): number {
  if (!sight) return 1 - Math.exp(-Math.max(0, depth - 1) / HAZE_DEPTH);
  return 1 - Math.max(0, 1 - Math.max(0, depth - 0.8) / (lantern + 0.5)) ** 1.6;
}

/** The tile of floor that is seen at a pixel; undefined where that is a wall or the sky. */
export function floorTileAt({ board, eye, hits }: Raycast, column: number, row: number): number | undefined {
  const hit = hits[column];
  if (!hit || row + 0.5 < hit.foot) return undefined;
  const depth = eye.floorDepthAt(row);
  return tileContaining(board.grid, eye.x + hit.dx * depth, eye.y + hit.dy * depth);
}

/** Beyond the grid, its edge is taken to go on for ever. */
export function tileContaining(grid: Grid, x: number, y: number): number {
  return tileAt(grid, clamp(Math.floor(x), 0, grid.width - 1), clamp(Math.floor(y), 0, grid.height - 1));
}
