import type { Command } from "commander";
import { printable } from "../core/errors";
import { counted } from "../core/words";
import { saveTable } from "../game/saved/save-table";
import type { SavedData } from "../game/saved/saved-data";
import { saveNumbered } from "../game/saved/saved-games";
import { toSaveNumber } from "./continue";
import { examples } from "./options";
import { write, writeJson } from "./output";
import { EXIT, tell } from "./report";
import { withSavedData } from "./saved-data";

interface SavesFlags {
  readonly json?: boolean;
  readonly discard?: number;
}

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
    .action((flags: SavesFlags) => withSavedData((saved) => run(saved, flags)));
}

async function run(saved: SavedData, { json, discard }: SavesFlags): Promise<void> {
  if (discard !== undefined) {
    const save = saveNumbered(saved.games.list(), discard);
    if (saved.games.discard(save)) {
      await tell("result", `Discarded ${printable(save.title)}, at ${counted(save.steps, "step")}.`);
    } else process.exitCode = EXIT.badInput;
  }
  const saves = saved.games.list();
  if (json) await writeJson(saves.map((save) => ({ ...save, file: undefined })));
  else await write(`${saveTable(saves).join("\n")}\n`);
}
