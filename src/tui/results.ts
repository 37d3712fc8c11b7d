import type { SavedData } from "../game/saved/saved-data";
import { commandFor, shareLine } from "../game/saved/share";
import { compareWins, type Contest, timeOf, type Win } from "../game/saved/wins";
import type { App } from "./app";

/** Files each game's outcome, and keeps the lines that are left in the scrollback. */
export class Results {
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

  /** Returns a few words on how the win compares with earlier ones. */
  addWin(result: Omit<Win, "date">): string {
    const win = { ...result, date: new Date().toISOString() };
    const best = this.saved.bestOf(win);
    this.saved.addWin(win);
    this.shareLines.push(shareLine(win, this.app.theme.stars(win.stars)));
    this.lastGame = undefined;
    this.reportProblems();
    if (!best) return "";
    const record = best.gold === undefined ? timeOf(best) : `${best.gold} gold, ${timeOf(best)}`;
    return compareWins(win, best) < 0 ? `New best! It was ${record}` : `Your best is ${record}`;
  }

  /** A game that ends with no record, or is left for later. */
  leave(contest: Contest, isSaved: boolean): void {
    const again = commandFor(contest);
    const resume = `maze ${contest.game === "hunt" ? "hunt" : "play"} --continue`;
    this.lastGame = [isSaved && `Saved. Go on with: ${resume}`, again && `From the start: ${again}`]
      .filter(Boolean)
      .join("\n");
    this.reportProblems();
  }

  /** Shows trouble with the saved data once, as it comes up. */
  reportProblems(): void {
    const { problems } = this.saved;
    if (problems.length > this.problemsShown) this.app.notice = problems.at(-1);
    this.problemsShown = problems.length;
  }
}
