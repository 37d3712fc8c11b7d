import { DOWN, LEFT, RIGHT, UP } from "../core/directions";
import { FLOOR, WALL } from "../core/grid";
import { type Carving, OUTSIDE } from "./carving";

export const END_CHOICES = ["far", "corners"] as const;
export type EndChoice = (typeof END_CHOICES)[number];

/** A cell that the first sweep has reached. The second sweep makes it floor again. */
const SWEPT = 6;

/** Opens two gaps in the outer wall, and returns their tiles in reading order. */
export function openEnds(carving: Carving, choice: EndChoice): [start: number, goal: number] {
  const cells = choice === "far" ? farthestCells(carving) : [carving.firstCell(), carving.lastCell()];
  const one = openGap(carving, Math.min(...cells), [UP, LEFT, RIGHT, DOWN]);
  const other = openGap(carving, Math.max(...cells), [RIGHT, DOWN, LEFT, UP]);
  return one < other ? [one, other] : [other, one];
}

function openGap(carving: Carving, cell: number, preferred: number[]): number {
  const outside = carving.neighbours(cell, OUTSIDE);
  const gap = cell + carving.steps[preferred.find((side) => outside & (1 << side))!];
  carving.open(gap);
  return gap;
}

/** With no loops, the edge cell farthest from any cell is one end of the longest route of all. */
function farthestCells(carving: Carving): number[] {
  const queue = new Int32Array(carving.cellCount + 1);
  const one = sweep(carving, queue, carving.firstCell(), FLOOR, SWEPT);
  return [one, sweep(carving, queue, one, SWEPT, FLOOR)];
}

/** Turns every cell from `unseen` to `seen`, breadth first, and returns the last one on the edge. */
function sweep(carving: Carving, queue: Int32Array, from: number, unseen: number, seen: number): number {
  const { tiles, steps } = carving;
  let farthest = (queue[0] = from);
  tiles[from] = seen;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head];
    for (let side = 0; side < 4; side++) {
      const next = cell + 2 * steps[side];
      if (tiles[next] === OUTSIDE) farthest = cell;
      if (tiles[cell + steps[side]] !== WALL && tiles[next] === unseen) {
        tiles[next] = seen;
        queue[tail++] = next;
      }
    }
  }
  return farthest;
}
