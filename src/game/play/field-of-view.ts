import { columnOf, contains, type Grid, rowOf } from "../../core/grid";

export const Visibility = { UNSEEN: 0, REMEMBERED: 1, IN_VIEW: 2 } as const;

/** What a player who cannot see the whole maze has in view, and has seen. */
export abstract class FieldOfView {
  /** By tile, a `Visibility`. */
  readonly sight: Uint8Array;
  private inView: number[] = [];

  constructor(
    protected readonly grid: Grid,
    /** How many tiles away the player can see. */
    public radius: number,
  ) {
    this.sight = new Uint8Array(grid.tiles.length);
  }

  /** Turns what was in view into a memory, and looks at each place within the radius of the tile `eye`. */
  lookFrom(eye: number): void {
    for (const tile of this.inView) this.sight[tile] = Visibility.REMEMBERED;
    this.inView = [];
    const { grid, radius } = this;
    const [eyeX, eyeY] = [columnOf(grid, eye), rowOf(grid, eye)];
    for (let y = eyeY - radius; y <= eyeY + radius; y++) {
      for (let x = eyeX - radius; x <= eyeX + radius; x++) {
        // A little more than the square of the radius gives a rounder disc.
        const isNear = (x - eyeX) ** 2 + (y - eyeY) ** 2 <= radius * (radius + 1);
        if (isNear && contains(grid, x, y)) this.lookAt(x, y, eye);
      }
    }
  }

  /** Reveals whatever a look at this place shows. */
  protected abstract lookAt(x: number, y: number, eye: number): void;

  protected reveal(tile: number): void {
    if (this.sight[tile] === Visibility.IN_VIEW) return;
    this.sight[tile] = Visibility.IN_VIEW;
    this.inView.push(tile);
  }
}
