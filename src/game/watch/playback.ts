import { clamp } from "../../core/clamp";
import type { Timeline } from "./timeline";

export const SPEEDS = { slowest: 1 / 256, fastest: 64 } as const;

/** At speed 1, the carving takes this long, and so does the race. */
const PHASE_SECONDS = 10;
const LEAST_STEPS_PER_SECOND = 3;
/** The finished maze is held for a moment before the race starts. */
const HOLD_MS = 700;

/** Moves through a timeline as time passes. */
export class Playback {
  /** The milliseconds that have been played but do not yet add up to a step. */
  private spareTime = 0;

  constructor(
    public timeline: Timeline,
    public speed = 1,
    public isPaused = false,
  ) {}

  advance(milliseconds: number): void {
    const { timeline, millisecondsPerStep } = this;
    if (this.isPaused || timeline.isOver) return;
    this.spareTime += milliseconds;
    const steps = Math.max(0, Math.floor(this.spareTime / millisecondsPerStep));
    this.spareTime -= steps * millisecondsPerStep;
    if (timeline.carvingInProgress && timeline.step + steps >= timeline.carvingLength) this.skipPhase();
    else timeline.seek(timeline.step + steps);
  }

  /** Pauses, and moves by a number of steps. */
  stepBy(steps: number): void {
    this.isPaused = true;
    this.timeline.seek(this.timeline.step + steps);
  }

  /** Pauses, and moves by as many steps as would play in this time. */
  stepBySeconds(seconds: number): void {
    this.stepBy(Math.sign(seconds) * Math.ceil((1000 * Math.abs(seconds)) / this.millisecondsPerStep));
  }

  /** Goes from the carving to the start of the race, or from the race to its result. */
  skipPhase(): void {
    const { timeline } = this;
    // Playback waits for this time before its next step, which holds the picture still.
    this.spareTime = -HOLD_MS / Math.max(1, this.speed);
    timeline.seek(timeline.carvingInProgress ? timeline.carvingLength : timeline.length);
  }

  changeSpeed(factor: number): void {
    this.speed = clamp(this.speed * factor, SPEEDS.slowest, SPEEDS.fastest);
    this.spareTime = 0;
  }

  playFrom(step: number): void {
    this.isPaused = false;
    this.spareTime = 0;
    this.timeline.seek(step);
  }

  private get millisecondsPerStep(): number {
    const { carvingInProgress, carvingLength, race } = this.timeline;
    const steps = carvingInProgress ? carvingLength : race.length;
    return 1000 / (this.speed * Math.max(LEAST_STEPS_PER_SECOND, steps / PHASE_SECONDS));
  }
}
