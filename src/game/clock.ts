/** Playing time. It starts with the first move and stands still during a pause. */
export class Clock {
  private runningSince: number | undefined;

  /** `elapsed` is the milliseconds that were played before the clock last stopped. */
  constructor(private elapsed = 0) {}

  get milliseconds(): number {
    return Math.round(
      this.elapsed + (this.runningSince === undefined ? 0 : performance.now() - this.runningSince),
    );
  }

  get isRunning(): boolean {
    return this.runningSince !== undefined;
  }

  start(): void {
    this.runningSince ??= performance.now();
  }

  stop(): void {
    this.elapsed = this.milliseconds;
    this.runningSince = undefined;
  }
}

/** Writes a time as "1:05", or with tenths as "1:05.3". */
export function clockText(milliseconds: number, withTenths = false): string {
  const seconds = Math.floor(milliseconds / 1000);
  const tenths = withTenths ? `.${Math.floor(milliseconds / 100) % 10}` : "";
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}${tenths}`;
}
