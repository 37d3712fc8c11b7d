/** An animation that runs once, from the moment that it is made. */
export class Tween {
  private readonly began = performance.now();
  private elapsed = 0;

  constructor(
    private readonly durationMs: number,
    private readonly frameMs = 40,
  ) {}

  /** How far it had come at the last tick, from 0 to 1. */
  get progress(): number {
    return this.elapsed < this.durationMs ? this.elapsed / this.durationMs : 1;
  }

  /** Brings it up to now, and returns the milliseconds until its next frame, or Infinity. */
  tick(): number {
    this.elapsed = performance.now() - this.began;
    return this.progress < 1 ? this.frameMs : Infinity;
  }
}
