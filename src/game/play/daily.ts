import type { Maze } from "../../core/maze";
import { generate } from "../../generate/generate";
import { dailyPuzzleCode } from "../campaign/endless";
import type { Challenge } from "./challenge";

const CELLS = { width: 23, height: 15 };
const DAY_MS = 24 * 60 * 60 * 1000;

/** The date on the player's own calendar, as YYYY-MM-DD. */
export function calendarDate(moment = new Date()): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The same for everyone on a date, whatever their window. */
export function dailyChallenge(date: string): Challenge {
  const maze = generate({ ...CELLS, difficulty: "hard", seed: `daily ${date}` });
  return { maze, fog: false, daily: date };
}

/** Whether this is today's maze or puzzle, however it was opened. The size spares making that maze to compare. */
export function isDailyMaze({ code, width, height }: Maze): boolean {
  if (code === dailyPuzzleCode(calendarDate())) return true;
  const hasSize = width === 2 * CELLS.width + 1 && height === 2 * CELLS.height + 1;
  return hasSize && code === dailyChallenge(calendarDate()).maze.code;
}

/** Days in a row with the daily maze won. Today's can still be played, so it breaks no streak. */
export function streakOf(datesWon: readonly (string | undefined)[], today: string): number {
  const won = new Set(datesWon);
  let streak = 0;
  for (let date = won.has(today) ? today : dayBefore(today); won.has(date); date = dayBefore(date)) streak++;
  return streak;
}

function dayBefore(date: string): string {
  return new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, 10);
}
