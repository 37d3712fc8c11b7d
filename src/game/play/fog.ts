import { columnOf, contains, FLOOR, type Grid, isFloor, rowOf, tileAt } from "../../core/grid";

export const Visibility = { UNSEEN: 0, REMEMBERED: 1, IN_VIEW: 2 } as const;

const RADIUS = 10;

/** What a player who cannot see the whole maze has in view, and has seen. */
export interface FieldOfView {
  /** A `Visibility` for each tile. */
  readonly sight: Uint8Array;
  /** How many tiles away the player can see. */
  readonly radius: number;
  lookFrom(eye: number): void;
}

/** In fog the player sees along straight lines, as far as the nearest wall. */
export class Fog implements FieldOfView {
  readonly radius = RADIUS;
  readonly sight: Uint8Array;
  private inView: number[] = [];

  constructor(private readonly grid: Grid) {
    this.sight = new Uint8Array(grid.tiles.length);
  }

  lookFrom(eye: number): void {
    for (const tile of this.inView) this.sight[tile] = Visibility.REMEMBERED;
    this.inView = [];
    const x = columnOf(this.grid, eye);
    const y = rowOf(this.grid, eye);
    for (let dy = -RADIUS; dy <= RADIUS; dy++) {
      for (let dx = -RADIUS; dx <= RADIUS; dx++) {
        const isNear = dx * dx + dy * dy <= RADIUS * (RADIUS + 1);
        if (isNear && isFloor(this.grid, x + dx, y + dy) && this.isClear(eye, dx, dy)) {
          this.revealAround(x + dx, y + dy);
        }
      }
    }
  }

  /** Whether a straight line from `eye` crosses only floor, without slipping between two corners. */
  private isClear(eye: number, dx: number, dy: number): boolean {
    const [across, down] = [Math.abs(dx), Math.abs(dy)];
    const { tiles, stride } = this.grid;
    let tile = eye;
    for (let x = 0, y = 0; x < across || y < down;) {
      if ((2 * x + 1) * down < (2 * y + 1) * across) {
        tile += Math.sign(dx);
        x++;
      } else {
        tile += Math.sign(dy) * stride;
        y++;
      }
      if (tiles[tile] !== FLOOR) return false;
    }
    return true;
  }

  /** A floor tile in view shows the walls and the openings that border it. */
  private revealAround(x: number, y: number): void {
    const { grid } = this;
    for (let nearY = y - 1; nearY <= y + 1; nearY++) {
      for (let nearX = x - 1; nearX <= x + 1; nearX++) {
        const isBehindCorner =
          isFloor(grid, nearX, nearY) && !isFloor(grid, x, nearY) && !isFloor(grid, nearX, y);
        if (contains(grid, nearX, nearY) && !isBehindCorner) this.reveal(tileAt(grid, nearX, nearY));
      }
    }
  }

  private reveal(tile: number): void {
    if (this.sight[tile] === Visibility.IN_VIEW) return;
    this.sight[tile] = Visibility.IN_VIEW;
    this.inView.push(tile);
  }
}
