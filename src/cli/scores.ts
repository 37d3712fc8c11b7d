import type { Command } from "commander";
import { SavedData } from "../game/saved/saved-data";
import { scoreTable } from "../game/saved/score-table";
import { dataFolder } from "../game/saved/store";
import { examples } from "./options";
import { write, writeJson } from "./output";
import { tell } from "./report";

export function define(command: Command): void {
  command
    .description("list your wins, bests and daily streak")
    .option("--json", "write JSON, oldest first")
    .addHelpText("after", examples(["maze scores", "a table"], ["maze scores --json", "every win as data"]))
    .action(run);
}

async function run({ json }: { json?: boolean }): Promise<void> {
  const saved = new SavedData(dataFolder(process.env));
  if (json) await writeJson(saved.wins.map((win) => ({ ...win, run: undefined })));
  else await write(`${scoreTable(saved).join("\n")}\n`);
  for (const problem of saved.problems) await tell("trouble", `maze: ${problem}`);
}
