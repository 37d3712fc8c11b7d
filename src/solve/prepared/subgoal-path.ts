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
  // The steps are counted first, so that the path is allocated once.
  let straightSteps = 0;
  let diagonalSteps = 0;
  for (let at = 0; at <= bends.length; at++) {
    const toX = at < bends.length ? xs[bends[at]] : goal[0];
    const toY = at < bends.length ? ys[bends[at]] : goal[1];
    const across = Math.abs(toX - x);
    const down = Math.abs(toY - y);
    x = toX;
    y = toY;
    const diagonals = diagonal ? Math.min(across, down) : 0;
    diagonalSteps += diagonals;
    straightSteps += across + down - 2 * diagonals;
  }

  const path = new Array<Point>(straightSteps + diagonalSteps + 1);
  const writeLeg = diagonal ? writeDiagonalLeg : writeStraightLeg;
  path[0] = start;
  let end = 0;
  for (const bend of bends) end = writeLeg(path, end, 1, xs[bend], ys[bend], subgoals);
  if (bends.length === 0) writeLeg(path, 0, 1, goal[0], goal[1], subgoals);
  else {
    // The last leg was found by looking out from the goal, so it is known to be clear only when walked that way.
    path[path.length - 1] = goal;
    writeLeg(path, path.length - 1, -1, path[end][0], path[end][1], subgoals);
  }
  return { path, length: straightSteps + diagonalSteps * Math.SQRT2 };
}

/**
 * Writes the steps from `path[at]` to a point, diagonal ones first, and returns the last place that it filled.
 * `order` is 1 to fill the places after `at`, and -1 for those before it.
 */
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
function writeStraightLeg(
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
