import { type Command, Option } from "commander";
import { counted } from "../core/words";
import { HEURISTIC_NAMES, SOLVER_NAMES } from "../solve/names";
import { type Solution, solve, type SolveOptions } from "../solve/solve";
import { addSource, describeReading, readMaze, type SourceFlags } from "./input";
import { examples } from "./options";
import { addOutputFlags, chosenFormat, type OutputFlags, writeJson, writeMaze } from "./output";
import { EXIT, tell } from "./report";

export type SolveFlags = SourceFlags &
  OutputFlags &
  Pick<SolveOptions, "algo" | "heuristic" | "diagonal" | "explored"> & { readonly scen?: string };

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
  const maze = await readMaze(source, flags);
  const { algo, heuristic, diagonal, explored } = flags;
  const solution = solve(maze, { algo, heuristic, diagonal, explored });
  const { solved, steps, cost, optimal, expanded, start, goal } = solution;
  if (!solved) process.exitCode = EXIT.noRoute;

  if (format === "json") {
    const report = { solved, steps, cost, optimal, expanded, start, goal, path: solution.path };
    await writeJson({ ...report, readAs: maze.readAs, endsFrom: maze.endsFrom }, flags.output);
  } else if (solved || explored) {
    await writeMaze(maze, format, flags, { route: solution.route, explored: solution.explored });
  }
  if (format === "json" && solved && optimal) return;
  await tell("result", summarise(solution));
  await tell("aside", describeReading({ ...maze, goal }));
}

function summarise({ solved, steps, cost, optimal, expanded, algo, heuristic }: Solution): string {
  const effort = `${counted(expanded, "tile")} expanded`;
  if (!solved) return `No route: walls cut the start off from the goal. ${effort}.`;
  const length = counted(steps, "step") + (cost === steps ? "" : `, cost ${cost.toFixed(2)}`);
  const search = heuristic ? `${algo} with the ${heuristic} heuristic` : algo;
  return `${length}, ${effort}.${optimal ? "" : ` This may not be the shortest: ${search} cannot promise it here.`}`;
}
