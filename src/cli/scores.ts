import type { Command } from "commander";
import type { SavedData } from "../game/saved/saved-data";
import { scoreTable } from "../game/saved/score-table";
import { examples } from "./options";
import { write, writeJson } from "./output";
import { withSavedData } from "./saved-data";

interface ScoresFlags {
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description("list your wins, bests and daily streak")
    .option("--json", "write JSON, oldest first")
    .addHelpText("after", examples(["maze scores", "a table"], ["maze scores --json", "every win as data"]))
    .action((flags: ScoresFlags) => withSavedData((saved) => run(saved, flags)));
}

async function run(saved: SavedData, { json }: ScoresFlags): Promise<void> {
  if (json) await writeJson(saved.wins.map((win) => ({ ...win, run: undefined })));
  else await write(`${scoreTable(saved).join("\n")}\n`);
}
