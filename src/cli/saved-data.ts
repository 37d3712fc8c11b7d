import { SavedData } from "../game/saved/saved-data";
import { dataFolder } from "../game/saved/store";
import { tell } from "./report";

/** Opens the user's saved data for a command, and afterwards reports any trouble with it. */
export async function withSavedData(use: (saved: SavedData) => Promise<void>): Promise<void> {
  const saved = new SavedData(dataFolder(process.env));
  await use(saved);
  for (const problem of saved.problems) await tell("trouble", `maze: ${problem}`);
}
