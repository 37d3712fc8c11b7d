import { join } from "node:path";
import * as v from "valibot";
import type { Contest } from "../attempt";
import { calendarDate } from "../calendar";
import { Progress } from "../campaign/progress";
import { streakOf } from "../play/daily";
import { MapKeeper } from "./drawn-maps";
import { SavedGames } from "./saved-games";
import { STAGE, TIMESTAMP } from "./schemas";
import { Store, uniqueName } from "./store";
import { bestWinsByContest, contestKeyOf, decodeWin, type Win } from "./wins";

const decodeSettings = v.parser(v.object({ theme: v.string() }));
const decodeSkip = v.parser(v.object({ stage: STAGE, date: TIMESTAMP }));

/**
 * Everything that the games keep on disk. The stars and the streak follow from the wins, so they cannot
 * disagree.
 */
export class SavedData {
  readonly games: SavedGames;
  private readonly store: Store;
  private knownWins: Win[] | undefined;

  constructor(folder: string) {
    this.store = new Store(folder);
    this.games = new SavedGames(this.store);
  }

  get problems(): string[] {
    return [...this.store.problems];
  }

  /** The oldest win comes first. */
  get wins(): readonly Win[] {
    this.knownWins ??= this.store
      .readAll("wins", decodeWin)
      .sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
    return this.knownWins;
  }

  /** Each win is a file of its own, so neither two terminals nor a torn write can harm another. */
  addWin(win: Win): boolean {
    this.knownWins = [...this.wins, win];
    return this.store.writeJson(join("wins", `${uniqueName()}.json`), win);
  }

  bestOf(contest: Contest): Win | undefined {
    return bestWinsByContest(this.wins).get(contestKeyOf(contest));
  }

  /** Starts to keep a map that may be drawn on. Nothing is written before its first change. */
  keepMap(onSaved: () => void): MapKeeper {
    return new MapKeeper(this.store, onSaved);
  }

  get progress(): Progress {
    return new Progress(this.wins, this.store.findJson("skipped", decodeSkip).value);
  }

  /** Skipping a stage that is already won changes nothing. */
  skip(stage: string): void {
    if (this.progress.bestsOf(stage)) return;
    const { file } = this.store.findJson("skipped", decodeSkip);
    this.store.writeJson(file, { stage, date: new Date().toISOString() });
  }

  get streak(): number {
    const dates = this.wins.map((win) => win.daily);
    return streakOf(dates, calendarDate());
  }

  get theme(): string | undefined {
    return this.store.findJson("settings", decodeSettings).value?.theme;
  }

  set theme(theme: string) {
    this.store.writeJson(this.store.findJson("settings", decodeSettings).file, { theme });
  }
}
