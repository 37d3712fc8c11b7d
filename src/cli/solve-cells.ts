import { CellLister } from "../formats/cells";
import { solve } from "../solve/solve";
import type { ReadShapedMaze } from "./input";
import { givenFlags, refuseFlags } from "./options";
import { formatForShape, writeShaped } from "./shaped";
import { type SolveReport, figuresOf, type SolveFlags, summarise } from "./solve-report";

/** Solves a maze that is not square. In the JSON, `start`, `goal` and `path` are places in the list of cells. */
export function solveCells(maze: ReadShapedMaze, flags: SolveFlags): SolveReport {
  const { shape, readAs } = maze;
  refuseFlags(givenFlags(flags, ["diagonal", "heuristic"]), `A ${shape} maze has no tiles`);
  const solution = solve(maze, { algo: flags.algo, explored: flags.explored });
  const { solved, optimal, route, explored } = solution;
  return {
    solved,
    optimal,
    isJson: formatForShape(shape, flags) === "json",
    json() {
      const { path } = solution;
      const lister = new CellLister(maze);
      const pixels = Array.from(route, (cell) => lister.centreOf(cell));
      return {
        ...figuresOf(solution),
        shape,
        start: path[0],
        goal: path.at(-1),
        readAs,
        path,
        pixels,
      };
    },
    draw: () => writeShaped(maze, flags, { route, explored }),
    summary: summarise(solution, "cell"),
  };
}
