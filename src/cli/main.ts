import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { MazeError, NoRouteError } from "../core/errors";
import { inFlags } from "./flags";
import { EXIT, tell } from "./report";

/** Loaded on use, so that a command pays only for its own start-up. */
const COMMANDS: Record<string, () => Promise<{ define(command: Command): void }>> = {
  play: () => import("./play"),
  hunt: () => import("./hunt"),
  watch: () => import("./watch"),
  generate: () => import("./generate"),
  solve: () => import("./solve"),
  stats: () => import("./stats"),
  convert: () => import("./convert"),
  print: () => import("./print"),
  saves: () => import("./saves"),
  scores: () => import("./scores"),
};

const EXAMPLES = `
Examples:
  maze play                              walk a new maze with the arrow keys
  maze generate --algo prim > maze.txt   make a maze
  maze solve < maze.txt                  draw its shortest route
  maze print -o book.pdf                 a booklet to print

"maze COMMAND --help" gives the options of each command.`;

export async function main(words: string[]): Promise<void> {
  const program = new Command("maze")
    .description("Play, generate, solve, watch and print mazes.")
    .version(version)
    .addHelpText("after", EXAMPLES)
    .showHelpAfterError('Run "maze --help" for the commands.')
    .exitOverride();

  for (const name of Object.hasOwn(COMMANDS, words[0]) ? [words[0]] : Object.keys(COMMANDS)) {
    const command = program.command(name).showHelpAfterError(`Run "maze ${name} --help" for its options.`);
    (await COMMANDS[name]()).define(command);
  }

  try {
    await program.parseAsync(words.length > 0 ? words : ["--help"], { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT.badInput;
    else if (error instanceof MazeError) {
      await tell("trouble", `maze: ${inFlags(error.message)}`);
      process.exitCode = error instanceof NoRouteError ? EXIT.noRoute : EXIT.badInput;
    } else throw error;
  }
}
