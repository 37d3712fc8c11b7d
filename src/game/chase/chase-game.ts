import { Attempt, type Contest, type Result } from "../attempt";
import { Chase, DROP_WALL, type TimedAction } from "./chase";
import type { ChaseEvent } from "./events";

const ACTION_COUNT = DROP_WALL + 1;

/** A chase as a game that is saved and scored. */
export class ChaseGame extends Attempt {
  readonly contest: Contest;

  constructor(readonly chase: Chase) {
    super();
    this.contest = { game: "chase", code: String(chase.seed), fog: false };
  }

  static replay(seed: number, moves: readonly number[], ticks: number): ChaseGame {
    const presses = moves.map((move): TimedAction => [Math.floor(move / ACTION_COUNT), move % ACTION_COUNT]);
    return new ChaseGame(Chase.replay(seed, presses, ticks));
  }

  get title(): string {
    return "Chase";
  }

  /** Each press as one number, which holds both its tick and its action. */
  get moves(): number[] {
    return this.chase.presses.map(([tick, action]) => tick * ACTION_COUNT + action);
  }

  get steps(): number {
    return this.chase.steps;
  }

  get isOver(): boolean {
    return this.chase.lives === 0;
  }

  result(): Result & { score: number; round: number } {
    const { steps, score, roundNumber } = this.chase;
    return { steps, shortest: 0, stars: 0, score: score.points, round: roundNumber };
  }

  protected fromStart(): ChaseGame {
    return new ChaseGame(new Chase(this.chase.seed));
  }

  press(action: number): void {
    this.chase.press(action);
    this.onChange?.("soon");
  }

  /** Advances one tick, and returns what has happened since the last. */
  tick(): ChaseEvent[] {
    this.chase.tick();
    const events = this.chase.takeEvents();
    // A capture is saved at once, so that killing the program does not undo it.
    this.onChange?.(events.some(({ kind }) => kind === "capture") ? "now" : "soon");
    return events;
  }
}
