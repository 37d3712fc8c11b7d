import type { Grid } from "../core/grid";
import type { Maze } from "../core/maze";
import { type Solution, solve } from "./solve";
import { Walker } from "./walker";

export const GRADES = ["easy", "medium", "hard", "expert"] as const;
export type Grade = (typeof GRADES)[number];

/** The lowest score of each grade. */
const LOWEST_SCORES: Readonly<Record<Grade, number>> = { easy: 0, medium: 10, hard: 22, expert: 40 };

const WALKERS = 6;
/** A maze scores for at most this many times the steps that its walkers waste on wrong turns. */
const WASTE_WEIGHT = 3;
/** In a tiny maze even the worst walk is short, so a score of 100 is never fewer extra steps than this. */
const LEAST_SPAN = 100;

export interface Rating {
  /** The mean number of steps taken by walkers who always try the way that heads towards the exit. */
  readonly walkerSteps: number;
  /** Where those steps lie from 0 (the maze's width plus its height) to 100 (twice its floor tiles). */
  readonly score: number;
  readonly grade: Grade;
}

/** Rates how hard a maze is for its size. It returns undefined if there is no route. */
export function ratingOf(maze: Maze, solution: Solution = solve(maze)): Rating | undefined {
  if (!solution.solved) return undefined;
  const walker = new Walker(maze);
  const direct = maze.width + maze.height;
  return rate(() => walker.walk(), { routeSteps: solution.steps, floorTiles: countFloor(maze), direct });
}

/** Rates a maze by the steps of several calls of `walk`. `direct` is the steps across it, were there no walls. */
export function rate(
  walk: () => number,
  { routeSteps, floorTiles, direct }: { routeSteps: number; floorTiles: number; direct: number },
): Rating {
  let total = 0;
  for (let walker = 0; walker < WALKERS; walker++) total += walk();
  const walkerSteps = Math.round(total / WALKERS);
  const span = Math.max(LEAST_SPAN, 2 * floorTiles - direct);
  // A long corridor with no wrong turn is a chore, not a puzzle, so length alone earns nothing.
  const extraSteps = Math.min(walkerSteps - direct, WASTE_WEIGHT * (walkerSteps - routeSteps));
  const score = Math.max(0, Math.floor((100 * extraSteps) / span));
  return { walkerSteps, score, grade: GRADES.findLast((grade) => score >= LOWEST_SCORES[grade])! };
}

export function countFloor({ tiles }: Grid): number {
  let count = 0;
  for (let tile = 0; tile < tiles.length; tile++) count += tiles[tile];
  return count;
}
