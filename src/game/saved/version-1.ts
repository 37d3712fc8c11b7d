// Format version 1 kept one maze in game.json and one hunt in hunt.json, each as a single JSON object.
import * as v from "valibot";
import { restoreGame } from "./formats";
import type { Journal } from "./journal";
import { COUNT, COUNTS } from "./schemas";

/** A save went to game-2.json, and so on, when game.json could not be read. */
export const VERSION_1_SAVES = /^(game|hunt)(-\d+)?\.json$/;

const SAVE = v.looseObject({
  moves: COUNTS,
  times: v.optional(COUNTS, []),
  milliseconds: COUNT,
  hints: COUNT,
  isAssisted: v.boolean(),
});

/** The journal of a version 1 save. Such a save has no date of its own, so its file's is given. */
export function migratedJournal(json: unknown, date: Date): Journal {
  const { moves, times, milliseconds, hints, isAssisted, guidedSteps, ...setup } = v.parse(SAVE, json);
  const played = { moves, times, milliseconds, hints, isAssisted, progress: { guidedSteps } };
  const entry = { ...played, date: date.toISOString(), steps: 0 };
  const header = { game: "maze" in setup ? "maze" : "hunt", code: "", fog: false, title: "", setup } as const;
  // The code, the title and the steps were not stored, so the game is replayed to learn them.
  const { contest, title, steps } = restoreGame({ header, entries: [entry] });
  return { header: { ...contest, title, setup }, entries: [{ ...entry, steps }] };
}
