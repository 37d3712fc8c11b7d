import type { Command } from "commander";
import { generate } from "../generate/generate";
import { addMazeFlags, examples, generateOptions, type MazeFlags } from "./options";
import { addOutputFlags, chosenFormat, type OutputFlags, writeMaze } from "./output";
import { progress, tell } from "./report";
import { isTerminal, STDERR } from "./streams";

/** Carving reports no progress from within, so a maze this large shows its bar from the start. */
const LONG_JOB_CELLS = 2_000_000;

export function define(command: Command): void {
  addOutputFlags(addMazeFlags(command))
    .description("make a maze")
    .argument("[code]", "rebuild the maze that has this code")
    .addHelpText(
      "after",
      examples(
        ["maze generate --algo prim > maze.txt", "as plain text"],
        ["maze generate --difficulty hard -o maze.png", "as a picture"],
        ["maze generate --size 40x20 --braid 0.3 --seed 7", "with loops, repeatably"],
      ),
    )
    .action(run);
}

async function run(code: string | undefined, flags: MazeFlags & OutputFlags): Promise<void> {
  const format = chosenFormat(flags);
  const { width = 0, height = 0 } = flags.size ?? {};
  const maze = generate({
    ...(await generateOptions(flags)),
    code,
    onProgress: progress("Generating", width * height >= LONG_JOB_CELLS),
  });
  await writeMaze(maze, format, flags);
  if (!isTerminal(STDERR)) return;
  const { recipe } = maze;
  const mask = flags.mask === undefined ? "" : " --mask FILE";
  await tell(
    "result",
    `${recipe.width}x${recipe.height} ${recipe.algo}. Play it: maze play ${maze.code}${mask}`,
  );
}
