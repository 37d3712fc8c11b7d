import { clamp } from "../../core/clamp";
import type { Show } from "./show";

const PHASE_SECONDS = 10;
const LEAST_STEPS_PER_SECOND = 3;
/** The finished maze is held for a moment before the search starts. */
const INTERVAL_MS = 700;
const [SLOWEST, FASTEST] = [1 / 256, 64];

/** Moves through a show in time. */
export class Playback {
  isPaused = false;
  /** At 1, each phase takes about ten seconds. */
  speed = 1;
  /** Milliseconds played that have not yet added up to a step. */
  private credit = 0;

  constructor(readonly show: Show) {}

  get millisecondsPerStep(): number {
    const { isCarving, carvingLength, length } = this.show;
    const steps = isCarving ? carvingLength : length - carvingLength;
    return 1000 / (this.speed * Math.max(LEAST_STEPS_PER_SECOND, steps / PHASE_SECONDS));
  }

  advance(milliseconds: number): void {
    const { show, millisecondsPerStep } = this;
    if (this.isPaused || show.isOver) return;
    this.credit += milliseconds;
    const steps = Math.max(0, Math.floor(this.credit / millisecondsPerStep));
    this.credit -= steps * millisecondsPerStep;
    if (show.isCarving && show.position + steps >= show.carvingLength) {
      this.credit = -INTERVAL_MS / Math.max(1, this.speed);
      show.seek(show.carvingLength);
    } else show.seek(show.position + steps);
  }

  /** Pauses, and moves by single steps. */
  step(by: number): void {
    this.isPaused = true;
    this.show.seek(this.show.position + by);
  }

  /** Moves by seconds of playing time. */
  skip(seconds: number): void {
    this.step(Math.sign(seconds) * Math.ceil((1000 * Math.abs(seconds)) / this.millisecondsPerStep));
  }

  changeSpeed(factor: number): void {
    this.speed = clamp(this.speed * factor, SLOWEST, FASTEST);
    this.credit = 0;
  }

  replay(): void {
    this.isPaused = false;
    this.credit = 0;
    this.show.seek(0);
  }
}
