import type { Command } from "commander";
import { MazeError, oneOf, printable } from "../core/errors";
import { type RaceEntry, parseEntries } from "../game/watch/entries";
import type { WatchOptions } from "../game/watch/options";
import { SPEEDS } from "../game/watch/playback";
import { READY_SCENE_NAMES, type ReadySceneName } from "../game/watch/ready-scenes";
import { SOLVER_NAMES } from "../solve/names";
import { checkExtension } from "./extensions";
import {
  addMazeFlags,
  addReadFlags,
  examples,
  generateOptions,
  givenFlags,
  type MazeFlags,
  READ_FLAGS,
  type ReadFlags,
  RECIPE_FLAGS,
  refuseFlags,
} from "./options";
import { refuseTerminal, write } from "./output";
import { tell } from "./report";
import { progress, showActivity } from "./activity";
import { addThemeFlag, givenMaze, openScreen, requireTerminal, type ScreenFlags } from "./screen";
import { hasPipedInput } from "./streams";

interface WatchFlags extends MazeFlags, ReadFlags, ScreenFlags {
  readonly race?: RaceEntry[];
  readonly scene?: ReadySceneName;
  readonly diagonal?: boolean;
  readonly skipCarving?: boolean;
  readonly paused?: boolean;
  readonly speed?: number;
  readonly loop?: boolean;
  readonly continue?: boolean;
  readonly output?: string;
}

export function define(command: Command): void {
  command
    .description("watch a maze being carved and searched, and draw on it")
    .argument("[maze]", "a file, a code, or - for standard input (default: carve a new maze)")
    .option(
      "--race <names>",
      `one to four of ${SOLVER_NAMES.join(", ")}; astar:squared names a heuristic`,
      parseEntries,
    )
    .option("--scene <name>", `a ready lesson: ${READY_SCENE_NAMES.join(", ")}`, (name) =>
      oneOf("scene", name, READY_SCENE_NAMES),
    )
    .option("--diagonal", "search in eight directions")
    .option("--skip-carving", "begin with the finished maze")
    .option("--paused", "wait for Space or an arrow key")
    .option("--speed <factor>", "such as 4, 0.5 or 1/8 (default: 1)", toSpeed)
    .option("--loop", "go on for ever, with new mazes and algorithms")
    .option("--continue", "open the map that you last drew on")
    .option("-o, --output <file.gif>", "write the animation to a file, with no screen");
  addReadFlags(addMazeFlags(addThemeFlag(command)))
    .addHelpText(
      "after",
      examples(
        ["maze watch --algo wilson", "carve, then solve with A*"],
        ["maze watch --race astar,bfs,dfs", "side by side; draw on it with the mouse"],
        ["maze watch --scene mud --paused", "why breadth-first search fails in mud"],
        ["maze watch --race astar,bfs -o race.gif", "an animation for slides"],
        ["maze watch --loop", "a screensaver"],
      ),
    )
    .action(run);
}

async function run(named: string | undefined, flags: WatchFlags): Promise<void> {
  const mazeChoices = [...(named === undefined ? [] : ["the maze"]), ...givenFlags(flags, ["scene", "mask"])];
  if (flags.continue) refuseFlags(mazeChoices, "--continue opens your last map");
  const source = flags.continue ? await lastMapDrawn() : named;
  if (flags.output !== undefined) return writeGif(source, flags, flags.output);
  requireTerminal("watch");
  const options = await watchOptions(source, flags);
  await openScreen(flags, (arcade) => arcade.watch(options));
}

async function lastMapDrawn(): Promise<string> {
  const { dataFolder, Store } = await import("../game/saved/store");
  const path = (await import("../game/saved/drawn-maps")).newestMap(new Store(dataFolder(process.env)));
  if (!path) throw new MazeError("You have not drawn on a map yet. Leave out --continue to start one.");
  return path;
}

async function writeGif(source: string | undefined, flags: WatchFlags, output: string): Promise<void> {
  const { theme = "night" } = flags;
  checkExtension(output, "gif");
  refuseTerminal(output, "A GIF", "race.gif");
  refuseFlags(givenFlags(flags, ["paused", "loop"]), "A GIF plays and repeats by itself");
  if (theme === "ascii") refuseFlags(["--theme ascii"], "A GIF is drawn in colours");
  // A script often runs with an empty standard input, and then wants a new maze.
  const options = await watchOptions(source, flags, hasPipedInput);
  showActivity("Drawing");
  const { animate } = await import("../tui/watch/gif/animate");
  const { gif, summary } = await animate(options, theme, progress("Drawing"));
  await write(gif, output);
  await tell("result", summary);
}

async function watchOptions(
  source: string | undefined,
  typed: WatchFlags,
  isPiped?: () => Promise<boolean>,
): Promise<WatchOptions> {
  const flags = withSearchInAlgo(typed, source !== undefined);
  const { race: entries, scene: readyScene, diagonal, skipCarving, paused, speed, loop } = flags;
  const pace = { skipCarving, paused, speed, loop };
  if (readyScene) {
    const others = givenFlags(typed, [...RECIPE_FLAGS, ...READ_FLAGS, "mask", "race", "diagonal"]);
    refuseFlags(
      source === undefined ? others : ["the maze", ...others],
      "A scene has its own map and searches",
    );
    return { readyScene, ...pace };
  }
  const maze = await givenMaze(source, flags, undefined, isPiped);
  return { maze, mazeOptions: await generateOptions(flags), entries, diagonal, ...pace };
}

/**
 * `--algo` names the search in `maze solve`, so it may do so here too. "dfs" also names the
 * backtracker, which is what it means whenever there is a maze to carve.
 */
function withSearchInAlgo(flags: WatchFlags, isMazeGiven: boolean): WatchFlags {
  const { algo, race } = flags;
  const namesSearch = SOLVER_NAMES.some((name) => name === algo?.split(/[,:]/)[0]);
  if (algo === undefined || !namesSearch || (algo === "dfs" && !isMazeGiven)) return flags;
  if (race)
    throw new MazeError(
      `--algo ${printable(algo)} names a search, as --race does. Put it in the list of --race.`,
    );
  return { ...flags, algo: undefined, race: parseEntries(algo) };
}

/** Reads a speed as the status line shows it, such as x4 or 1/8, or as a plain number. */
function toSpeed(text: string): number {
  const [, over, under = 1] = /^x?([\d.]+)(?:\/([\d.]+))?x?$/.exec(text.trim()) ?? [];
  const speed = Number(over) / Number(under);
  if (speed >= SPEEDS.slowest && speed <= SPEEDS.fastest) return speed;
  throw new MazeError(
    `--speed takes a factor from 1/${1 / SPEEDS.slowest} to ${SPEEDS.fastest}, such as 4 or 0.5, not "${printable(text)}".`,
  );
}
