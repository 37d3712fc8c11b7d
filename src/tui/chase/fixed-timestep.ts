/** The game never runs further than this ahead of the last frame. The player crosses one tile in that time. */
const MOST_UNSEEN_TICKS = 6;
/** After this many ticks without a frame, the player no longer knows where things are, so the game pauses. */
const STALL_TICKS = 30;
/** Timers may fire a little early, and that must not cost a frame in which nothing moves. */
const TIMER_SLACK_MS = 3;

/** Turns real time into ticks. Time in which the program or the terminal was stalled is dropped. */
export class FixedTimestep {
  private dueAt: number | undefined;
  private unseenTicks = 0;
  private droppedTicks = 0;

  get hasStalled(): boolean {
    return this.droppedTicks >= STALL_TICKS;
  }

  /** How many ticks have fallen due since the last call. The first call after a stop only starts it. */
  takeTicks(now: number, tickMs: number): number {
    this.dueAt ??= now + tickMs;
    const due = Math.max(0, Math.floor((now + TIMER_SLACK_MS - this.dueAt) / tickMs) + 1);
    this.dueAt += due * tickMs;
    const ticks = Math.min(due, MOST_UNSEEN_TICKS - this.unseenTicks);
    this.unseenTicks += ticks;
    this.droppedTicks += due - ticks;
    return ticks;
  }

  noteFrame(): void {
    this.unseenTicks = this.droppedTicks = 0;
  }

  untilNextTick(now: number): number {
    return this.dueAt === undefined ? Infinity : this.dueAt - now;
  }

  delay(milliseconds: number): void {
    if (this.dueAt !== undefined) this.dueAt += milliseconds;
  }

  stop(): void {
    this.dueAt = undefined;
    this.droppedTicks = 0;
  }
}
