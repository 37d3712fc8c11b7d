import { type Grid, type Point, pointOf, tileAt, WALL } from "../../core/grid";
import { Visibility } from "../../game/play/field-of-view";
import type { SceneryName } from "../look/sceneries";
import type { SpriteName } from "../look/sprites";

/** Something that stands in the maze. Its position is in tiles, and may lie between them. */
export interface Entity {
  readonly sprite: SpriteName;
  readonly x: number;
  readonly y: number;
  /** One character that tells it from others of its kind, such as a portal's number. */
  readonly label?: string;
  /** Gives it an identity from frame to frame, so that the view glides it from tile to tile. */
  readonly id?: string;
  /** The tiles that its last move passed, ending where it stands. Without them, a long move is a jump. */
  readonly path?: readonly Point[];
  /** The direction that it faces. If the player has one, the first-person view follows it and not the turning keys. */
  readonly facing?: number;
}

/** A tile that is neither plain floor nor wall. A gap is the empty space between two floors. Each is also a sprite. */
export type Ground = "ice" | "water" | "bridge" | "gap" | (typeof ONE_WAYS)[number];

/** In the order of the directions. */
export const ONE_WAYS = ["oneWayUp", "oneWayRight", "oneWayDown", "oneWayLeft"] as const;
export const HINT_ARROWS = ["hintUp", "hintRight", "hintDown", "hintLeft"] as const;

/** What has happened on a tile. Each is also the name of its sprite. */
export type FootprintKind = "trail" | "abandoned" | "route" | "wrong";

export const USUAL_LANTERN = 10;

/** The way that a monster means to go, which is drawn in the colour of its sprite. */
export interface PlannedRoute {
  readonly sprite: SpriteName;
  readonly tiles: ArrayLike<number>;
}

/** All that there is to see of a game at one moment. It knows no rules, and is cheap to make for each frame. */
export interface Board {
  /** Keep the same object while the player stays on one floor: the view remembers what was seen of it. */
  readonly grid: Grid;
  readonly scenery?: SceneryName;
  readonly player: Entity;
  /** Exits, gems, doors, monsters and so on. Later ones are drawn over earlier ones, and the player over all. */
  readonly entities: readonly Entity[];
  /** Where it gives a ground, that is drawn even if the grid has a wall. */
  groundAt?(tile: number): Ground | undefined;
  footprintAt?(tile: number): FootprintKind | undefined;
  /** The tiles of the trail, oldest first. The newest are drawn brightest. */
  readonly trail?: ArrayLike<number>;
  /** In a still picture, such as the debrief's, the whole trail is as bright as its newest part. */
  readonly isStill?: boolean;
  /** The direction in which the hint leaves a tile. */
  hintAt?(tile: number): number | undefined;
  /** The tiles of the hint, for a map that is too small to show each one. */
  readonly route?: ArrayLike<number>;
  readonly plans?: readonly PlannedRoute[];
  /** A `Visibility` for each tile. Without it, everything is in view. The exit and the hint always show. */
  readonly sight?: Uint8Array;
  /** How many tiles the player's light reaches, where there is a `sight`. */
  readonly lantern?: number;
  /** Whether a wall stands under a tile on the floor below. It shows faintly through. */
  isOverWall?(tile: number): boolean;
  /** Whether a tile is drawn dimly from above, as on a floor that the player is not on. */
  isDimmed?(tile: number): boolean;
}

/** A short animation on a tile. It never holds up the game. */
export interface Effect {
  /** A pick-up sparkles, a door bursts, a portal ripples, a capture reddens all, and a flash lights one tile. */
  readonly kind: "sparkle" | "burst" | "ripple" | "capture" | "flash";
  readonly x: number;
  readonly y: number;
  /** Lends the effect its colour. */
  readonly sprite?: SpriteName;
  /** Floats up from the tile, as a score does. */
  readonly text?: string;
}

export function entityOn(grid: Grid, sprite: SpriteName, tile: number): Entity {
  const [x, y] = pointOf(grid, tile);
  return { sprite, x, y };
}

/** The tile that an entity is nearest to. */
export function closestTile(grid: Grid, { x, y }: { x: number; y: number }): number {
  return tileAt(grid, Math.round(x), Math.round(y));
}

export function visibilityOf({ sight }: Board, tile: number): number {
  return sight ? sight[tile] : Visibility.IN_VIEW;
}

export function isWallAt(board: Board, tile: number): boolean {
  return board.grid.tiles[tile] === WALL && !board.groundAt?.(tile);
}

export function isOneWay(ground: Ground | undefined): ground is (typeof ONE_WAYS)[number] {
  return ground?.startsWith("oneWay") ?? false;
}

/** Keys and doors carry their letter, so that they can be matched without telling colours apart. */
export function entityLabel({ sprite, label }: Entity): string | undefined {
  const [, kind, letter] = /^(key|door)([A-C])$/.exec(sprite) ?? [];
  return label ?? (kind === "key" ? letter.toLowerCase() : letter);
}

export function isExit({ sprite }: Entity): boolean {
  return sprite === "exit" || sprite === "lockedExit";
}

/** The entities to draw from above, with the player last. The exit shows through the dark, as a beacon. */
export function visibleEntities(board: Board): Entity[] {
  const isSeen = (entity: Entity): boolean =>
    visibilityOf(board, closestTile(board.grid, entity)) !== Visibility.UNSEEN;
  return [...board.entities.filter((entity) => isExit(entity) || isSeen(entity)), board.player];
}
