import { clamp } from "../../../core/clamp";
import { isFloor, type Point } from "../../../core/grid";
import { isLattice } from "../strokes";
import type { Cuts } from "./cuts";
import type { Drawing } from "./drawing";
import { centreOf } from "./picture";
import type { Tiling } from "./tiling";

/** The signs of its ends that a maze shows, however it was read. */
export interface Signs {
  readonly doors: Point[];
  /** A mark that is no farther than this from a door only points at that door. */
  readonly near: number;
  /** Where in the maze a pixel is, unless it is in a wall or far outside. */
  placeOf(pixel: Point): Point | undefined;
  centreRoom(): Point | undefined;
}

export interface FoundEnds {
  /** The start, and then each goal. */
  readonly points: Point[];
  readonly name: string;
}

export function distanceBetween(one: Point, other: Point): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/** The ends are two marks, two doors, or one door and a mark or a room at the centre. */
export function findEnds(
  drawing: Drawing,
  { doors, near, placeOf, centreRoom }: Signs,
): FoundEnds | undefined {
  const placed = (pixels: Point[]): Point[] => pixels.map(placeOf).filter((point) => point !== undefined);
  const marks = placed(drawing.marks);
  // The colours of one cartoon, or the letters of one word, are not two ends.
  const isOneFigure = (points: Point[]): boolean =>
    points.length > 0 && points.every((point) => distanceBetween(point, points[0]) <= near);
  const areEnds = marks.length === 2 || (marks.length > 2 && drawing.hasOwnMarks);
  if (areEnds && !(doors.length > 0 && isOneFigure(marks))) return { points: marks, name: "the marked ends" };
  // If this program's own mark is among the walls but not on the floor, the walls have been misread.
  const { left, top, right, bottom } = drawing.parts[0].box;
  const isAstray = ([x, y]: Point): boolean =>
    x > left && x < right && y > top && y < bottom && !placeOf([x, y]);
  if (drawing.hasOwnMarks && drawing.marks.some(isAstray)) return undefined;
  if (doors.length === 2) return { points: doors, name: "the two doors" };
  const inked = [...marks, ...placed(drawing.blots.map(centreOf))];
  if (doors.length === 0 && inked.length === 2) return { points: inked, name: "the marked ends" };
  if (doors.length !== 1) return undefined;
  const inner = inked.filter((point) => distanceBetween(point, doors[0]) > near);
  if (inner.length === 1 || (marks.length > 1 && isOneFigure(inner)))
    return { points: [doors[0], inner[0]], name: "the door and the mark" };
  const centre = centreRoom();
  const isGoal = centre && inner.every((point) => distanceBetween(point, centre) <= near);
  return isGoal ? { points: [doors[0], centre], name: "the door and the centre" } : undefined;
}

export function signsInTiles({ grid, columns, rows, doors, thin }: Tiling): Signs {
  const indexOf = (cuts: Cuts, pixel: number): number => cuts.findLastIndex((cut) => cut <= pixel + 0.5);
  return {
    doors,
    near: 2,
    placeOf([x, y]) {
      const tile: Point = [indexOf(columns, x), indexOf(rows, y)];
      if (isFloor(grid, ...tile)) return tile;
      const reach = 2.5 * (columns[2] - columns[0]);
      const door = doors.find(
        ([column, row]) => distanceBetween([columns[column], rows[row]], [x, y]) < reach,
      );
      const onRim: Point = [clamp(tile[0], 0, grid.width - 1), clamp(tile[1], 0, grid.height - 1)];
      return door && isFloor(grid, ...onRim) ? onRim : door;
    },
    centreRoom() {
      const [x, y] = [grid.width >> 1, grid.height >> 1];
      const isRoom = [-1, 0, 1].every((right) =>
        [-1, 0, 1].every((down) => isFloor(grid, x + right, y + down)),
      );
      return isRoom && (thin || isLattice(grid)) ? [x, y] : undefined;
    },
  };
}
