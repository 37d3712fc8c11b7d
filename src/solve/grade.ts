import type { Maze } from "../core/maze";
import { walkerSteps } from "./walker";

export const GRADES = ["easy", "medium", "hard", "expert"] as const;
export type Grade = (typeof GRADES)[number];

/** The lowest score of each grade. */
export const LOWEST_SCORES: Readonly<Record<Grade, number>> = { easy: 0, medium: 35, hard: 55, expert: 70 };

const WALKERS = 6;
/** In a tiny maze even a visit to every tile is a short walk, so the scale never spans less than this. */
const LEAST_SPAN = 4;

export interface Rating {
  /** The mean steps of walkers who always try the way that heads towards the exit. */
  readonly walkerSteps: number;
  /**
   * Where those steps lie, on a logarithmic scale, from 0 (across and down the maze with no detour)
   * to 100 (into and back out of every tile).
   */
  readonly score: number;
  readonly grade: Grade;
}

/** How hard a maze is for its size. Undefined if there is no route. */
export function ratingOf(maze: Maze): Rating | undefined {
  let total = 0;
  for (let seed = 0; seed < WALKERS; seed++) {
    const steps = walkerSteps(maze, seed);
    if (steps === undefined) return undefined;
    total += steps;
  }
  let floorTiles = 0;
  for (let tile = 0; tile < maze.tiles.length; tile++) floorTiles += maze.tiles[tile];

  const mean = total / WALKERS;
  const direct = maze.width + maze.height;
  const span = Math.max(LEAST_SPAN, (2 * floorTiles) / direct);
  const score = Math.round((100 * logarithm(mean / direct)) / logarithm(span));
  const grade = GRADES.findLast((name) => score >= LOWEST_SCORES[name])!;
  return { walkerSteps: Math.round(mean), score, grade };
}

export function gradeOf(maze: Maze): Grade | undefined {
  return ratingOf(maze)?.grade;
}

/** To base 1.01, and never below 0. `Math.log` may differ between machines, and seeds must not. */
function logarithm(ratio: number): number {
  let count = 0;
  for (let power = 1.01; power <= ratio; power *= 1.01) count++;
  return count;
}
