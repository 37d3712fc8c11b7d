import { join } from "node:path";
import type { Attempt } from "../attempt";
import { SAVE_FORMATS } from "./formats";
import {
  type JournalEntry,
  type JournalHeader,
  type Journal,
  journalText,
  journalLine,
  mergeEntries,
} from "./journal";
import type { SaveFormat } from "./save-format";
import { ShownSecrets } from "./secrets";
import { SAVE_DELAY_MS, type Store, uniqueName } from "./store";

export const SAVES_FOLDER = "saves";

/** The save that a game was brought back from. */
interface Origin {
  readonly file: string;
  /** Its size in bytes when it was read. */
  readonly size: number | undefined;
  readonly journal: Journal;
}

/**
 * Keeps one game saved while it is played. It writes only to a file of its own making, so two terminals
 * never overwrite each other, even when both go on from the same save.
 */
export class SaveKeeper {
  /** Called after each timed save, which may have met trouble with the disk. */
  onSaved: (() => void) | undefined;
  readonly file = join(SAVES_FOLDER, `${uniqueName()}.jsonl`);
  private readonly header: JournalHeader;
  private readonly secrets: ShownSecrets;
  private entries: JournalEntry[] = [];
  private movesEntered = 0;
  /** The size that the file has when it holds every entry. */
  private size = 0;
  private hintsRemembered = 0;
  private hasChanged = false;
  private isRemoved = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly store: Store,
    readonly game: Attempt,
    origin?: Origin,
  ) {
    const { contest, title } = game;
    // Packing a large maze takes time, which is better spent before the first frame than during play.
    this.header = origin?.journal.header ?? { ...contest, title, setup: this.format.setupOf(game) };
    this.secrets = new ShownSecrets(store, contest.code);
    if (origin) this.takeOver(origin);
    this.countWhatOthersShowed();
    game.onChange = (urgency) => this.noteChange(urgency);
  }

  /** Saves what has changed, and returns whether the game is now safe on disk. */
  save(): boolean {
    this.cancelTimer();
    this.rememberSecrets();
    if (this.isRemoved || this.game.isOver || !this.game.isStarted) return false;
    // The size is wrong after a failed write, or if another terminal has removed the file.
    const isIntact = this.store.sizeOf(this.file) === this.size;
    if (!this.hasChanged && this.game.clock.milliseconds === this.entries.at(-1)?.milliseconds) {
      return isIntact || this.writeWhole();
    }
    const line = journalLine(this.addEntry());
    if (!isIntact) return this.writeWhole();
    this.size += Buffer.byteLength(line);
    return this.store.append(this.file, line);
  }

  /** Saves a game that is left for later, and stops following it. Returns whether it was saved. */
  close(): boolean {
    this.game.onChange = undefined;
    return this.save();
  }

  /** Deletes the save of a game that the player gives up. What it has shown is still remembered. */
  discard(): void {
    this.game.onChange = undefined;
    this.removeUntilChanged();
  }

  /** Deletes the save of a game that is still on the screen. Playing on saves it again. */
  removeUntilChanged(): void {
    this.cancelTimer();
    this.rememberSecrets();
    if (this.entries.length > 0) this.store.remove(this.file);
    this.isRemoved = true;
  }

  /**
   * Deletes the save of a game that has ended. If the computer finished it, the player's own part stays
   * saved.
   */
  finish(): void {
    const { game } = this;
    const own = game.isAssisted ? this.ownEntries() : [];
    if (own.length === 0) return this.discard();
    this.close();
    this.entries = [{ ...mergeEntries(own), hints: game.hintsForAnotherTry }];
    this.writeWhole();
  }

  /** Raises the game's hints to what other tries have shown, in this terminal or another. */
  countWhatOthersShowed(): void {
    this.game.hints = Math.max(this.game.hints, this.secrets.hintsFromOthers(this.file));
  }

  private get format(): SaveFormat<Attempt> {
    return SAVE_FORMATS[this.game.contest.game];
  }

  /** Copies the save, and removes the original unless another terminal has added to it meanwhile. */
  private takeOver({ file, size, journal }: Origin): void {
    this.entries = [...journal.entries];
    const own = this.ownEntries();
    this.entries = [own, this.entries.slice(own.length)].filter((part) => part.length > 0).map(mergeEntries);
    this.movesEntered = this.game.moves.length;
    // A new entry makes this the newest game, which is the one that --continue takes.
    this.addEntry();
    if (!this.writeWhole() || this.store.sizeOf(file) !== size) return;
    this.rememberSecrets();
    this.store.remove(file);
    if (this.game.hasSecret) this.secrets.forget(file);
  }

  private noteChange(urgency: "soon" | "now"): void {
    this.hasChanged = true;
    this.isRemoved = false;
    if (urgency === "now") this.save();
    else {
      this.timer ??= setTimeout(() => {
        this.save();
        this.onSaved?.();
      }, SAVE_DELAY_MS).unref();
    }
  }

  private cancelTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private addEntry(): JournalEntry {
    const { game, movesEntered } = this;
    const { steps, hints, isAssisted } = game;
    const entry = {
      date: new Date().toISOString(),
      moves: game.moves.slice(movesEntered),
      times: game.times.slice(movesEntered),
      steps,
      milliseconds: game.clock.milliseconds,
      hints,
      isAssisted,
      progress: this.format.progressOf?.(game),
    };
    this.entries.push(entry);
    this.movesEntered = game.moves.length;
    this.hasChanged = false;
    return entry;
  }

  /** The entries up to where the computer took over. */
  private ownEntries(): JournalEntry[] {
    return this.entries.slice(0, this.entries.findLastIndex((entry) => !entry.isAssisted) + 1);
  }

  private writeWhole(): boolean {
    const text = journalText({ header: this.header, entries: this.entries });
    this.size = Buffer.byteLength(text);
    return this.store.writeText(this.file, text);
  }

  private rememberSecrets(): void {
    const hints = this.game.hasSecret ? this.game.hintsForAnotherTry : 0;
    if (hints > this.hintsRemembered && this.secrets.remember(this.file, hints)) this.hintsRemembered = hints;
  }
}
