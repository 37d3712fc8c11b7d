import { SIDES } from "../../core/directions";
import { counted } from "../../core/words";
import { type Clock, clockText } from "../../game/clock";
import { identify, titleOf } from "../../game/play/challenge";
import type { Game } from "../../game/play/game";
import { Ghost } from "../../game/play/ghost";
import { tipFor } from "../../game/play/ladder";
import { asOneAction, UNDO } from "../../game/play/walk";
import { type Contest, timeOf } from "../../game/saved/wins";
import type { Status } from "../draw/bars";
import type { Picture } from "../draw/overview";
import { SQUARE, type Zoom, zoomsOf } from "../draw/tiles";
import { NO_RECORD } from "../ending/ending";
import { GameScene } from "../game-scene";
import { headingOf } from "../keys";
import type { Theme } from "../look/theme";
import { paceFor } from "../pacer";
import type { Arcade } from "../arcade";
import type { Span } from "../terminal/canvas";
import { showDebrief } from "./debrief";
import { PLAY_HELP, PLAY_KEYS } from "./help";
import { playPicture } from "./picture";

/** Walking a maze. */
export class PlayScene extends GameScene {
  protected readonly help = PLAY_HELP;
  protected readonly keyHints = PLAY_KEYS;
  private readonly contest: Contest;
  private readonly ghost: Ghost | undefined;
  private readonly tip: string;
  private showsRoute = false;

  constructor(
    arcade: Arcade,
    private readonly game: Game,
  ) {
    const { maze, fog, level = 0 } = game.challenge;
    super(arcade, maze);
    this.contest = { game: "maze", code: identify(maze), fog };
    const best = arcade.saved.bestOf(this.contest);
    this.ghost = best?.run && new Ghost(maze, best.run);
    this.tip = best
      ? `The ghost runs your best time, ${timeOf(best)}. It starts when you do.`
      : (tipFor(level) ?? "");
  }

  /** Shows a line until the first key. */
  greet(line: string | undefined): this {
    this.message = line;
    return this;
  }

  override tick(): number {
    const wait = super.tick();
    const { ghost, clock } = this;
    if (clock.milliseconds > 0) ghost?.advanceTo(clock.milliseconds);
    return ghost && clock.isRunning ? Math.min(wait, ghost.nextMoveAt - clock.milliseconds) : wait;
  }

  leave(): void {
    const { game, arcade } = this;
    arcade.results.leave(this.contest, game.isStarted && !game.isWon && arcade.saved.game.save(game));
  }

  protected get clock(): Clock {
    return this.game.clock;
  }

  protected get isStarted(): boolean {
    return this.game.isStarted;
  }

  protected get subject(): number {
    return this.game.walk.position;
  }

  protected status(): Status {
    const { challenge, walk, clock, hints } = this.game;
    return {
      title: titleOf(challenge) ?? "Maze",
      readings: [
        ["Time", clockText(clock.milliseconds)],
        ["Steps", String(walk.steps)],
        ["Hints", String(hints)],
      ],
      code: challenge.maze.code,
    };
  }

  protected remark({ page }: Theme): Span {
    const { guide, isAssisted } = this.game;
    if (this.showsRoute) return [`${counted(guide.remaining, "step")} to the exit`, page.good];
    return [isAssisted ? NO_RECORD : (this.ghostNews() ?? this.tip), page.faint];
  }

  protected picture(theme: Theme, isMap: boolean): Picture {
    return playPicture(this.game, theme, { showsRoute: this.showsRoute, ghost: this.ghost?.position, isMap });
  }

  protected zooms(theme: Theme): Zoom[] {
    return zoomsOf(theme);
  }

  /** A level or a daily maze outgrows the window by a little, and would look smaller if it were made to fit. */
  protected override fittingZooms(theme: Theme): Zoom[] {
    const { level, daily } = this.game.challenge;
    return this.zooms(theme).filter((zoom) => !(level || daily) || zoom.columns >= SQUARE.columns);
  }

  protected makeMove(move: number): boolean {
    const { game } = this;
    const moved = game.move(move);
    if (moved && this.showsRoute) game.guidedSteps++;
    if (moved && game.isWon) showDebrief(this.arcade, game, this.contest);
    return moved && !game.isWon;
  }

  protected pressOwn(key: string): void {
    const { game, arcade } = this;
    const heading = headingOf(key);
    if (heading && SIDES.includes(heading.direction)) {
      if (heading.isShifted) this.run(asOneAction(game.planRun(heading.direction)));
      else this.makeMove(heading.direction);
    } else if (key === "space") this.toggleRoute();
    else if (key === "g") this.letComputerWalk();
    else if (key === "u") this.makeMove(UNDO);
    else if (key === "r") arcade.play(game.restarted());
    else if (key === "n") arcade.playAnother(game);
  }

  protected clickOn(tiles: number[]): void {
    const { game } = this;
    const plan = tiles.reduce<number[] | undefined>((found, tile) => found ?? game.planWalk(tile), undefined);
    if (plan) this.stroll(asOneAction(plan));
    else if (tiles.length > 0) this.message = "You know of no way to there.";
  }

  private ghostNews(): string | undefined {
    const { guide, isStarted, fog } = this.game;
    if (!this.ghost || !isStarted) return undefined;
    const ghostRemaining = guide.distances[this.ghost.position];
    if (ghostRemaining === 0) return "The ghost is home.";
    // In fog, the gap would tell a wrong turn from a right one.
    const lead = fog ? 0 : guide.remaining - ghostRemaining;
    return lead === 0
      ? ""
      : `The ghost is ${counted(Math.abs(lead), "step")} ${lead > 0 ? "ahead" : "behind"}.`;
  }

  private toggleRoute(): void {
    this.showsRoute = !this.showsRoute;
    if (this.showsRoute) this.game.hints++;
  }

  private letComputerWalk(): void {
    const moves = asOneAction(this.game.planExit());
    this.game.isAssisted = true;
    this.handToComputer(moves, { perSecond: paceFor(moves.length, 30, 8) });
  }
}
