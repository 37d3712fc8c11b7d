import { clamp } from "../../../core/clamp";
import { isFloor, type Point, pointOf, WALL } from "../../../core/grid";
import type { Cuts } from "./cuts";
import { centreOf, type Drawing } from "./drawing";
import type { Tiling } from "./tiling";

export interface TileEnds {
  readonly starts: Point[];
  readonly goals: Point[];
  /** Whether the picture shows its ends, is a closed maze that goes by custom from corner to corner, or leaves them unclear. */
  readonly ends: "shown" | "customary" | "unclear";
}

/** `marks` are the drawing's own, with the start first. More than two count only if `areOwn`, as one start and many goals. */
export function tileEndsOf(drawing: Drawing, tiling: Tiling, marks: Point[], areOwn: boolean): TileEnds {
  const { grid, doors, walled, ringed } = tiling;
  const shown = ([start, ...goals]: Point[]): TileEnds => ({ starts: [start], goals, ends: "shown" });
  const placed = (pixels: Point[]): Point[] =>
    pixels.map((pixel) => tileAtMark(tiling, pixel)).filter((tile) => tile !== undefined);
  const [spots, blots] = [placed(marks), placed(drawing.blots.map(centreOf))];
  if (spots.length === 2 || (areOwn && spots.length > 2)) return shown(spots);
  if (doors.length === 2) {
    // `settleEnds` finds the doors of a rectangle, and knows which tile of a wide one to take.
    const isOnRim = ([x, y]: Point): boolean => x * y === 0 || x === grid.width - 1 || y === grid.height - 1;
    return doors.every(isOnRim) ? { starts: [], goals: [], ends: "shown" } : shown(doors);
  }
  const inked = [...spots, ...blots];
  if (doors.length === 0 && inked.length === 2) return shown(inked);
  if (doors.length === 1) {
    const inner = inked.filter(([x, y]) => Math.hypot(x - doors[0][0], y - doors[0][1]) > 2);
    const [x, y] = [grid.width >> 1, grid.height >> 1];
    const isRoom = [-1, 0, 1].every((right) =>
      [-1, 0, 1].every((down) => isFloor(grid, x + right, y + down)),
    );
    if (inner.length === 1 || (inner.length === 0 && isRoom)) return shown([doors[0], inner[0] ?? [x, y]]);
  }
  // A cell that is filled in may be a mark in the walls' own colour.
  const hasFilledCell = (): boolean =>
    grid.tiles.some(
      (tile, at) =>
        tile === WALL &&
        pointOf(grid, at).every(
          (along, axis) => along > 0 && along % 2 === 1 && along < [grid.width, grid.height][axis],
        ),
    );
  const isPlain = walled && !ringed && doors.length + inked.length === 0 && !(tiling.thin && hasFilledCell());
  return { starts: [], goals: [], ends: isPlain ? "customary" : "unclear" };
}

/** The floor tile under a mark, or the door that a mark outside the maze is near. */
function tileAtMark({ grid, columns, rows, doors }: Tiling, [x, y]: Point): Point | undefined {
  const indexOf = (cuts: Cuts, pixel: number): number => cuts.findLastIndex((cut) => cut <= pixel + 0.5);
  const tile: Point = [indexOf(columns, x), indexOf(rows, y)];
  if (isFloor(grid, ...tile)) return tile;
  const nearest: Point = [clamp(tile[0], 0, grid.width - 1), clamp(tile[1], 0, grid.height - 1)];
  const isNear = ([doorX, doorY]: Point): boolean =>
    Math.hypot(columns[doorX] - x, rows[doorY] - y) < 2.5 * (columns[2] - columns[0]);
  const door = doors.find(isNear);
  return door && isFloor(grid, ...nearest) ? nearest : door;
}
