import type { Command } from "commander";
import { MazeError } from "../core/errors";
import { isShaped } from "../core/shapes/shaped-maze";
import { FORMAT_NAMES } from "../formats/writers";
import { addSource, describeReading, readAnyMaze, type SourceFlags } from "./input";
import { examples } from "./options";
import { addOutputFlags, chosenFormat, type OutputFlags, writeMaze } from "./output";
import { tell } from "./report";

export function define(command: Command): void {
  addOutputFlags(addSource(command))
    .description("write a maze in another format")
    .addHelpText(
      "after",
      examples(
        ["maze convert maze.txt --format box", "box-drawing characters"],
        ["maze convert maze.txt -o maze.svg", "a picture"],
      ),
    )
    .action(run);
}

async function run(source: string | undefined, flags: SourceFlags & OutputFlags): Promise<void> {
  if (flags.format === undefined && flags.output === undefined && !flags.json) {
    throw new MazeError(`Say what to convert to: -o FILE, or --format ${FORMAT_NAMES.join("|")}.`);
  }
  const format = chosenFormat(flags);
  const maze = await readAnyMaze(source, flags);
  if (isShaped(maze)) return (await import("./shaped")).writeShaped(maze, flags);
  await writeMaze(maze, format, flags);
  await tell("aside", describeReading(maze));
}
