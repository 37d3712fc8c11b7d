import { hasSide } from "../../../core/directions";
import type { Point } from "../../../core/grid";
import { hasCell, openSidesOf, type ShapedMaze } from "../../../core/shapes/shaped-maze";
import type { RowTiling } from "../../../core/shapes/tiling";
import { CELLS_IN_A_REPORT, type Drawing, type End, type Pen } from "./drawing";

/** A maze of hexagons or triangles, whose walls are the sides of its cells. */
export class PolygonDrawing<Cells extends RowTiling = RowTiling> implements Drawing {
  readonly style = "lines";
  readonly width: number;
  readonly height: number;
  readonly start: End;
  readonly goal: End;

  constructor(
    protected readonly maze: ShapedMaze,
    protected readonly tiling: Cells,
  ) {
    this.width = tiling.width;
    this.height = tiling.height;
    this.start = this.endAt(maze.start, maze.startDoor);
    this.goal = this.endAt(maze.goal, maze.goalDoor!);
  }

  drawWalls(pen: Pen): void {
    for (let cell = 0; cell < this.tiling.cellCount; cell++) {
      if (cell % CELLS_IN_A_REPORT === 0) pen.onProgress?.(cell, this.tiling.cellCount);
      if (hasCell(this.maze, cell)) this.drawCell(pen, cell, openSidesOf(this.maze, cell));
    }
  }

  /** Among triangles the line passes from doorway to doorway, since their centres zigzag along a straight corridor. */
  linesOf(route: Int32Array): Point[][] {
    const centres = Array.from(route, (cell) => this.tiling.centreOf(cell));
    if (this.maze.shape !== "triangle") return [centres];
    const doorways = centres.slice(1).map((centre, at) => halfway(centres[at], centre));
    return [[this.start.at, ...doorways, this.goal.at]];
  }

  /** A wall between two cells is drawn by the first of them. */
  protected drawCell(pen: Pen, cell: number, openSides: number): void {
    const { maze, tiling } = this;
    for (let side = 0; side < tiling.sideCount; side++) {
      const neighbour = tiling.neighbour(cell, side);
      if (hasSide(openSides, side) || (neighbour < cell && hasCell(maze, neighbour))) continue;
      const from = tiling.cornerOf(cell, side);
      const to = tiling.cornerOf(cell, side + 1);
      pen.line(from[0], from[1], to[0], to[1]);
    }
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
