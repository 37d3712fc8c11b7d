import type { Command } from "commander";
import { columns } from "../core/words";
import { ENDLESS, levelAt, parseStage, stageAt, STAGES, WORLDS } from "../game/campaign/campaign";
import { rulesOf } from "../game/level/build";
import { LevelSolver } from "../game/level/solver";
import type { SavedData } from "../game/saved/saved-data";
import { examples } from "./options";
import { write, writeJson } from "./output";
import { withSavedData } from "./saved-data";

interface LevelsFlags {
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description("list the campaign's levels, with their par and your stars")
    .option("--json", "write JSON")
    .addHelpText("after", examples(["maze levels", "a table"], ["maze play --level 2-3", "play one of them"]))
    .action((flags: LevelsFlags) => withSavedData((saved) => run(saved, flags)));
}

async function run({ progress }: SavedData, { json }: LevelsFlags): Promise<void> {
  const entries = STAGES.map((stage) => {
    const level = levelAt(stage);
    return {
      level: stage,
      world: WORLDS[parseStage(stage).world - 1].name,
      name: level.name!,
      with: rulesOf(level),
      par: new LevelSolver(level).solve()!.length,
      stars: progress.starsOf([stage]),
    };
  });
  if (json) await writeJson(entries);
  else {
    const rows = entries.map(({ level, world, name, with: rules, par, stars }) => {
      return [level, world, name, String(par), "*".repeat(stars), rules.join(",")];
    });
    const lines = [
      ...columns([["Level", "World", "Name", "Par", "Stars", "With"], ...rows]),
      "",
      `From ${stageAt(ENDLESS.world, 1)} on, the levels never end.`,
      `You have ${progress.starsOf()} of ${3 * STAGES.length} stars. Next: maze play --level ${progress.next}`,
    ];
    await write(`${lines.join("\n")}\n`);
  }
}
