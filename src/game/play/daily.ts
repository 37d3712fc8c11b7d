import type { Maze } from "../../core/maze";
import { generate } from "../../generate/generate";
import { calendarDate, dayBefore } from "../calendar";
import { dailyPuzzleCode } from "../campaign/endless";
import type { Challenge } from "./challenge";

const CELLS = { width: 23, height: 15 };

/** A date's maze is the same for everyone, whatever the size of their window. */
export function dailyChallenge(date: string): Challenge {
  const maze = generate({ ...CELLS, difficulty: "hard", seed: `daily ${date}` });
  return { maze, fog: false, daily: date };
}

/** Whether this is today's maze or puzzle, however it was opened. */
export function isDailyMaze({ code, width, height }: Maze): boolean {
  if (code === dailyPuzzleCode(calendarDate())) return true;
  // Checking the size first usually saves making today's maze.
  const hasSize = width === 2 * CELLS.width + 1 && height === 2 * CELLS.height + 1;
  return hasSize && code === dailyChallenge(calendarDate()).maze.code;
}

/** Counts the days in a row on which the daily maze was won. Today's may yet be won, so it breaks no streak. */
export function streakOf(datesWon: readonly (string | undefined)[], today: string): number {
  const won = new Set(datesWon);
  let streak = 0;
  for (let date = won.has(today) ? today : dayBefore(today); won.has(date); date = dayBefore(date)) streak++;
  return streak;
}
