import type { Level } from "../level/level";
import { finishMaking, type LevelInProgress, stepsToMake } from "../maker/make";
import { ENDLESS, levelAt, parseStage } from "./campaign";
import { endlessRecipe } from "./endless";

/** The work is done in slices this long, so that no key or frame is kept waiting. */
const SLICE_MS = 4;

interface Work {
  readonly stage: string;
  readonly making: LevelInProgress;
  level?: Level;
}

/** Makes the endless level that the player will want next, between keys, so that it opens at once. */
export class LevelAhead {
  private work: Work | undefined;
  private timer: NodeJS.Timeout | undefined;

  /**
   * Sets to work on a stage, in place of any other. The levels of the worlds are written out, and need no
   * work.
   */
  prepare(stage: string): void {
    const { world, number } = parseStage(stage);
    if (world !== ENDLESS.world || stage === this.work?.stage) return;
    this.stop();
    this.work = { stage, making: stepsToMake(endlessRecipe(number)) };
    this.scheduleSlice(this.work);
  }

  /** The level of any stage, whether it was prepared in full, in part or not at all. */
  take(stage: string): Level {
    const { work } = this;
    if (work?.stage !== stage) return levelAt(stage);
    this.stop();
    return work.level ?? finishMaking(work.making);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.work = undefined;
  }

  private scheduleSlice(work: Work): void {
    this.timer = setTimeout(() => {
      const end = performance.now() + SLICE_MS;
      let progress = work.making.next();
      while (!progress.done && performance.now() < end) progress = work.making.next();
      if (progress.done) work.level = progress.value;
      else this.scheduleSlice(work);
    });
  }
}
