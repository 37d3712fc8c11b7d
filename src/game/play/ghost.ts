import type { Level, State } from "../level/level";
import { Walk } from "./walk";

/** An earlier run: its moves, and when each was made. */
export interface GhostRun {
  readonly moves: number[];
  readonly times: number[];
}

/** Replays a run against the clock of a new game. */
export class Ghost {
  private readonly walk: Walk;
  private played = 0;

  constructor(
    level: Level,
    private readonly run: GhostRun,
  ) {
    this.walk = new Walk(level);
  }

  get state(): State {
    return this.walk.state;
  }

  /** When it next moves; Infinity once it has finished. */
  get nextMoveAt(): number {
    return this.run.times[this.played] ?? Infinity;
  }

  advanceTo(time: number): void {
    while (this.nextMoveAt <= time) this.walk.apply(this.run.moves[this.played++]);
  }
}
