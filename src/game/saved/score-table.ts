import { columns, counted } from "../../core/words";
import { calendarDate } from "../calendar";
import type { SavedData } from "./saved-data";
import { bestWinsByContest, contestKeyOf, countWins, timeOf, type Win } from "./wins";
import { WORDINGS } from "./wording";

/** What is listed about one win. A field that does not apply is empty. */
export type ScoreEntry = Record<"date" | "stars" | "time" | "steps" | "best" | "code" | "notes", string>;

/** The scores as lines of text, newest first, for the command and the menu alike. */
export function scoreTable({ wins, progress, streak }: SavedData): string[] {
  if (wins.length === 0) return ["No wins yet. Reach an exit, and it is listed here."];
  const rows = scoreEntries(wins).map(({ date, stars, time, steps, best, code, notes }) => [
    date,
    stars,
    time,
    steps,
    best,
    code,
    notes,
  ]);
  return [
    `${counted(countWins(wins), "win")}, on level ${progress.next}, daily streak ${counted(streak, "day")}.`,
    "",
    ...columns([["Date", "Stars", "Time", "Steps", "", "Maze", ""], ...rows]),
  ];
}

/** The newest win comes first. */
export function scoreEntries(wins: readonly Win[]): ScoreEntry[] {
  const bests = bestWinsByContest(wins);
  return wins.toReversed().map((win) => ({
    date: calendarDate(new Date(win.date)),
    stars: "*".repeat(win.stars),
    time: timeOf(win),
    steps: win.game === "maze" && win.shortest > 0 ? `${win.steps}/${win.shortest}` : String(win.steps),
    best: bests.get(contestKeyOf(win)) === win ? "best" : "",
    code: win.code,
    notes: WORDINGS[win.game].notes(win),
  }));
}
