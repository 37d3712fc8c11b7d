import { MazeError } from "../core/errors";
import { type Grade, gradeOf, GRADES } from "../solve/grade";
import { generate, type GeneratedMaze, type GenerateOptions } from "./generate";
import type { Size } from "./recipe";

export interface Graded {
  readonly maze: GeneratedMaze;
  /** As measured. */
  readonly grade: Grade;
}

/**
 * Mazes that rise from easy to expert, unless the options fix the difficulty.
 * `sizeFor` gives the size of each grade where the options and their mask leave it open.
 */
export function series(count: number, options: GenerateOptions, sizeFor: (grade: Grade) => Size): Graded[] {
  const { seed, difficulty, width, mask, onProgress } = options;
  const outOfReach = new Set<Grade>();

  function make(index: number): GeneratedMaze {
    const rising = GRADES[Math.floor((index * GRADES.length) / count)];
    const grade = GRADES.find((name) => name === difficulty) ?? rising;
    const size = width === undefined && !mask && sizeFor(grade);
    const own = {
      ...options,
      ...size,
      seed: seed === undefined ? seed : `${seed} ${index}`,
      onProgress: undefined,
    };
    if (difficulty !== undefined || outOfReach.has(grade)) return generate(own);
    try {
      return generate({ ...own, difficulty: grade });
    } catch (error) {
      // Nobody asked for this grade, so an algorithm or a size that cannot reach it is no reason to fail.
      if (!(error instanceof MazeError)) throw error;
      outOfReach.add(grade);
      return generate(own);
    }
  }

  const mazes = Array.from({ length: count }, (_, index) => {
    onProgress?.(index, count);
    const maze = make(index);
    return { maze, grade: gradeOf(maze)! };
  });
  return mazes.sort((a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade));
}
