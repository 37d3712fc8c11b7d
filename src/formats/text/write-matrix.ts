import { FLOOR, isFloor, tileAt } from "../../core/grid";
import { LIMITS } from "../../core/limits";
import type { Maze } from "../../core/maze";
import { ringOf, samePoint, unmarkedEnds } from "../ends";
import type { DrawOptions } from "../types";
import { Canvas } from "./canvas";

/** Only 0 and 1 wherever that reads back the same. Otherwise with more values, and a line that explains them. */
export function writeMatrix(maze: Maze, options: DrawOptions): Uint8Array {
  const { width, height, start, goal } = maze;
  const canvas = new Canvas(maze, options);
  const [first, last] = unmarkedEnds(maze);
  const endsShow = samePoint(start, first.at) && samePoint(goal, last.at) && !maze.otherGoals?.length;
  const needsMarks = !endsShow || options.route !== undefined || options.explored !== undefined;
  if (!needsMarks) for (const end of [start, goal]) canvas.mark(tileAt(maze, ...end), FLOOR);

  const ring = ringOf(width, height);
  const gaps = ring.filter(([x, y]) => isFloor(maze, x, y));
  const isWalled =
    ring.length > 0 && gaps.length <= 2 && !isFloor(maze, 0, 0) && !isFloor(maze, width - 1, height - 1);
  const key = needsMarks ? ", 2 start, 3 exit, 4 route, 5 explored, 6 start and exit" : "";
  const header = needsMarks || !isWalled ? `# 1 is wall, 0 floor${key}\n` : "";
  // The largest mazes fit within the limit on input only without commas.
  const separator = header.length + width * height * 2 > LIMITS.inputBytes ? "" : ",";
  return canvas.toAscii("1023456", separator, header);
}
