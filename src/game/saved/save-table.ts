import { printable } from "../../core/errors";
import { columns, counted } from "../../core/words";
import { calendarDate } from "../calendar";
import { clockText } from "../clock";
import type { Save } from "./saved-games";

/** The saved games as lines of text, newest first. */
export function saveTable(saves: readonly Save[]): string[] {
  if (saves.length === 0) return ["No game is unfinished. One that you leave is listed here."];
  const rows = saves.map((save) => [
    String(save.number),
    save.game,
    String(save.steps),
    clockText(save.seconds * 1000),
    whenOf(save),
    printable(save.code),
    printable(save.title),
  ]);
  return columns([["Number", "Game", "Steps", "Time", "Last played", "Code", "Name"], ...rows]);
}

/** Returns a line such as "20 steps, 2027-01-04 18:30". */
export function describeSave(save: Save): string {
  return `${counted(save.steps, "step")}, ${whenOf(save)}`;
}

function whenOf({ date }: Save): string {
  const moment = new Date(date);
  return `${calendarDate(moment)} ${moment.toTimeString().slice(0, 5)}`;
}
