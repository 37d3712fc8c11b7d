import { costAt, FLOOR, isFloor, tileAt } from "../../core/grid";
import { LIMITS } from "../../core/limits";
import type { Maze } from "../../core/maze";
import { ringOf, samePoint, unmarkedEnds } from "../ends";
import type { DrawOptions } from "../types";
import { ShownTiles, GOAL, ROUTE, START, START_AND_GOAL } from "./shown-tiles";

/** Writes only 0 and 1 wherever that reads back the same, and otherwise more values and a line to explain them. */
export function writeMatrix(maze: Maze, options: DrawOptions): Uint8Array {
  const { width, height, start, goal } = maze;
  const shown = new ShownTiles(maze, options);
  const [first, last] = unmarkedEnds(maze);
  const endsShow = samePoint(start, first.at) && samePoint(goal, last.at) && !maze.otherGoals?.length;
  if (maze.costs) return writeCosts(maze, shown, endsShow && !options.route);
  const needsMarks = !endsShow || options.route !== undefined || options.explored !== undefined;
  if (!needsMarks) for (const end of [start, goal]) shown.mark(tileAt(maze, ...end), FLOOR);

  const ring = ringOf(width, height);
  const gaps = ring.filter(([x, y]) => isFloor(maze, x, y));
  const isWalled =
    ring.length > 0 && gaps.length <= 2 && !isFloor(maze, 0, 0) && !isFloor(maze, width - 1, height - 1);
  const key = needsMarks ? ", 2 start, 3 exit, 4 route, 5 explored, 6 start and exit" : "";
  const header = needsMarks || !isWalled ? `# 1 is wall, 0 floor${key}\n` : "";
  // The largest mazes fit within the limit on input only without commas.
  const separator = header.length + width * height * 2 > LIMITS.inputBytes ? "" : ",";
  return shown.toAscii("1023456", separator, header);
}

const MARKS: Record<number, string> = { [START]: "S", [GOAL]: "E", [ROUTE]: ".", [START_AND_GOAL]: "&" };

/** Writes each tile's cost, with 0 for a wall. A mark hides a cost, so the ends are marked only if they must be. */
function writeCosts(maze: Maze, shown: ShownTiles, isUnmarked: boolean): Uint8Array {
  const valueAt = (tile: number): string | number => {
    const cost = costAt(maze, tile);
    return (isUnmarked ? undefined : MARKS[shown.at(tile)]) ?? (cost === Infinity ? 0 : cost);
  };
  const rowAt = (y: number): Buffer =>
    Buffer.from(`${Array.from({ length: maze.width }, (_, x) => valueAt(tileAt(maze, x, y))).join(",")}\n`);
  return Buffer.concat(Array.from({ length: maze.height }, (_, y) => rowAt(y)));
}
