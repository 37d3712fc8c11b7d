import type { Command } from "commander";
import { addContinueFlag, type ContinueFlag, continuing } from "./continue";
import { examples, givenFlags, type MazeFlags, toSize } from "./options";
import { addThemeFlag, openScreen, requireTerminal, type ScreenFlags } from "./screen";

type HuntFlags = Pick<MazeFlags, "size" | "seed" | "difficulty"> & ScreenFlags & ContinueFlag;

export function define(command: Command): void {
  command
    .description("hunt treasure in a maze crossed with Minesweeper")
    .argument("[code]", "play the level that has this code")
    .option("--difficulty <level>", "easy, medium, hard or expert")
    .option("--size <WxH>", "cells across and down (default: by the difficulty)", toSize)
    .option("--seed <text>", "any text; the same seed gives the same level");
  addThemeFlag(addContinueFlag(command))
    .addHelpText(
      "after",
      examples(
        ["maze hunt", "the first level teaches the rules"],
        ["maze hunt --difficulty hard", "two numbers at a time"],
      ),
    )
    .action(run);
}

async function run(code: string | undefined, flags: HuntFlags): Promise<void> {
  requireTerminal("hunt");
  const { size, seed, difficulty } = flags;
  if (!flags.continue)
    return openScreen(flags, (arcade) => arcade.huntNew({ code, ...size, seed, difficulty }));
  const choices = givenFlags(flags, ["size", "seed", "difficulty"]).concat(code ? "the code" : []);
  return openScreen(flags, continuing(flags.continue, ["hunt"], choices));
}
