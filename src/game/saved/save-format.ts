import type { Attempt } from "../attempt";
import type { JournalEntry } from "./journal";

/** How one kind of game is saved and brought back. The clock, the hints and the moves are handled for it. */
export interface SaveFormat<Kind extends Attempt> {
  /** What it takes to set the game up before its first move, as JSON. It is asked for once. */
  setupOf(game: Kind): unknown;
  /** Anything else that cannot be worked out from the moves, as a little JSON. It is asked for at every save. */
  progressOf?(game: Kind): unknown;
  /** Sets the game up and replays its moves. Throws if they do not fit. */
  restore(setup: unknown, played: Pick<JournalEntry, "moves" | "times" | "progress">): Kind;
}
