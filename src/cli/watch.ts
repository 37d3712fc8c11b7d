import type { Command } from "commander";
import { type Entry, parseEntries } from "../game/watch/racer";
import { SOLVER_NAMES } from "../solve/names";
import {
  addMazeFlags,
  addReadFlags,
  examples,
  generateOptions,
  type MazeFlags,
  type ReadFlags,
} from "./options";
import { addThemeFlag, givenMaze, openScreen, requireTerminal, type ScreenFlags } from "./screen";

type WatchFlags = MazeFlags &
  ReadFlags &
  ScreenFlags & { race?: Entry[]; diagonal?: boolean; loop?: boolean };

export function define(command: Command): void {
  command
    .description("watch a maze being carved and searched, step by step")
    .argument("[maze]", "a file, a code, or - for standard input (default: carve a new maze)")
    .option(
      "--race <names>",
      `one to four of ${SOLVER_NAMES.join(", ")}; astar:squared names a heuristic`,
      parseEntries,
    )
    .option("--diagonal", "search in eight directions")
    .option("--loop", "go on for ever, with new mazes and algorithms");
  addReadFlags(addMazeFlags(addThemeFlag(command)))
    .addHelpText(
      "after",
      examples(
        ["maze watch --algo wilson", "carve, then solve with A*"],
        ["maze watch --race astar,bfs,dfs", "side by side"],
        ["maze watch --race astar,astar:squared", "an overestimate against the truth"],
        ["maze watch --loop", "a screensaver"],
      ),
    )
    .action(run);
}

async function run(source: string | undefined, flags: WatchFlags): Promise<void> {
  requireTerminal("watch");
  const maze = await givenMaze(source, flags);
  const options = await generateOptions(flags);
  const { race: entries, diagonal, loop } = flags;
  await openScreen(flags, (arcade) => arcade.watch({ maze, options, entries, diagonal, loop }));
}
