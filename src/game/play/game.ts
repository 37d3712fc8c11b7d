import { MazeError, NoRouteError } from "../../core/errors";
import { FLOOR } from "../../core/grid";
import { Clock } from "../clock";
import { directionsBetween, directionsOf, runAlong } from "../corridor";
import { checkTiles } from "../size-limit";
import type { Challenge } from "./challenge";
import { Fog } from "./fog";
import { Guide } from "./guide";
import { Walk } from "./walk";

/** The rules of `maze play`: one attempt at one maze. */
export class Game {
  readonly walk: Walk;
  readonly guide: Guide;
  readonly fog: Fog | undefined;
  /** When each move was made, in milliseconds of playing time. */
  readonly times: number[] = [];
  clock = new Clock();
  hints = 0;
  /** Steps taken with the hint showing. */
  guidedSteps = 0;
  /** Whether the computer has walked any of it. */
  isAssisted = false;

  /** A second attempt can pass the first one's guide, and so start at once. */
  constructor(
    readonly challenge: Challenge,
    guide?: Guide,
  ) {
    const { maze } = challenge;
    checkTiles("play", maze);
    this.guide = guide ?? new Guide(maze);
    if (this.shortest < 0) {
      throw new NoRouteError(
        "No route leads to the exit of this maze. Choose other ends with --from and --to.",
      );
    }
    if (this.shortest === 0) throw new MazeError("The start is the exit. Choose another with --to.");
    this.walk = new Walk(maze);
    this.fog = challenge.fog ? new Fog(maze) : undefined;
    this.lookAround();
  }

  get shortest(): number {
    return this.guide.shortestRoute.length - 1;
  }

  get isWon(): boolean {
    return this.isExit(this.walk.position);
  }

  get isStarted(): boolean {
    return this.walk.moves.length > 0;
  }

  isExit(tile: number): boolean {
    return this.guide.distances[tile] === 0;
  }

  /** Makes one of Walk's moves, if it is possible. */
  move(move: number, time = this.clock.milliseconds): boolean {
    if (this.isWon || !this.walk.apply(move)) return false;
    this.times.push(time);
    if (this.isWon) this.clock.stop();
    else this.clock.start();
    this.lookAround();
    return true;
  }

  /** Back to the start. Having seen the route still counts, or a restart would make hints free. */
  restarted(): Game {
    const game = new Game(this.challenge, this.guide);
    game.hints = Math.max(this.hints, Number(this.isAssisted));
    return game;
  }

  planRun(heading: number): number[] {
    return runAlong(this.challenge.maze, this.walk.position, heading, (tile) => this.isExit(tile));
  }

  planExit(): number[] {
    return directionsOf(this.challenge.maze, this.guide.tiles.toReversed());
  }

  /** The way to `tile` over what the player has seen; undefined if there is none. */
  planWalk(tile: number): number[] | undefined {
    const known = this.fog?.known ?? this.challenge.maze;
    return known.tiles[tile] === FLOOR ? directionsBetween(known, this.walk.position, tile) : undefined;
  }

  private lookAround(): void {
    this.guide.follow(this.walk.position);
    this.fog?.lookFrom(this.walk.position);
  }
}
