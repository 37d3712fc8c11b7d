import * as v from "valibot";
import type { HuntGame } from "../hunt-game";
import { identify } from "../play/challenge";
import { calendarDate, streakOf } from "../play/daily";
import type { Game } from "../play/game";
import { decodeGame, encodeGame } from "./saved-game";
import { decodeHunt, encodeHunt } from "./saved-hunt";
import { type Decoder, Store } from "./store";
import { bestsOf, type Contest, contestOf, decodeWin, type Win } from "./wins";

/** Where the one unfinished game of a kind is kept. */
export interface Slot<Kind> {
  /** Quicker than `load`, as it builds no game. */
  exists(): boolean;
  load(): Kind | undefined;
  save(game: Kind): boolean;
  /** Empties the slot if it holds the same contest as `game`. */
  forget(game: Kind): void;
}

const decodeSettings = v.parser(v.object({ theme: v.string() }));

/** All that the games remember. The ladder and the streak follow from the wins, so they cannot disagree. */
export class SavedData {
  readonly game: Slot<Game>;
  readonly hunt: Slot<HuntGame>;
  private readonly store: Store;
  private knownWins: Win[] | undefined;

  constructor(folder: string) {
    this.store = new Store(folder);
    this.game = this.slot(
      "game",
      encodeGame,
      decodeGame,
      ({ challenge }) => `${identify(challenge.maze)} ${challenge.fog}`,
    );
    this.hunt = this.slot("hunt", encodeHunt, decodeHunt, (game) => game.hunt.level.code);
  }

  get problems(): string[] {
    return [...this.store.problems];
  }

  /** Oldest first. */
  get wins(): readonly Win[] {
    this.knownWins ??= this.store
      .readAll("wins", decodeWin)
      .sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
    return this.knownWins;
  }

  addWin(win: Win): void {
    this.knownWins = [...this.wins, win];
    this.store.add("wins", win);
  }

  bestOf(contest: Contest): Win | undefined {
    return bestsOf(this.wins).get(contestOf(contest));
  }

  /** The lowest level not yet won. Levels that the computer walked are no rungs to stand on. */
  get level(): number {
    const won = new Set(this.wins.map((win) => win.level));
    let level = 1;
    while (won.has(level)) level++;
    return level;
  }

  get streak(): number {
    const dates = this.wins.map((win) => win.daily);
    return streakOf(dates, calendarDate());
  }

  get theme(): string | undefined {
    return this.store.read("settings", decodeSettings)?.theme;
  }

  set theme(theme: string) {
    this.store.replace("settings", decodeSettings, { theme });
  }

  private slot<Kind>(
    name: string,
    encode: (game: Kind) => object,
    decode: Decoder<Kind>,
    codeOf: (game: Kind) => string,
  ): Slot<Kind> {
    return {
      exists: () => this.store.has(name),
      load: () => this.store.read(name, decode),
      save: (game) => this.store.replace(name, decode, encode(game)),
      forget: (game) => this.store.removeIf(name, decode, (kept) => codeOf(kept) === codeOf(game)),
    };
  }
}
