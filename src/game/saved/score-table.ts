import { printable } from "../../core/errors";
import { columns, counted } from "../../core/words";
import { titleOf } from "../play/challenge";
import { calendarDate } from "../play/daily";
import type { SavedData } from "./saved-data";
import { bestsOf, contestOf, countWins, describeChase, describeDescent, timeOf, type Win } from "./wins";

/** The scores as lines of text, newest first, for the command and the menu alike. */
export function scoreTable({ wins, progress, streak }: SavedData): string[] {
  if (wins.length === 0) return ["No wins yet. Reach an exit, and it is listed here."];
  const bests = bestsOf(wins);
  const rows = wins
    .toReversed()
    .map((win) => [
      calendarDate(new Date(win.date)),
      "*".repeat(win.stars),
      timeOf(win),
      win.game === "maze" ? `${win.steps}/${win.shortest}` : String(win.steps),
      bests.get(contestOf(win)) === win ? "best" : "",
      win.code,
      notesOn(win),
    ]);
  const lines = columns([["Date", "Stars", "Time", "Steps", "", "Maze", ""], ...rows]);
  return [
    `${counted(countWins(wins), "win")}, on level ${progress.next}, daily streak ${counted(streak, "day")}.`,
    "",
    ...lines,
  ];
}

function notesOn(win: Win): string {
  if (win.game === "chase") return describeChase(win);
  if (win.game === "descent") return describeDescent(win);
  const { gold, fog, hints, daily } = win;
  const notes = [
    daily ? "Daily" : titleOf(win),
    gold !== undefined && `${gold} gold`,
    fog && "fog",
    hints && counted(hints, "hint"),
  ];
  return printable(notes.filter(Boolean).join(", "));
}
