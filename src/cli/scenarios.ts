import { MazeError } from "../core/errors";
import type { Maze } from "../core/maze";
import { counted, grouped } from "../core/words";
import { parseScenarios, type Scenario } from "../formats/scenarios";
import { solve, type Solution } from "../solve/solve";
import { readBytes, readMaze } from "./input";
import { write, writeJson } from "./output";
import { EXIT, progress } from "./report";
import type { SolveFlags } from "./solve";

const MISMATCHES_SHOWN = 10;

/** `maze solve --scen`: answers every query and compares it with the published cost. */
export async function runScenarios(
  source: string | undefined,
  file: string,
  flags: SolveFlags,
): Promise<void> {
  const scenarios = parseScenarios(await readBytes(file));
  const maze = await readMaze(source, flags);
  const showProgress = progress("Solving");
  // Any exact search gives the same costs, so the default is the one that is fastest on these maps.
  const search = { ...flags, algo: flags.algo ?? "jps" };
  const began = performance.now();
  const mismatches = scenarios.flatMap((scenario, done) => {
    showProgress(done, scenarios.length);
    const { solved, cost } = answer(maze, scenario, search);
    const { line, from, to, cost: published, tolerance } = scenario;
    if (solved && Math.abs(cost - published) <= tolerance) return [];
    return [{ line, from, to, published, cost: solved ? cost : null }];
  });
  const queriesPerSecond = Math.round((1000 * scenarios.length) / (performance.now() - began));
  const matched = scenarios.length - mismatches.length;
  if (mismatches.length > 0) process.exitCode = EXIT.mismatch;

  if (flags.json) {
    return writeJson({ scenarios: scenarios.length, matched, queriesPerSecond, mismatches }, flags.output);
  }
  const lines = mismatches
    .slice(0, MISMATCHES_SHOWN)
    .map(
      (miss) =>
        `Line ${miss.line}: ${miss.from} to ${miss.to} costs ${miss.cost ?? "no route"}, not ${miss.published}.`,
    );
  lines.push(
    `${grouped(matched)} of ${counted(scenarios.length, "scenario")} match, ` +
      `at ${grouped(queriesPerSecond)} queries a second with ${search.algo}.`,
  );
  await write(`${lines.join("\n")}\n`, flags.output);
}

function answer(maze: Maze, scenario: Scenario, { algo, heuristic }: SolveFlags): Solution {
  const { line, width, height, from, to } = scenario;
  if (width !== maze.width || height !== maze.height) {
    throw new MazeError(
      `Line ${line} of the scenarios is for a ${width}x${height} map, and this one is ` +
        `${maze.width}x${maze.height}. Give the map that the scenario file names.`,
    );
  }
  return solve(maze, { from, to, algo, heuristic, diagonal: true });
}
