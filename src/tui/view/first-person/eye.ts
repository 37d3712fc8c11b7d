import type { Entity } from "../board";

/** Heights are in tiles. Walls are a little low, to let in the sky. */
export const WALL_HEIGHT = 0.9;
const EYE_HEIGHT = 0.5;
/** The eye stands back from the middle of its tile, from where the openings to each side can be seen. */
const STEP_BACK = 0.42;

/** Where something appears to the eye. */
export interface Projection {
  readonly column: number;
  /** How far ahead it is, in tiles. It is behind the eye if this is negative. */
  readonly depth: number;
}

/** A pinhole camera that stands in the maze, and sees a picture of `width` by `height` square pixels. */
export class Eye {
  /** In tiles, where a tile's middle is half way between two whole numbers. */
  readonly x: number;
  readonly y: number;
  readonly horizon: number;
  /** The pixels that one tile spans at a depth of one tile. */
  readonly focalLength: number;
  private readonly aheadX: number;
  private readonly aheadY: number;

  /** `angle` is in radians, clockwise from north. */
  constructor(
    player: Entity,
    readonly angle: number,
    readonly width: number,
    readonly height: number,
  ) {
    this.aheadX = Math.sin(angle);
    this.aheadY = -Math.cos(angle);
    this.x = player.x + 0.5 - STEP_BACK * this.aheadX;
    this.y = player.y + 0.5 - STEP_BACK * this.aheadY;
    this.horizon = Math.round(height * 0.44);
    this.focalLength = Math.max(width * 0.36, Math.min(width * 0.55, height * 0.8));
  }

  /** How far the ray through a column moves across and down the maze for each tile of depth. */
  rayThrough(column: number): [dx: number, dy: number] {
    const sideways = (column + 0.5 - this.width / 2) / this.focalLength;
    return [this.aheadX - sideways * this.aheadY, this.aheadY + sideways * this.aheadX];
  }

  /** The compass bearing of the ray through a column, in radians. */
  bearingOf(column: number): number {
    return this.angle + Math.atan((column + 0.5 - this.width / 2) / this.focalLength);
  }

  project(entity: { x: number; y: number }): Projection {
    const [dx, dy] = [entity.x + 0.5 - this.x, entity.y + 0.5 - this.y];
    const depth = dx * this.aheadX + dy * this.aheadY;
    const sideways = dy * this.aheadX - dx * this.aheadY;
    return { column: this.width / 2 + (sideways * this.focalLength) / depth, depth };
  }

  /** The row at which a point appears, given its height above the floor. */
  rowOf(height: number, depth: number): number {
    return this.horizon + ((EYE_HEIGHT - height) * this.focalLength) / depth;
  }

  /** The depth of the floor that is seen in a row below the horizon. */
  floorDepthAt(row: number): number {
    return (EYE_HEIGHT * this.focalLength) / (row + 0.5 - this.horizon);
  }
}
