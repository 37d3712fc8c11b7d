import { MazeError, NoRouteError } from "../../core/errors";
import { Attempt, type Contest, type Result } from "../attempt";
import { Clock } from "../clock";
import { asLevel, isLevel, type Level } from "../level/level";
import { isWon, tilesCrossed } from "../level/step";
import { checkTiles } from "../size-limit";
import { type Challenge, contestCodeOf, type MazeSource, titleOf } from "./challenge";
import { isDailyMaze } from "./daily";
import { starsOf } from "./debrief";
import { type FieldOfView, Visibility } from "./field-of-view";
import { Fog } from "./fog";
import type { GhostRun } from "./ghost";
import type { Guide } from "./guide";
import { guideFor } from "./guides";
import { Lantern } from "./lantern";
import { planClick, planRun } from "./plans";
import { UNDO, Walk } from "./walk";

/** The move that goes back to the start. Like any other, it can be undone. */
export const RESTART = 9;

/** One try from the start. A restart sets it aside and begins another. */
interface Try {
  readonly walk: Walk;
  /** It is present only in fog or in the dark. */
  readonly fieldOfView: FieldOfView | undefined;
  /** When each of the walk's moves was made. */
  readonly times: number[];
  /** How many steps were taken with the hint showing. */
  guidedSteps: number;
}

/** The help that one try had. A save must hold it, since it cannot be worked out from the moves. */
export interface HelpReceived {
  readonly guidedSteps: number;
  readonly isAssisted: boolean;
}

/** A try as it stood when a restart set it aside. */
interface EarlierTry {
  readonly try: Try;
  readonly milliseconds: number;
  isAssisted: boolean;
}

/** One player at one maze or level: their tries, and the help that they have had. */
export class MazeGame extends Attempt {
  readonly contest: Contest;
  readonly level: Level;
  readonly guide: Guide;
  readonly moves: number[] = [];
  private current: Try;
  private readonly earlierTries: EarlierTry[] = [];
  private readonly isDaily: boolean;

  /** A second game on a maze can pass the first one's guide, and so start at once. */
  constructor(
    readonly challenge: Challenge,
    guide?: Guide,
  ) {
    super();
    const { maze, fog, daily, puzzle } = challenge;
    checkTiles("play", maze);
    this.level = asLevel(maze);
    this.guide = guide ?? guideFor(maze);
    if (this.guide.par === Infinity) {
      throw new NoRouteError(
        isLevel(maze)
          ? "This level cannot be won: no moves lead to an open exit."
          : "No route leads to the exit of this maze. Choose other ends with --from and --to.",
      );
    }
    if (this.guide.par === 0) throw new MazeError("The start is the exit. Choose another with --to.");
    this.contest = { game: "maze", code: contestCodeOf(challenge), fog };
    this.isDaily = daily !== undefined || puzzle !== undefined || isDailyMaze(maze);
    this.current = this.newTry();
    this.lookAround();
  }

  get title(): string {
    return titleOf(this.challenge) ?? "Maze";
  }

  get walk(): Walk {
    return this.current.walk;
  }

  get fieldOfView(): FieldOfView | undefined {
    return this.current.fieldOfView;
  }

  get guidedSteps(): number {
    return this.current.guidedSteps;
  }

  set guidedSteps(count: number) {
    this.current.guidedSteps = count;
  }

  /** The help that each try had before a restart set it aside, oldest first. */
  get earlierHelp(): HelpReceived[] {
    return this.earlierTries.map((earlier) => ({
      guidedSteps: earlier.try.guidedSteps,
      isAssisted: earlier.isAssisted,
    }));
  }

  set earlierHelp(help: HelpReceived[]) {
    this.earlierTries.forEach((earlier, at) => {
      earlier.try.guidedSteps = help[at].guidedSteps;
      earlier.isAssisted = help[at].isAssisted;
    });
  }

  get steps(): number {
    return this.walk.steps;
  }

  get isOver(): boolean {
    return isWon(this.level, this.walk.state);
  }

  /** Whether no moves can win from here any more. An undo may still save the game. */
  get isLost(): boolean {
    return this.guide.movesLeft(this.walk.state) === Infinity;
  }

  override get hasSecret(): boolean {
    return this.isDaily;
  }

  /**
   * In a daily maze, exploring the fog shows the way as surely as a hint does, and so does the debrief of a
   * detour.
   */
  override get hintsForAnotherTry(): number {
    const hasExplored = this.fieldOfView !== undefined && this.walk.moves.length > 0;
    const hasSeenBetterRoute = this.isOver && this.steps > this.guide.par;
    return Math.max(super.hintsForAnotherTry, Number(this.isDaily && (hasExplored || hasSeenBetterRoute)));
  }

  result(): Result & MazeSource & { run: GhostRun } {
    const { stage, level, daily, puzzle, name } = this.challenge;
    const source = { stage, level, daily, puzzle, name };
    const run = { moves: this.walk.moves, times: this.current.times };
    const shortest = this.guide.isParProven ? this.guide.par : 0;
    return { steps: this.steps, shortest, stars: starsOf(this), ...source, run };
  }

  /** Makes one of Walk's moves or RESTART, if it is possible. */
  move(move: number, time = this.clock.milliseconds): boolean {
    if (this.isOver || !this.apply(move, time)) return false;
    this.moves.push(move);
    this.times.push(time);
    this.lookAround();
    // After a restart the clock waits for the first step, as it does in a new game.
    if (move === RESTART) this.onChange?.("soon");
    else this.afterMove();
    return true;
  }

  planRun(heading: number): number[] {
    return planRun(this.level, this.walk.state, heading);
  }

  /** The moves for a click on a tile; undefined if a click may not go there. */
  planClick(tile: number): number[] | undefined {
    return this.fieldOfView?.sight[tile] === Visibility.UNSEEN
      ? undefined
      : planClick(this.level, this.walk, tile);
  }

  protected fromStart(): MazeGame {
    return new MazeGame(this.challenge, this.guide);
  }

  private apply(move: number, time: number): boolean {
    if (move === RESTART) return this.restart(time);
    if (move === UNDO && this.steps === 0) return this.undoRestart();
    if (!this.walk.apply(move)) return false;
    this.current.times.push(time);
    return true;
  }

  private restart(time: number): boolean {
    if (this.walk.moves.length === 0) return false;
    this.earlierTries.push({ try: this.current, milliseconds: time, isAssisted: this.isAssisted });
    this.hints = this.hintsForAnotherTry;
    this.isAssisted = false;
    this.current = this.newTry();
    this.clock = new Clock();
    return true;
  }

  /** Goes back to the try before the last restart. The hints of the later try still count. */
  private undoRestart(): boolean {
    const earlier = this.earlierTries.pop();
    if (!earlier) return false;
    this.hints = this.hintsForAnotherTry;
    this.current = earlier.try;
    this.clock = new Clock(earlier.milliseconds);
    this.isAssisted = earlier.isAssisted;
    return true;
  }

  private newTry(): Try {
    const { level } = this;
    const fog = this.challenge.fog ? new Fog(level) : undefined;
    const fieldOfView = level.lantern ? new Lantern(level, level.lantern) : fog;
    return { walk: new Walk(level), fieldOfView, times: [], guidedSteps: 0 };
  }

  /** The player looks about from every tile of a slide, and not only from its end. */
  private lookAround(): void {
    const { fieldOfView, walk } = this.current;
    if (!fieldOfView) return;
    for (const tile of tilesCrossed(walk).slice(0, -1)) fieldOfView.lookFrom(tile);
    fieldOfView.lookFrom(walk.position);
  }
}
