import { Clock } from "./clock";

/** The kinds of game that can be saved and scored. */
export const GAME_KINDS = ["maze", "hunt", "descent", "chase"] as const;
export type GameKind = (typeof GAME_KINDS)[number];

/** Results are compared with each other only if they are of the same game, played on the same terms. */
export interface Contest {
  readonly game: GameKind;
  /** It says which maze, level or seed was played. For a maze from a file, it is "file:" and a hash. */
  readonly code: string;
  readonly fog: boolean;
}

/** How a finished game went. A kind of game may add fields of its own to the record of a win. */
export interface Result {
  readonly steps: number;
  /** The fewest steps that win; 0 where that is not known or means nothing. */
  readonly shortest: number;
  readonly stars: number;
}

/**
 * Hears that a game needs saving. The urgency is "now" for a change that a crash must not undo, such as a
 * hint.
 */
export type ChangeListener = (urgency: "soon" | "now") => void;

/** Every kind of game extends this. It has the clock, the count of hints, and the moves that make up a save. */
export abstract class Attempt {
  clock = new Clock();
  hints = 0;
  /** Whether the computer has played any of it. */
  isAssisted = false;
  onChange: ChangeListener | undefined;
  /** When each move was made, in milliseconds of playing time. A game with no ghost leaves it empty. */
  readonly times: number[] = [];

  abstract readonly contest: Contest;
  /** The name that lists of saved games show. */
  abstract get title(): string;
  /** Every move so far. Moves are only ever added, so an undo is a move too. */
  abstract get moves(): readonly number[];
  abstract get steps(): number;
  abstract get isOver(): boolean;
  /** What to put in the scores once the game is over; undefined if it earned no place there. */
  abstract result(): Result | undefined;
  /** The same game before its first move, with no hints counted. */
  protected abstract fromStart(): Attempt;

  get isStarted(): boolean {
    return this.moves.length > 0;
  }

  /** Whether knowing the answer spoils this game, so that what was shown counts against every later try. */
  get hasSecret(): boolean {
    return false;
  }

  /** The hints that another try starts with. Without them, a restart would make help free. */
  get hintsForAnotherTry(): number {
    return Math.max(this.hints, Number(this.isAssisted));
  }

  /** The same game from the start. Hints carry over if it has a secret, or if the computer showed the way. */
  anotherTry(): Attempt {
    const next = this.fromStart();
    if (this.hasSecret || this.isAssisted) next.hints = this.hintsForAnotherTry;
    return next;
  }

  countHint(): void {
    this.hints++;
    this.onChange?.("now");
  }

  handToComputer(): void {
    // The player's own part is saved first, so that it outlasts a finish by the computer.
    this.onChange?.("now");
    this.isAssisted = true;
    this.onChange?.("now");
  }

  /** A subclass calls this after each move. The clock runs from the first move to the last. */
  protected afterMove(urgency: "soon" | "now" = "soon"): void {
    if (this.isOver) this.clock.stop();
    else this.clock.start();
    this.onChange?.(urgency);
  }
}
