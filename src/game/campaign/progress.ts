import { stageAfter, STAGES } from "./campaign";

/** What the campaign needs to know of a win. */
interface StageWin {
  readonly stage?: string;
  readonly stars: number;
  readonly steps: number;
  readonly seconds: number;
}

/** The most stars, the fewest steps and the least time of all the wins on a stage. */
export type Bests = Omit<StageWin, "stage">;

/** How far a player has got. It all follows from their wins, so there is nothing else to save. */
export class Progress {
  /** In the order in which the stages were first won. */
  private readonly bests = new Map<string, Bests>();

  /** The wins go from oldest to newest. */
  constructor(wins: readonly StageWin[]) {
    for (const win of wins) {
      if (win.stage === undefined) continue;
      const best = this.bests.get(win.stage) ?? win;
      this.bests.set(win.stage, {
        stars: Math.max(best.stars, win.stars),
        steps: Math.min(best.steps, win.steps),
        seconds: Math.min(best.seconds, win.seconds),
      });
    }
  }

  bestsOf(stage: string): Bests | undefined {
    return this.bests.get(stage);
  }

  starsOf(stages: readonly string[] = STAGES): number {
    return stages.reduce((stars, stage) => stars + (this.bestsOf(stage)?.stars ?? 0), 0);
  }

  /** The first stage not yet won after the newest one to be won, so a skipped stage does not come back unasked. */
  get next(): string {
    let stage = [...this.bests.keys()].at(-1) ?? STAGES[0];
    while (this.bests.has(stage)) stage = stageAfter(stage);
    return stage;
  }
}
