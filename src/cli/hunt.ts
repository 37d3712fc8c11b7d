import type { Command } from "commander";
import { addContinueFlag, type ContinueFlag, continuing } from "./continue";
import { examples, givenFlags, type MazeFlags, refuseFlags, toSize } from "./options";
import { addThemeFlag, openScreen, requireTerminal, type ScreenFlags } from "./screen";

type HuntFlags = Pick<MazeFlags, "size" | "seed" | "difficulty"> &
  ScreenFlags &
  ContinueFlag & { descent?: boolean };

export function define(command: Command): void {
  command
    .description("hunt treasure in a maze crossed with Minesweeper")
    .argument("[code]", "play the hunt that has this code")
    .option("--descent", "go down ten floors, with a shop, relics and a choice of stairs between them")
    .option("--difficulty <grade>", "easy, medium, hard or expert")
    .option("--size <WxH>", "cells across and down (default: by the difficulty)", toSize)
    .option("--seed <text>", "any text; the same seed gives the same hunt or descent");
  addThemeFlag(addContinueFlag(command))
    .addHelpText(
      "after",
      examples(
        ["maze hunt", "the first hunt teaches the rules"],
        ["maze hunt --difficulty hard", "two numbers at a time"],
        ["maze hunt --descent", "a run of about half an hour"],
      ),
    )
    .action(run);
}

async function run(code: string | undefined, flags: HuntFlags): Promise<void> {
  const { size, seed, difficulty, descent } = flags;
  const levelChoices = givenFlags(flags, ["size", "difficulty"]).concat(code ? "the code" : []);
  if (descent) refuseFlags(levelChoices, "--descent sets the size and difficulty of each floor itself");
  requireTerminal("hunt");
  if (flags.continue) {
    const kinds = descent ? (["descent"] as const) : (["hunt", "descent"] as const);
    return openScreen(
      flags,
      continuing(flags.continue, kinds, [...levelChoices, ...givenFlags(flags, ["seed"])]),
    );
  }
  return openScreen(flags, (arcade) =>
    descent ? arcade.playDescent(seed) : arcade.playHunt({ code, ...size, seed, difficulty }),
  );
}
