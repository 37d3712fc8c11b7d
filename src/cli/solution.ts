import { type Grid, pointOf } from "../core/grid";
import { counted } from "../core/words";
import { jsonWithLongList } from "../formats/long-json";
import type { ParsedMaze } from "../formats/parse";
import type { Solution, SolveOptions } from "../solve/solve";
import { describeReading, type SourceFlags } from "./input";
import { chosenFormat, type OutputFlags, write, writeMaze } from "./output";
import { EXIT, tell } from "./report";

export type SolutionFlags = SourceFlags &
  OutputFlags &
  Pick<SolveOptions, "algo" | "heuristic" | "diagonal" | "explored">;

/** Writes a solution in the format that the flags ask for. The fields of `more` go into the JSON. */
export async function reportSolution(
  maze: ParsedMaze,
  solution: Solution,
  flags: SolutionFlags,
  more: object = {},
): Promise<void> {
  const format = chosenFormat(flags);
  const { solved, steps, cost, optimal, expanded, start, goal } = solution;
  if (format === "json") {
    const { readAs, endsFrom } = maze;
    const report = { solved, steps, cost, optimal, expanded, start, goal, readAs, endsFrom, ...more };
    await write(jsonWithPath(report, maze, solution.route), flags.output);
    if (solved && optimal) return;
  } else if (solved || flags.explored) {
    await writeMaze(maze, format, flags, { route: solution.route, explored: solution.explored });
  }
  await tellSolution(maze, solution);
}

/** Gives the summary and the exit status. */
export async function tellSolution(maze: ParsedMaze, solution: Solution): Promise<void> {
  if (!solution.solved) process.exitCode = EXIT.noRoute;
  await tell("result", summarise(solution, maze.costs !== undefined));
  await tell("aside", describeReading({ ...maze, goal: solution.goal }));
}

function jsonWithPath(report: object, grid: Grid, route: Int32Array): Uint8Array {
  return jsonWithLongList(report, "path", route.length, (first, end) =>
    Array.from(route.subarray(first, end), (tile) => pointOf(grid, tile)),
  );
}

function summarise(solution: Solution, hasCosts: boolean): string {
  const { solved, steps, cost, optimal, expanded } = solution;
  const effort = `${counted(expanded, "tile")} expanded`;
  if (!solved) return `No route: walls cut the start off from the goal. ${effort}.`;
  const length = counted(steps, "step") + (cost === steps && !hasCosts ? "" : `, cost ${rounded(cost)}`);
  return `${length}, ${effort}.${optimal ? "" : ` ${doubtAbout(solution, hasCosts)}`}`;
}

function rounded(cost: number): string {
  if (Number.isInteger(cost)) return String(cost);
  return cost < 1 ? cost.toPrecision(3) : cost.toFixed(2);
}

function doubtAbout({ algo, heuristic }: Solution, hasCosts: boolean): string {
  if (hasCosts && algo !== "astar")
    return `This may not be the cheapest: ${algo} ignores costs, so it is not optimal.`;
  const search = heuristic ? `${algo} with the ${heuristic} heuristic` : algo;
  return `This may not be the ${hasCosts ? "cheapest" : "shortest"}: ${search} cannot promise it here.`;
}
