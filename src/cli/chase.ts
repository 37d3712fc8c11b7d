import type { Command } from "commander";
import { addContinueFlag, type ContinueFlag, continuing } from "./continue";
import { examples, givenFlags, type MazeFlags } from "./options";
import { addThemeFlag, addViewFlag, openScreen, requireTerminal, type ScreenFlags } from "./screen";

type ChaseFlags = Pick<MazeFlags, "seed"> & ScreenFlags & ContinueFlag;

export function define(command: Command): void {
  command
    .description("take every gem and get out, while the search algorithms hunt you")
    .option("--seed <text>", "any text; the same seed gives the same rounds");
  addThemeFlag(addViewFlag(addContinueFlag(command)))
    .addHelpText(
      "after",
      examples(
        ["maze chase", "new rounds each time"],
        ["maze chase --seed friday", "the same rounds as a friend"],
        ["maze chase --view first-person", "from inside the maze"],
      ),
    )
    .action(run);
}

async function run(flags: ChaseFlags): Promise<void> {
  requireTerminal("chase");
  if (!flags.continue) return openScreen(flags, (arcade) => arcade.playChase(flags.seed));
  return openScreen(flags, continuing(flags.continue, ["chase"], givenFlags(flags, ["seed"])));
}
