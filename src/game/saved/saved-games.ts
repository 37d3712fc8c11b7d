import { MazeError } from "../../core/errors";
import type { Attempt, Contest } from "../attempt";
import { restoreGame } from "./formats";
import { type Journal, parseJournal, parseSummary } from "./journal";
import { SAVES_FOLDER, SaveKeeper } from "./save-keeper";
import type { Store } from "./store";
import { migratedJournal, VERSION_1_SAVES } from "./version-1";

/** An unfinished game, as lists show it. */
export interface Save extends Contest {
  /** Its place in the list, from 1 for the newest. */
  readonly number: number;
  readonly title: string;
  readonly steps: number;
  readonly seconds: number;
  readonly date: string;
  readonly file: string;
}

export function saveNumbered(saves: readonly Save[], number: number): Save {
  const save = saves[number - 1];
  if (!save) throw new MazeError(`There is no saved game number ${number}. "maze saves" lists them.`);
  return save;
}

/** Every unfinished game. Each has a file of its own until it ends or the player discards it. */
export class SavedGames {
  constructor(private readonly store: Store) {}

  /** The newest game comes first. */
  list(): Save[] {
    const files = [...this.store.list(SAVES_FOLDER, /\.jsonl$/), ...this.store.list(".", VERSION_1_SAVES)];
    return files
      .flatMap((file) => {
        const journal = this.read(file, parseSummary);
        if (!journal) return [];
        const { game, code, fog, title } = journal.header;
        const { steps, milliseconds, date } = journal.entries[0];
        return { game, code, fog, title, steps, seconds: milliseconds / 1000, date, file };
      })
      .sort((a, b) => b.date.localeCompare(a.date) || b.file.localeCompare(a.file))
      .map((save, at) => ({ number: at + 1, ...save }));
  }

  /** Starts to keep a new game. Nothing is written before its first move. */
  begin(game: Attempt): SaveKeeper {
    return new SaveKeeper(this.store, game);
  }

  /** Brings a game back, and goes on keeping it. Returns undefined if its file is damaged or gone. */
  resume({ file }: Save): SaveKeeper | undefined {
    const size = this.store.sizeOf(file);
    const journal = this.read(file, parseJournal);
    const game = journal && this.store.tryToDecode(file, () => restoreGame(journal));
    return game && new SaveKeeper(this.store, game, { file, size, journal });
  }

  discard({ file }: Save): boolean {
    return this.store.remove(file);
  }

  private read(file: string, parse: (text: string) => Journal): Journal | undefined {
    if (!VERSION_1_SAVES.test(file)) return this.store.readText(file, parse);
    return this.store.readJson(file, (json) => migratedJournal(json, this.store.modifiedAt(file)));
  }
}
