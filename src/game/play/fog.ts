import { columnOf, contains, FLOOR, type Grid, isFloor, rowOf, tileAt } from "../../core/grid";
import { FieldOfView } from "./field-of-view";

const RADIUS = 10;

/** In fog the player sees along straight lines, as far as the nearest wall. */
export class Fog extends FieldOfView {
  constructor(grid: Grid) {
    super(grid, RADIUS);
  }

  protected lookAt(x: number, y: number, eye: number): void {
    const { grid } = this;
    if (isFloor(grid, x, y) && this.isClear(eye, x - columnOf(grid, eye), y - rowOf(grid, eye))) {
      this.revealAround(x, y);
    }
  }

  /** Whether a straight line from `eye` crosses only floor, without slipping between two corners. */
  private isClear(eye: number, dx: number, dy: number): boolean {
    const [across, down] = [Math.abs(dx), Math.abs(dy)];
    const { tiles, stride } = this.grid;
    let tile = eye;
    for (let x = 0, y = 0; x < across || y < down;) {
      const meetsSideFirst = (2 * x + 1) * down < (2 * y + 1) * across;
      if (meetsSideFirst) {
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
}
