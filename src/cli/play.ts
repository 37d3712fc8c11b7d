import { basename } from "node:path";
import type { Command } from "commander";
import { stageChallenge } from "../game/campaign/campaign";
import { isLevel } from "../game/level/level";
import { MazeGame } from "../game/play/maze-game";
import type { Arcade } from "../tui/arcade";
import { addContinueFlag, type ContinueFlag, continuing } from "./continue";
import { readMazeOrLevel } from "./input";
import { addLevelFlags, checkLevelFlags, type LevelFlags } from "./level-flags";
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
import { STANDARD_INPUT } from "./read-file";
import {
  addThemeFlag,
  addViewFlag,
  givenMaze,
  openScreen,
  requireTerminal,
  type ScreenFlags,
} from "./screen";

type PlayFlags = MazeFlags &
  ReadFlags &
  ScreenFlags &
  ContinueFlag &
  LevelFlags & { fog?: boolean; daily?: boolean; puzzle?: boolean };

export function define(command: Command): void {
  command
    .description("play the campaign, or walk any maze with the arrow keys")
    .argument("[maze]", "a file, a code, or - for standard input (default: your next level of the campaign)")
    .option("--fog", "see only what is in your line of sight")
    .option("--daily", "today's maze, the same for everyone")
    .option("--puzzle", "today's puzzle, the same for everyone");
  addReadFlags(addMazeFlags(addLevelFlags(addViewFlag(addThemeFlag(addContinueFlag(command))))))
    .addHelpText(
      "after",
      examples(
        ["maze play", "press ? for the keys"],
        ["maze play --with keys,ice", "a new level with these rules"],
        ["maze play --difficulty hard --fog", "a hard maze in fog"],
        ["maze generate --algo wilson | maze play", "any maze from a pipe or a file"],
      ),
    )
    .action(run);
}

async function run(source: string | undefined, flags: PlayFlags): Promise<void> {
  requireTerminal("play");
  const begin = await openingFor(source, flags);
  await openScreen(flags, (arcade) => {
    arcade.wantsFog = flags.fog ?? false;
    begin(arcade);
  });
}

/** Reads whatever the flags name, before the screen opens, and returns the call that starts the game. */
async function openingFor(source: string | undefined, flags: PlayFlags): Promise<(arcade: Arcade) => void> {
  const { fog = false } = flags;
  const given = givenFlags(flags, READ_FLAGS).concat(source ? "the file or code" : []);
  const choices = [...givenFlags(flags, [...RECIPE_FLAGS, "mask", "level", "with"]), ...given];
  if (flags.continue) {
    return continuing(
      flags.continue,
      ["maze"],
      [...choices, ...givenFlags(flags, ["fog", "daily", "puzzle"])],
    );
  }
  if (flags.daily || flags.puzzle) {
    refuseFlags(choices, `The daily ${flags.puzzle ? "puzzle" : "maze"} is the same for everyone`);
    return (arcade) => (flags.puzzle ? arcade.playDailyPuzzle() : arcade.playDailyMaze());
  }
  if (flags.level !== undefined || flags.with !== undefined) {
    checkLevelFlags(flags, given);
    const { level, size, seed } = flags;
    if (level === undefined) return (arcade) => arcade.playLevel({ rules: flags.with!, ...size, seed });
    const game = new MazeGame(stageChallenge(level, fog));
    return (arcade) => arcade.play(game);
  }
  const maze = await givenMaze(source, flags, readMazeOrLevel);
  if (maze) {
    const file =
      maze.code || source === undefined || source === STANDARD_INPUT ? undefined : basename(source);
    const game = new MazeGame({ maze, fog, name: (isLevel(maze) && maze.name) || file });
    return (arcade) => arcade.play(game);
  }
  const options = await generateOptions(flags);
  if (choices.length > 0) return (arcade) => arcade.playMaze(options);
  const reminder = "You have a saved game. To go on with it, press Esc.";
  return (arcade) => arcade.playStage(undefined, arcade.listSaves().length > 0 ? reminder : undefined);
}
