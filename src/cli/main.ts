import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { MazeError, NoRouteError, printable } from "../core/errors";
import { inFlags } from "../core/flags";
import { examples } from "./options";
import { write } from "./output";
import { EXIT, tell } from "./report";
import { canDrawScreen, isTerminal, STDIN } from "./streams";

/** Loaded on use, so that a command pays only for its own start-up. */
const COMMANDS: Record<string, () => Promise<{ define(command: Command): void }>> = {
  play: () => import("./play"),
  chase: () => import("./chase"),
  hunt: () => import("./hunt"),
  watch: () => import("./watch"),
  generate: () => import("./generate"),
  solve: () => import("./solve"),
  stats: () => import("./stats"),
  convert: () => import("./convert"),
  print: () => import("./print"),
  levels: () => import("./levels"),
  saves: () => import("./saves"),
  scores: () => import("./scores"),
};

const TITLE_OPTION = /^--(theme|view)(=|$)/;

const EXAMPLES = `${examples(
  ["maze", "the title screen, with every game"],
  ["maze play", "your next level of the campaign"],
  ["maze generate --algo prim > maze.txt", "make a maze"],
  ["maze solve < maze.txt", "draw its shortest route"],
  ["maze print -o book.pdf", "a book to print"],
)}\n\n"maze COMMAND --help" gives the options of each command.`;

export async function main(words: string[]): Promise<void> {
  try {
    if (words.length > 0) await run(words);
    else if (canDrawScreen() && isTerminal(STDIN)) await (await import("./screen")).openTitle();
    else await run(["--help"]);
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    await tell("trouble", `maze: ${inFlags(error.message)}`);
    process.exitCode = error instanceof NoRouteError ? EXIT.noRoute : EXIT.badInput;
  }
}

async function run(words: string[]): Promise<void> {
  let help = "";
  const program = new Command("maze")
    .description("Play, generate, solve, watch and print mazes.")
    .version(version)
    .addHelpText("after", EXAMPLES)
    .showHelpAfterError('Run "maze --help" for the commands.')
    .configureOutput({
      // Help goes out as any result does, so that a closed pipe or a full disk is dealt with in one place.
      writeOut: (text) => (help += text),
      // An error quotes what the user typed, which must not reach the terminal as a control sequence.
      writeErr: (text) => console.error("%s", text.replace(/\n$/, "").split("\n").map(printable).join("\n")),
    })
    .exitOverride();

  if (TITLE_OPTION.test(words[0])) (await import("./screen")).defineTitle(program);
  else await defineCommands(program, Object.hasOwn(COMMANDS, words[0]) ? [words[0]] : Object.keys(COMMANDS));

  try {
    await program.parseAsync(words, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode && EXIT.badInput;
    if (help) await write(help);
  }
}

async function defineCommands(program: Command, names: string[]): Promise<void> {
  for (const name of names) {
    const command = program.command(name).showHelpAfterError(`Run "maze ${name} --help" for its options.`);
    (await COMMANDS[name]()).define(command);
  }
}
