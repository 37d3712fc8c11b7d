import type { Maze } from "../../core/maze";
import { Walk } from "./walk";

/** An earlier run: its moves, and when each was made. */
export interface Run {
  readonly moves: number[];
  readonly times: number[];
}

/** Replays a run against the clock of a new game. */
export class Ghost {
  private readonly walk: Walk;
  private played = 0;

  constructor(
    maze: Maze,
    private readonly run: Run,
  ) {
    this.walk = new Walk(maze);
  }

  get position(): number {
    return this.walk.position;
  }

  /** When it next moves; Infinity once it has finished. */
  get nextMoveAt(): number {
    return this.run.times[this.played] ?? Infinity;
  }

  advanceTo(time: number): void {
    while (this.nextMoveAt <= time) this.walk.apply(this.run.moves[this.played++]);
  }
}
