import type { Attempt, GameKind } from "../attempt";
import { Clock } from "../clock";
import { type Journal, mergeEntries } from "./journal";
import type { SaveFormat } from "./save-format";
import { CHASE_FORMAT } from "./saved-chase";
import { DESCENT_FORMAT, HUNT_FORMAT } from "./saved-hunt";
import { MAZE_FORMAT } from "./saved-maze";

export const SAVE_FORMATS: Record<GameKind, SaveFormat<Attempt>> = {
  maze: MAZE_FORMAT,
  hunt: HUNT_FORMAT,
  descent: DESCENT_FORMAT,
  chase: CHASE_FORMAT,
};

/**
 * Rebuilds a game from its journal, with the clock stopped. Throws if the journal does not describe an
 * unfinished game.
 */
export function restoreGame({ header, entries }: Journal): Attempt {
  const played = mergeEntries(entries);
  const game = SAVE_FORMATS[header.game].restore(header.setup, played);
  if (game.isOver) throw new Error("The game is over.");
  game.clock = new Clock(played.milliseconds);
  game.hints = played.hints;
  game.isAssisted = played.isAssisted;
  return game;
}
