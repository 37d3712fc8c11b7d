import { buildArena } from "./arena";
import type { ChaseEvent, RoundEvent } from "./events";
import { Round } from "./round";
import type { MonsterKind } from "./rounds";
import { ChaseScore } from "./score";
import { ticksIn } from "./ticks";

/** An action is either one of the four directions, from 0 to 3, or the dropping of a wall. */
export const DROP_WALL = 4;
export const CHASE_LIVES = 3;
export const MOST_WALLS = 3;
/** A lost life comes back each time the score passes a multiple of this. */
const POINTS_FOR_A_LIFE = 10_000;

/** `ready` lasts until a direction is pressed. `caught` and `escaped` are short pauses. */
export type Phase = "ready" | "running" | "caught" | "escaped" | "over";
/** An action, and how many ticks had passed when it was taken. */
export type TimedAction = readonly [tick: number, action: number];

const PAUSE_TICKS = ticksIn(1.4);

/** A whole game. It has no clock and no screen, so its seed and its presses decide everything in it. */
export class Chase {
  readonly presses: TimedAction[] = [];
  readonly score = new ChaseScore();
  round: Round;
  phase: Phase = "ready";
  ticks = 0;
  lives = CHASE_LIVES;
  /** How many walls the player has left to drop. */
  walls = MOST_WALLS;
  lastCaughtBy: MonsterKind | undefined;
  private pauseLeft = 0;
  private stepsInEarlierRounds = 0;
  private events: ChaseEvent[] = [];

  constructor(readonly seed: number) {
    this.round = this.startRound(1);
  }

  /** The game as it stood after `ticks`, given these presses. */
  static replay(seed: number, presses: readonly TimedAction[], ticks: number): Chase {
    const chase = new Chase(seed);
    const runTo = (tick: number): void => {
      while (chase.ticks < tick && chase.isMoving) chase.tick();
      if (chase.ticks !== tick) throw new Error("The presses do not fit this chase.");
    };
    for (const [tick, action] of presses) {
      runTo(tick);
      chase.press(action);
    }
    runTo(ticks);
    chase.takeEvents();
    return chase;
  }

  get roundNumber(): number {
    return this.round.arena.plan.number;
  }

  get steps(): number {
    return this.stepsInEarlierRounds + this.round.steps;
  }

  /** How far the pause after a capture or an escape has got, from 0 to 1. */
  get pauseProgress(): number {
    return 1 - this.pauseLeft / PAUSE_TICKS;
  }

  /** Whether a tick would do anything. */
  get isMoving(): boolean {
    return this.phase !== "ready" && this.phase !== "over";
  }

  /** A press that changes nothing is not kept, so the game is the same at any rate of key repeat. */
  press(action: number): void {
    const isTaken = action === DROP_WALL ? this.dropWall() : this.steer(action);
    if (isTaken) this.presses.push([this.ticks, action]);
  }

  tick(): void {
    if (!this.isMoving) return;
    this.ticks++;
    if (this.phase === "running") {
      this.score.tick();
      this.round.tick();
    } else if (--this.pauseLeft === 0) this.endPause();
  }

  /** What has happened since the last call. */
  takeEvents(): ChaseEvent[] {
    return this.events.splice(0);
  }

  private steer(direction: number): boolean {
    if (this.phase === "ready") this.phase = "running";
    if (this.phase !== "running" || direction === this.round.player.wanted) return false;
    this.round.player.steer(direction);
    return true;
  }

  private dropWall(): boolean {
    if (this.phase !== "running" || this.walls === 0 || !this.round.canDropWall) return false;
    this.walls--;
    this.round.dropWall();
    return true;
  }

  private startRound(number: number): Round {
    return new Round(buildArena(this.seed, number), (event) => this.record(event));
  }

  private record(event: RoundEvent): void {
    const livesEarned = (): number => Math.floor(this.score.points / POINTS_FOR_A_LIFE);
    const earnedBefore = livesEarned();
    this.events.push({ ...event, points: this.score.add(event, this.round) });
    if (livesEarned() > earnedBefore && this.lives < CHASE_LIVES) {
      this.lives++;
      this.events.push({ kind: "life", tile: event.tile, points: 0 });
    }
    if (event.kind === "capture") {
      this.lives--;
      this.lastCaughtBy = event.monster;
    }
    if (event.kind === "capture" || event.kind === "escape") {
      this.phase = event.kind === "capture" ? "caught" : "escaped";
      this.pauseLeft = PAUSE_TICKS;
    }
  }

  private endPause(): void {
    if (this.lives === 0) {
      this.phase = "over";
      return;
    }
    if (this.phase === "escaped") {
      this.stepsInEarlierRounds = this.steps;
      this.round = this.startRound(this.roundNumber + 1);
    } else this.round.takePlaces();
    this.walls = MOST_WALLS;
    this.phase = "ready";
  }
}
