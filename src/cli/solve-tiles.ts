import { pointOf } from "../core/grid";
import { jsonWithLongList } from "../formats/long-json";
import type { ParsedMaze } from "../formats/parse";
import { type Solution, solve } from "../solve/solve";
import { describeReading } from "./input";
import { chosenFormat, writeMaze } from "./output";
import { type SolveReport, figuresOf, type SolveFlags, summarise } from "./solve-report";

export function solveTiles(maze: ParsedMaze, flags: SolveFlags): SolveReport {
  const { algo, heuristic, diagonal, explored } = flags;
  return reportOnTiles(maze, solve(maze, { algo, heuristic, diagonal, explored }), flags);
}

/** The fields of `more` go into the JSON. */
export function reportOnTiles(
  maze: ParsedMaze,
  solution: Solution,
  flags: SolveFlags,
  more = {},
): SolveReport {
  const format = chosenFormat(flags);
  const { solved, optimal, start, goal, route, explored } = solution;
  const { readAs, endsFrom } = maze;
  const head = { ...figuresOf(solution), start, goal, readAs, endsFrom, ...more };
  return {
    solved,
    optimal,
    isJson: format === "json",
    json: () =>
      jsonWithLongList(head, "path", route.length, (first, end) =>
        Array.from(route.subarray(first, end), (tile) => pointOf(maze, tile)),
      ),
    async draw() {
      if (solved || explored) await writeMaze(maze, format, flags, { route, explored });
    },
    summary: summarise(solution, "tile", maze.costs !== undefined),
    reading: describeReading({ ...maze, goal }),
  };
}
