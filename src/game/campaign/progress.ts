import { stageAfter, STAGES } from "./campaign";

/** What the campaign needs to know of a win. */
interface StageWin {
  readonly stage?: string;
  readonly stars: number;
  readonly steps: number;
  readonly seconds: number;
  readonly date: string;
}

/** A stage that the player passed by without winning it. */
export interface Skip {
  readonly stage: string;
  readonly date: string;
}

/** The most stars, the fewest steps and the least time of all the wins on a stage. */
export type StageBests = Omit<StageWin, "stage" | "date">;

/** How far a player has got. It follows from their wins and their latest skip. */
export class Progress {
  private readonly bests = new Map<string, StageBests>();
  /** The stage that was most recently skipped or won for the first time. */
  private readonly latest: string | undefined;

  /** The wins go from oldest to newest. */
  constructor(wins: readonly StageWin[], skip?: Skip) {
    this.latest = skip?.stage;
    for (const win of wins) {
      if (win.stage === undefined) continue;
      const isSinceSkip = !skip || Date.parse(win.date) >= Date.parse(skip.date);
      if (isSinceSkip && !this.bests.has(win.stage)) this.latest = win.stage;
      const best = this.bests.get(win.stage) ?? win;
      this.bests.set(win.stage, {
        stars: Math.max(best.stars, win.stars),
        steps: Math.min(best.steps, win.steps),
        seconds: Math.min(best.seconds, win.seconds),
      });
    }
  }

  bestsOf(stage: string): StageBests | undefined {
    return this.bests.get(stage);
  }

  starsOf(stages: readonly string[] = STAGES): number {
    return stages.reduce((stars, stage) => stars + (this.bestsOf(stage)?.stars ?? 0), 0);
  }

  /**
   * The first stage after the latest one that is not yet won. A skipped stage thus does not come back
   * unasked.
   */
  get next(): string {
    let stage = this.latest ? stageAfter(this.latest) : STAGES[0];
    while (this.bests.has(stage)) stage = stageAfter(stage);
    return stage;
  }
}
