import { DX, DY, SIDES } from "../../../core/directions";
import { isFloor, type Point } from "../../../core/grid";
import type { Maze } from "../../../core/maze";
import { cornersOf, isLattice, strokeWalls } from "../strokes";
import type { VectorDrawing, End, Pen } from "./drawing";

/** A square maze, or any grid of tiles. The middle of the tile x,y is the point x,y. */
export class TileDrawing implements VectorDrawing {
  readonly width: number;
  readonly height: number;
  readonly style: VectorDrawing["style"];
  readonly start: End;
  readonly goal: End;

  constructor(private readonly maze: Maze) {
    this.width = maze.width - 1;
    this.height = maze.height - 1;
    this.style = isLattice(maze) ? "lines" : "blocks";
    this.start = this.endAt(maze.start);
    this.goal = this.endAt(maze.goal);
  }

  drawWalls(pen: Pen): void {
    let row = 0;
    strokeWalls(this.maze, this.style === "lines", (x, y, right, down) => {
      if (y > row) pen.onProgress?.((row = y), this.height);
      pen.line(x, y, x + right, y + down);
    });
  }

  linesOf(route: Int32Array): Point[][] {
    return [cornersOf(this.maze, route)];
  }

  /** An end is a door if it is a gap in a wall, with floor on only one side of it. */
  private endAt(at: Point): End {
    const [x, y] = at;
    const inward = SIDES.filter((side) => isFloor(this.maze, x + DX[side], y + DY[side]));
    const isDoor = (x + y) % 2 === 1 && inward.length === 1;
    // Subtracting from 0, unlike negating, never gives -0.
    const door = isDoor ? { at, outward: [0 - DX[inward[0]], 0 - DY[inward[0]]] as const } : undefined;
    return { at, room: this.style === "lines" ? 1 : 0.5, door };
  }
}
