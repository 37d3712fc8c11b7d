import type { Command } from "commander";
import { printable } from "../core/errors";
import { counted } from "../core/words";
import { saveTable } from "../game/saved/save-table";
import { SavedData } from "../game/saved/saved-data";
import { saveNumbered } from "../game/saved/saved-games";
import { dataFolder } from "../game/saved/store";
import { toSaveNumber } from "./continue";
import { examples } from "./options";
import { write, writeJson } from "./output";
import { EXIT, tell } from "./report";

export function define(command: Command): void {
  command
    .description("list your unfinished games, newest first")
    .option("--json", "write JSON")
    .option("--discard <number>", "delete the game with this number for good", toSaveNumber("--discard"))
    .addHelpText(
      "after",
      examples(
        ["maze saves", "a numbered list"],
        ["maze play --continue 2", "go on with the second of them"],
      ),
    )
    .action(run);
}

async function run({ json, discard }: { json?: boolean; discard?: number }): Promise<void> {
  const saved = new SavedData(dataFolder(process.env));
  if (discard !== undefined) {
    const save = saveNumbered(saved.games.list(), discard);
    if (saved.games.discard(save)) {
      await tell("result", `Discarded ${printable(save.title)}, at ${counted(save.steps, "step")}.`);
    } else process.exitCode = EXIT.badInput;
  }
  const saves = saved.games.list();
  if (json) await writeJson(saves.map((save) => ({ ...save, file: undefined })));
  else await write(`${saveTable(saves).join("\n")}\n`);
  for (const problem of saved.problems) await tell("trouble", `maze: ${problem}`);
}
