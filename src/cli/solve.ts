import { type Command, Option } from "commander";
import { type Grid, pointOf } from "../core/grid";
import { isShaped } from "../core/shapes/shaped-maze";
import { counted } from "../core/words";
import { HEURISTIC_NAMES, SOLVER_NAMES } from "../solve/names";
import { type Solution, solve, type SolveOptions } from "../solve/solve";
import { addSource, describeReading, readAnyMaze, type SourceFlags } from "./input";
import { examples } from "./options";
import { addOutputFlags, chosenFormat, type OutputFlags, write, writeMaze } from "./output";
import { EXIT, tell } from "./report";

export type SolveFlags = SourceFlags &
  OutputFlags &
  Pick<SolveOptions, "algo" | "heuristic" | "diagonal" | "explored"> & { readonly scen?: string };

const POINTS_PER_PIECE = 4096;

export function define(command: Command): void {
  addOutputFlags(addSource(command))
    .description("find the shortest route through a maze")
    .optionsGroup("Searching:")
    .option("--diagonal", "eight directions, without cutting corners")
    .option("--algo <name>", SOLVER_NAMES.join(", "))
    .option("--heuristic <name>", HEURISTIC_NAMES.join(", "))
    .option("--explored", "also draw the tiles that the search visited")
    .addOption(
      new Option("--scen <file>", "check every query of a Moving AI scenario file").conflicts([
        "from",
        "to",
        "format",
        "explored",
      ]),
    )
    .addHelpText(
      "after",
      examples(
        ["maze solve < maze.txt", "draw the route"],
        ["maze solve maze.png -o solved.png", "picture in, picture out"],
        ["maze solve maze.txt --from 1,1 --diagonal --json", "the route as data"],
        ["maze solve arena.map --scen arena.map.scen", "a Moving AI benchmark"],
      ),
    )
    .action(run);
}

async function run(source: string | undefined, flags: SolveFlags): Promise<void> {
  if (flags.scen !== undefined) return (await import("./scenarios")).runScenarios(source, flags.scen, flags);
  const format = chosenFormat(flags);
  const maze = await readAnyMaze(source, flags);
  if (isShaped(maze)) return (await import("./shaped")).solveAndWrite(maze, flags);
  const { algo, heuristic, diagonal, explored } = flags;
  const solution = solve(maze, { algo, heuristic, diagonal, explored });
  const { solved, steps, cost, optimal, expanded, start, goal } = solution;
  if (!solved) process.exitCode = EXIT.noRoute;

  if (format === "json") {
    const { readAs, endsFrom } = maze;
    const report = { solved, steps, cost, optimal, expanded, start, goal, readAs, endsFrom };
    await write(jsonWithPath(report, maze, solution.route), flags.output);
  } else if (solved || explored) {
    await writeMaze(maze, format, flags, { route: solution.route, explored: solution.explored });
  }
  if (format === "json" && solved && optimal) return;
  await tell("result", summarise(solution));
  await tell("aside", describeReading({ ...maze, goal }));
}

/** A piece at a time, as a huge maze's route would take half a gigabyte as a list of points. */
function jsonWithPath(report: object, grid: Grid, route: Int32Array): Buffer {
  const pieces = [Buffer.from(`${JSON.stringify(report).slice(0, -1)},"path":[`)];
  for (let at = 0; at < route.length; at += POINTS_PER_PIECE) {
    const points = Array.from(route.subarray(at, at + POINTS_PER_PIECE), (tile) => pointOf(grid, tile));
    pieces.push(Buffer.from((at > 0 ? "," : "") + JSON.stringify(points).slice(1, -1)));
  }
  return Buffer.concat([...pieces, Buffer.from("]}\n")]);
}

function summarise({ solved, steps, cost, optimal, expanded, algo, heuristic }: Solution): string {
  const effort = `${counted(expanded, "tile")} expanded`;
  if (!solved) return `No route: walls cut the start off from the goal. ${effort}.`;
  const length = counted(steps, "step") + (cost === steps ? "" : `, cost ${cost.toFixed(2)}`);
  const search = heuristic ? `${algo} with the ${heuristic} heuristic` : algo;
  return `${length}, ${effort}.${optimal ? "" : ` This may not be the shortest: ${search} cannot promise it here.`}`;
}
