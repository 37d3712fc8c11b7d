import { type Command, Option } from "commander";
import { isShaped } from "../core/shapes/shaped-maze";
import { HEURISTIC_NAMES, SOLVER_NAMES } from "../solve/names";
import { addSource, readSource } from "./input";
import { examples } from "./options";
import { addOutputFlags, chosenFormat } from "./output";
import { type SolveReport, writeReport, type SolveFlags } from "./solve-report";
import { solveTiles } from "./solve-tiles";
import { updateActivity } from "./activity";

export function define(command: Command): void {
  addOutputFlags(addSource(command))
    .description("find the shortest route through a maze, or the fewest moves that win a level")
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
        ["maze solve photo.jpg -o answer.png", "draw the route on a picture"],
        ["maze solve maze.txt --from 1,1 --diagonal --json", "the route as data"],
        ["maze solve arena.map --scen arena.map.scen", "a Moving AI benchmark"],
      ),
    )
    .action(run);
}

async function run(source: string | undefined, flags: SolveFlags & { scen?: string }): Promise<void> {
  if (flags.scen !== undefined) return (await import("./scenarios")).runScenarios(source, flags.scen, flags);
  // Only the answer to a picture can go in these formats, so they are checked once the input is known.
  if (!/\.(jpe?g|webp|gif)$/i.test(flags.output ?? "")) chosenFormat(flags);
  await writeReport(await reportOn(source, flags), flags.output);
}

async function reportOn(source: string | undefined, flags: SolveFlags): Promise<SolveReport> {
  const input = await readSource(source, flags);
  updateActivity("Solving");
  if ("level" in input) return (await import("./solve-level")).solveLevel(input.level, flags);
  if ("pictureKind" in input) return (await import("./solve-picture")).solvePictureFile(input, flags);
  if (isShaped(input)) return (await import("./solve-cells")).solveCells(input, flags);
  return solveTiles(input, flags);
}
