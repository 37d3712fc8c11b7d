/** After a stall, no more ticks than this are made up. The rest are dropped, as nobody saw them coming. */
const MOST_TICKS_AT_ONCE = 3;

/** Turns real time into ticks. */
export class Metronome {
  private dueAt: number | undefined;

  /** How many ticks have fallen due since the last call. The first call after a stop only starts it. */
  takeTicks(now: number, tickMs: number): number {
    this.dueAt ??= now + tickMs;
    const due = Math.max(0, Math.floor((now - this.dueAt) / tickMs) + 1);
    this.dueAt += due * tickMs;
    return Math.min(due, MOST_TICKS_AT_ONCE);
  }

  untilNextTick(now: number): number {
    return this.dueAt === undefined ? Infinity : this.dueAt - now;
  }

  delay(milliseconds: number): void {
    if (this.dueAt !== undefined) this.dueAt += milliseconds;
  }

  stop(): void {
    this.dueAt = undefined;
  }
}
