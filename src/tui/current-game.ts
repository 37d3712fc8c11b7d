import { counted } from "../core/words";
import type { SaveKeeper } from "../game/saved/save-keeper";
import type { SavedData } from "../game/saved/saved-data";
import type { Save } from "../game/saved/saved-games";
import { compareWins, timeOf, type Win, winOf } from "../game/saved/wins";
import { commandFor, shareLine, WORDINGS } from "../game/saved/wording";
import type { App } from "./app";
import { NO_RECORD } from "./remarks";

/** Keeps the current game saved, records its outcome, and collects the lines that are left in the scrollback. */
export class CurrentGame {
  private keeper: SaveKeeper | undefined;
  private readonly shareLines: string[] = [];
  private lastGame: string | undefined;
  private problemsShown = 0;

  constructor(
    private readonly saved: SavedData,
    private readonly app: App,
  ) {}

  get partingLines(): string[] {
    return this.lastGame ? [...this.shareLines, this.lastGame] : this.shareLines;
  }

  /** Makes this the current game. */
  follow(keeper: SaveKeeper): void {
    this.leave();
    this.keeper = keeper;
    keeper.onSaved = () => this.reportProblems();
    this.reportProblems();
  }

  /** Brings a saved game back. If it is the current one, its old keeper must not write it out again. */
  resume(save: Save): SaveKeeper | undefined {
    const resumed = this.saved.games.resume(save);
    if (resumed && this.isSavedAs(save)) this.discard();
    this.reportProblems();
    return resumed;
  }

  isSavedAs({ file }: Save): boolean {
    return file === this.keeper?.file;
  }

  /** Brings the save of the current game up to date. */
  save(): void {
    this.keeper?.save();
    this.reportProblems();
  }

  /** Leaves the current game for later. */
  leave(): void {
    this.release((keeper) => keeper.close());
  }

  /** Gives up the current game, and its save. */
  discard(): void {
    this.release((keeper) => keeper.discard());
  }

  /** Deletes the save of the current game, until the next move makes a new one. */
  discardSave(): void {
    this.keeper?.removeUntilChanged();
  }

  /** Records the current game, which is over. Returns a few words on how it compares with earlier ones. */
  finish(): string {
    const { keeper } = this;
    if (!keeper) return "";
    const { game } = keeper;
    keeper.countWhatOthersShowed();
    const win = winOf(game);
    const best = this.saved.bestOf(game.contest);
    // The save goes only once the win is safe, so that a full disk never costs both.
    if (!win || this.saved.addWin(win)) this.release(() => keeper.finish());
    else this.leave();
    if (!win) return game.isAssisted ? NO_RECORD : "";

    this.shareLines.push(shareLine(win, this.app.theme.stars(win.stars)));
    this.lastGame = undefined;
    if (!best) return "";
    return compareWins(win, best) < 0
      ? `New best! It was ${recordOf(best)}`
      : `Your best is ${recordOf(best)}`;
  }

  /** Shows trouble with the saved data once, as it comes up. */
  reportProblems(): void {
    const { problems } = this.saved;
    if (problems.length <= this.problemsShown) return;
    this.problemsShown = problems.length;
    this.app.notice = problems.at(-1);
    this.app.refresh();
  }

  /** `settle` deals with the save, and returns true if the game can be continued. */
  private release(settle: (keeper: SaveKeeper) => boolean | void): void {
    const { keeper } = this;
    if (!keeper) return;
    this.keeper = undefined;
    const { contest, hasSecret } = keeper.game;
    const resume = settle(keeper) && `Saved. Go on with: ${WORDINGS[contest.game].resumeCommand}`;
    const command = commandFor(contest);
    // A saved hunt or daily maze is resumed even by its own command, which therefore starts afresh only for a friend.
    const purpose = resume && hasSecret ? "For a friend" : "From the start";
    this.lastGame = [resume, command && `${purpose}: ${command}`].filter(Boolean).join("\n");
    this.reportProblems();
  }
}

function recordOf(best: Win): string {
  if (best.score !== undefined) return counted(best.score, "point");
  return best.gold === undefined ? timeOf(best) : `${best.gold} gold, ${timeOf(best)}`;
}
