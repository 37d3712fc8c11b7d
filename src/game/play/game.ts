import { SIDES } from "../../core/directions";
import { MazeError, NoRouteError } from "../../core/errors";
import { createGrid, FLOOR } from "../../core/grid";
import { Attempt, type Contest, type Result } from "../attempt";
import { Clock } from "../clock";
import { directionsBetween, directionsOf, runAlong, runTo } from "../corridor";
import { checkTiles } from "../size-limit";
import { type Challenge, identify, titleOf } from "./challenge";
import { isDailyMaze } from "./daily";
import { debriefOf } from "./debrief";
import { Fog } from "./fog";
import type { Run } from "./ghost";
import { Guide } from "./guide";
import { UNDO, Walk } from "./walk";

/** The move that goes back to the start. Like any other, it can be undone. */
export const RESTART = 9;

/** One go from the start. A restart sets it aside and begins another. */
interface Try {
  readonly walk: Walk;
  readonly fog: Fog | undefined;
  /** When each of the walk's moves was made. */
  readonly times: number[];
  /** Steps taken with the hint showing. */
  guidedSteps: number;
}

/** The help that one try had, which its moves do not tell. */
export interface Help {
  readonly guidedSteps: number;
  readonly isAssisted: boolean;
}

/** A try as it stood when a restart set it aside. */
interface SetAside {
  readonly try: Try;
  readonly milliseconds: number;
  isAssisted: boolean;
}

/** The rules of `maze play`. */
export class Game extends Attempt {
  readonly contest: Contest;
  readonly guide: Guide;
  readonly moves: number[] = [];
  private current: Try;
  private readonly setAside: SetAside[] = [];
  private readonly isDaily: boolean;

  /** A second game on a maze can pass the first one's guide, and so start at once. */
  constructor(
    readonly challenge: Challenge,
    guide?: Guide,
  ) {
    super();
    const { maze, fog, daily } = challenge;
    checkTiles("play", maze);
    this.guide = guide ?? new Guide(maze);
    if (this.shortest < 0) {
      throw new NoRouteError(
        "No route leads to the exit of this maze. Choose other ends with --from and --to.",
      );
    }
    if (this.shortest === 0) throw new MazeError("The start is the exit. Choose another with --to.");
    this.contest = { game: "maze", code: identify(maze), fog };
    this.isDaily = daily !== undefined || isDailyMaze(maze);
    this.current = this.newTry();
    this.lookAround();
  }

  get title(): string {
    return titleOf(this.challenge) ?? "Maze";
  }

  get walk(): Walk {
    return this.current.walk;
  }

  get fog(): Fog | undefined {
    return this.current.fog;
  }

  get guidedSteps(): number {
    return this.current.guidedSteps;
  }

  set guidedSteps(count: number) {
    this.current.guidedSteps = count;
  }

  /** For a save: the help that each try had before a restart set it aside, oldest first. */
  get earlierHelp(): Help[] {
    return this.setAside.map((earlier) => ({
      guidedSteps: earlier.try.guidedSteps,
      isAssisted: earlier.isAssisted,
    }));
  }

  set earlierHelp(help: Help[]) {
    this.setAside.forEach((earlier, at) => {
      earlier.try.guidedSteps = help[at].guidedSteps;
      earlier.isAssisted = help[at].isAssisted;
    });
  }

  get steps(): number {
    return this.walk.steps;
  }

  get shortest(): number {
    return this.guide.shortestRoute.length - 1;
  }

  get isOver(): boolean {
    return this.isExit(this.walk.position);
  }

  override get hasSecret(): boolean {
    return this.isDaily;
  }

  /** In a daily maze, exploring the fog shows the way as surely as a hint does. */
  override get hintsForAnotherTry(): number {
    const hasExplored = this.isDaily && this.fog !== undefined && this.walk.moves.length > 0;
    return Math.max(super.hintsForAnotherTry, Number(hasExplored));
  }

  result(): Result & Pick<Challenge, "level" | "daily" | "name"> & { run: Run } {
    const { level, daily, name } = this.challenge;
    const run = { moves: this.walk.moves, times: this.current.times };
    return {
      steps: this.steps,
      shortest: this.shortest,
      stars: debriefOf(this).stars,
      level,
      daily,
      name,
      run,
    };
  }

  isExit(tile: number): boolean {
    return this.guide.distances[tile] === 0;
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
    return runAlong(this.challenge.maze, this.walk.position, heading, (tile) => this.isExit(tile));
  }

  planExit(): number[] {
    return directionsOf(this.challenge.maze, this.guide.tiles.toReversed());
  }

  /**
   * The way to a clicked tile: back over tiles already walked, or on along a corridor as far as its next
   * junction. Any other tile gives undefined, since reaching it would choose a turning for the player.
   */
  planWalk(tile: number): number[] | undefined {
    const { maze } = this.challenge;
    const { position } = this.walk;
    const footsteps = this.walk.footsteps();
    if (footsteps.includes(tile)) {
      const walked = createGrid(maze.width, maze.height);
      for (const footstep of footsteps) walked.tiles[footstep] = FLOOR;
      return directionsBetween(walked, position, tile);
    }
    if (this.fog && this.fog.known.tiles[tile] !== FLOOR) return undefined;
    const runs = SIDES.flatMap((heading) => {
      const run = runTo(maze, position, this.planRun(heading), tile);
      return run ? [run] : [];
    });
    return runs.sort((a, b) => a.length - b.length)[0];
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
    this.setAside.push({ try: this.current, milliseconds: time, isAssisted: this.isAssisted });
    this.hints = this.hintsForAnotherTry;
    this.isAssisted = false;
    this.current = this.newTry();
    this.clock = new Clock();
    return true;
  }

  /** What was shown in the later try still counts. */
  private undoRestart(): boolean {
    const earlier = this.setAside.pop();
    if (!earlier) return false;
    this.hints = this.hintsForAnotherTry;
    this.current = earlier.try;
    this.clock = new Clock(earlier.milliseconds);
    this.isAssisted = earlier.isAssisted;
    return true;
  }

  private newTry(): Try {
    const { maze, fog } = this.challenge;
    return { walk: new Walk(maze), fog: fog ? new Fog(maze) : undefined, times: [], guidedSteps: 0 };
  }

  private lookAround(): void {
    this.guide.follow(this.walk.position);
    this.fog?.lookFrom(this.walk.position);
  }
}
