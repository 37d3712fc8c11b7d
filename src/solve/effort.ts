import { type AnyMaze, isShaped } from "../core/shapes/shaped-maze";
import { type Grade, GRADES, ratingOf } from "./grade";
import { ratingOfShaped } from "./shaped/grade";

/** The least effort of each grade. Mazes made to a difficulty at its usual size fall well within them. */
const LEAST_EFFORTS: Readonly<Record<Grade, number>> = { easy: 0, medium: 60, hard: 220, expert: 700 };

/** The steps from cell to cell that a maze takes someone who always tries the way towards the goal. */
export function effortOf(maze: AnyMaze): number {
  // A square maze is walked in tiles, of which there are two from one cell to the next.
  return isShaped(maze) ? ratingOfShaped(maze).walkerSteps : (ratingOf(maze)?.walkerSteps ?? Infinity) / 2;
}

/** How hard a maze is outright. A rating tells how hard it is for its size, so a tiny maze can rate as expert. */
export function gradeOfEffort(effort: number): Grade {
  return GRADES.findLast((grade) => effort >= LEAST_EFFORTS[grade])!;
}
