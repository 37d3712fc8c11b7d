import { hasSide } from "../../../core/directions";
import type { Point } from "../../../core/grid";
import { hasCell } from "../../../core/shapes/shaped-maze";
import type { RowTiling } from "../../../core/shapes/tiling";
import type { End, Pen } from "./drawing";
import { ShapedDrawing } from "./shaped";

/** A maze of hexagons or triangles, whose walls are the sides of its cells. */
export class PolygonDrawing<Cells extends RowTiling = RowTiling> extends ShapedDrawing<Cells> {
  readonly start = this.endAt(this.maze.start, this.maze.startDoor);
  readonly goal = this.endAt(this.maze.goal, this.maze.goalDoor!);

  /** Among triangles the line passes from doorway to doorway, since their centres zigzag along a straight corridor. */
  linesOf(route: Int32Array): Point[][] {
    const centres = Array.from(route, (cell) => this.tiling.centreOf(cell));
    if (this.maze.shape !== "triangle") return [centres];
    const doorways = centres.slice(1).map((centre, at) => halfway(centres[at], centre));
    return [[this.start.at, ...doorways, this.goal.at]];
  }

  protected drawCell(pen: Pen, cell: number, openSides: number): void {
    const { tiling } = this;
    for (let side = 0; side < tiling.sideCount; side++) {
      if (hasSide(openSides, side) || this.isDrawnAlready(cell, side)) continue;
      const from = tiling.cornerOf(cell, side);
      const to = tiling.cornerOf(cell, side + 1);
      pen.line(from[0], from[1], to[0], to[1]);
    }
  }

  /** A wall between two cells is drawn by the first of them. */
  protected isDrawnAlready(cell: number, side: number): boolean {
    const neighbour = this.tiling.neighbour(cell, side);
    return neighbour < cell && hasCell(this.maze, neighbour);
  }

  /** The radius of the largest circle in a cell, given the distance from its centre to its sides. */
  protected roomWithin(distanceToSide: number): number {
    return distanceToSide;
  }

  private endAt(cell: number, doorSide: number): End {
    const at = this.tiling.centreOf(cell);
    const door = halfway(this.tiling.cornerOf(cell, doorSide), this.tiling.cornerOf(cell, doorSide + 1));
    const distance = Math.hypot(door[0] - at[0], door[1] - at[1]);
    const outward: Point = [(door[0] - at[0]) / distance, (door[1] - at[1]) / distance];
    return { at, room: this.roomWithin(distance), door: { at: door, outward } };
  }
}

function halfway(one: Point, other: Point): Point {
  return [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
}
