import { FRAME_MS } from "./app";

/** How a string of moves is played out. */
export interface Pace {
  readonly perSecond: number;
  /** A key finishes the moves at once, where it would otherwise stop them. */
  readonly isRun?: boolean;
}

/** A short string of moves goes at the least speed, and a long one as fast as it must to end in time. */
export interface Speed {
  readonly leastPerSecond: number;
  readonly mostSeconds: number;
}

/** The moves a second for this many moves. */
export function paceFor(moves: number, { leastPerSecond, mostSeconds }: Speed): number {
  return Math.max(leastPerSecond, moves / mostSeconds);
}

/** Makes moves one after another, slowly enough to be seen. */
export class Pacer {
  private moves: Iterator<number> | undefined;
  private pace: Pace = { perSecond: 1 };
  private dueAt = 0;

  /** `makeMove` returns false to drop the rest. */
  constructor(private readonly makeMove: (move: number) => boolean) {}

  get isBusy(): boolean {
    return this.moves !== undefined;
  }

  start(moves: Iterable<number>, pace: Pace): void {
    this.moves = moves[Symbol.iterator]();
    this.pace = pace;
    this.dueAt = performance.now();
    this.advanceTo(this.dueAt);
  }

  /** Returns the milliseconds until the next move. */
  tick(): number {
    const now = performance.now();
    this.advanceTo(now);
    return this.moves ? Math.max(FRAME_MS, this.dueAt - now) : Infinity;
  }

  interrupt(): void {
    if (this.pace.isRun) this.advanceTo(Infinity);
    this.stop();
  }

  stop(): void {
    this.moves = undefined;
  }

  private advanceTo(time: number): void {
    while (this.moves && this.dueAt <= time) {
      const { done, value } = this.moves.next();
      if (done || !this.makeMove(value)) this.moves = undefined;
      this.dueAt += 1000 / this.pace.perSecond;
    }
  }
}
