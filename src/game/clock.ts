/** Playing time. It starts with the first move and stands still during a pause. */
export class Clock {
  private since: number | undefined;

  constructor(private banked = 0) {}

  get milliseconds(): number {
    return Math.round(this.banked + (this.since === undefined ? 0 : performance.now() - this.since));
  }

  get isRunning(): boolean {
    return this.since !== undefined;
  }

  start(): void {
    this.since ??= performance.now();
  }

  stop(): void {
    this.banked = this.milliseconds;
    this.since = undefined;
  }
}

/** "1:05", or "1:05.3" with tenths. */
export function clockText(milliseconds: number, withTenths = false): string {
  const seconds = Math.floor(milliseconds / 1000);
  const tenths = withTenths ? `.${Math.floor(milliseconds / 100) % 10}` : "";
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}${tenths}`;
}
