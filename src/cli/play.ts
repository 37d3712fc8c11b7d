import { basename } from "node:path";
import type { Command } from "commander";
import { Game } from "../game/play/game";
import type { Arcade } from "../tui/arcade";
import { addContinueFlag, type ContinueFlag, continuing } from "./continue";
import { STANDARD_INPUT } from "./input";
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
import {
  addThemeFlag,
  addViewFlag,
  givenMaze,
  openScreen,
  requireTerminal,
  type ScreenFlags,
} from "./screen";

type PlayFlags = MazeFlags & ReadFlags & ScreenFlags & ContinueFlag & { fog?: boolean; daily?: boolean };

export function define(command: Command): void {
  command
    .description("walk a maze with the arrow keys, or let A* show the way")
    .argument("[maze]", "a file, a code, or - for standard input (default: your level, filling the window)")
    .option("--fog", "see only what is in your line of sight")
    .option("--daily", "today's maze, the same for everyone");
  addReadFlags(addMazeFlags(addViewFlag(addThemeFlag(addContinueFlag(command)))))
    .addHelpText(
      "after",
      examples(
        ["maze play", "press ? for the keys"],
        ["maze play --difficulty hard --fog", "a hard maze in fog"],
        ["maze generate --algo wilson | maze play", "any maze from a pipe or a file"],
      ),
    )
    .action(async (source: string | undefined, flags: PlayFlags) => {
      requireTerminal("play");
      const begin = await opening(source, flags);
      await openScreen(flags, (arcade) => {
        arcade.wantsFog = flags.fog ?? false;
        begin(arcade);
      });
    });
}

async function opening(source: string | undefined, flags: PlayFlags): Promise<(arcade: Arcade) => void> {
  const { fog = false } = flags;
  const choices = givenFlags(flags, [...RECIPE_FLAGS, "mask", ...READ_FLAGS]).concat(
    source ? "the file or code" : [],
  );
  if (flags.continue)
    return continuing(flags.continue, ["maze"], [...choices, ...givenFlags(flags, ["fog", "daily"])]);
  if (flags.daily) {
    refuseFlags(choices, "The daily maze is the same for everyone");
    return (arcade) => arcade.playDaily();
  }
  const maze = await givenMaze(source, flags);
  if (maze) {
    const name =
      maze.code || source === undefined || source === STANDARD_INPUT ? undefined : basename(source);
    const game = new Game({ maze, fog, name });
    return (arcade) => arcade.play(game);
  }
  const options = await generateOptions(flags);
  if (choices.length > 0) return (arcade) => arcade.playNew(options);
  const reminder = "You have a saved game. To go on with it, press Esc.";
  return (arcade) => arcade.playLevel(undefined, arcade.listSaves().length > 0 ? reminder : undefined);
}
