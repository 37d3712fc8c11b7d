import { DOWN, LEFT, RIGHT, UP } from "../../core/directions";
import type { Point } from "../../core/grid";
import type { SubgoalGraph } from "./subgoal-graph";
import type { Subgoals } from "./subgoals";

/** A path, with its length in straight steps. */
export interface MeasuredPath {
  readonly path: Point[];
  readonly length: number;
}

/** Fills in every step from the start, through the subgoals in `bends`, to the goal. */
export function pathThrough(
  graph: SubgoalGraph,
  diagonal: boolean,
  start: Point,
  bends: readonly number[],
  goal: Point,
): MeasuredPath {
  const { xs, ys, subgoals } = graph;
  let x = start[0];
  let y = start[1];
  let manhattan = 0;
  let diagonals = 0;
  for (let at = 0; at <= bends.length; at++) {
    const across = Math.abs(x - (x = at < bends.length ? xs[bends[at]] : goal[0]));
    const down = Math.abs(y - (y = at < bends.length ? ys[bends[at]] : goal[1]));
    manhattan += across + down;
    if (diagonal) diagonals += Math.min(across, down);
  }

  const path = new Array<Point>(manhattan - diagonals + 1);
  const writeLeg = diagonal ? writeDiagonalLeg : writeSquareLeg;
  path[0] = start;
  let end = 0;
  for (const bend of bends) end = writeLeg(path, end, 1, xs[bend], ys[bend], subgoals);
  if (bends.length === 0) writeLeg(path, 0, 1, goal[0], goal[1], subgoals);
  else {
    // The last leg was found by looking out from the goal, so it is known to be clear only when walked that way.
    path[path.length - 1] = goal;
    writeLeg(path, path.length - 1, -1, path[end][0], path[end][1], subgoals);
  }
  return { path, length: manhattan - 2 * diagonals + diagonals * Math.SQRT2 };
}

/** Writes the steps from `path[at]` to a point, diagonal ones first, moving along `path` by `order`. Returns the last place. */
function writeDiagonalLeg(path: Point[], at: number, order: number, toX: number, toY: number): number {
  let x = path[at][0];
  let y = path[at][1];
  while (x !== toX || y !== toY) {
    if (x !== toX) x += x < toX ? 1 : -1;
    if (y !== toY) y += y < toY ? 1 : -1;
    path[(at += order)] = [x, y];
  }
  return at;
}

/** The same in four directions: with one turn where there is room for that, and otherwise as a staircase. */
function writeSquareLeg(
  path: Point[],
  at: number,
  order: number,
  toX: number,
  toY: number,
  subgoals: Subgoals,
): number {
  let x = path[at][0];
  let y = path[at][1];
  if (x === toX || y === toY) return writeDiagonalLeg(path, at, order, toX, toY);
  const sideways = x < toX ? RIGHT : LEFT;
  const upright = y < toY ? DOWN : UP;
  const across = Math.abs(toX - x);
  const down = Math.abs(toY - y);
  if (subgoals.isClearRun(x, y, sideways, across) && subgoals.isClearRun(toX, y, upright, down)) {
    at = writeDiagonalLeg(path, at, order, toX, y);
  } else if (subgoals.isClearRun(x, y, upright, down) && subgoals.isClearRun(x, toY, sideways, across)) {
    at = writeDiagonalLeg(path, at, order, x, toY);
  } else {
    while (x !== toX && y !== toY) {
      path[(at += order)] = [(x += x < toX ? 1 : -1), y];
      path[(at += order)] = [x, (y += y < toY ? 1 : -1)];
    }
  }
  return writeDiagonalLeg(path, at, order, toX, toY);
}
