import { SIDES } from "../../core/directions";
import { counted } from "../../core/words";
import { clockText } from "../../game/clock";
import { type Game, RESTART } from "../../game/play/game";
import { Ghost } from "../../game/play/ghost";
import { tipFor } from "../../game/play/ladder";
import { asOneAction, UNDO } from "../../game/play/walk";
import { timeOf, type Win } from "../../game/saved/wins";
import type { Status } from "../draw/bars";
import { NO_RECORD } from "../ending/ending";
import { GameScene } from "../game-scene";
import type { Theme } from "../look/theme";
import { paceFor } from "../pacer";
import type { Arcade } from "../arcade";
import { costOfAnotherTry } from "../results";
import type { Span } from "../terminal/canvas";
import { BoardView } from "../view/board-view";
import { showDebrief } from "./debrief";
import { PLAY_HELP, PLAY_KEYS } from "./help";
import { playBoard } from "./picture";

/** Walking a maze. */
export class PlayScene extends GameScene {
  protected readonly help = PLAY_HELP;
  protected readonly keyHints = PLAY_KEYS;
  protected readonly view = new BoardView(
    () => playBoard(this.game, { showsRoute: this.showsRoute, ghost: this.ghost?.position }),
    this.arcade.app,
  );
  private readonly best: Win | undefined;
  private ghost: Ghost | undefined;
  private readonly tip: string;
  private showsRoute = false;

  constructor(
    arcade: Arcade,
    protected readonly game: Game,
  ) {
    const { level = 0 } = game.challenge;
    super(arcade);
    const best = arcade.saved.bestOf(game.contest);
    this.best = best;
    this.rewindGhost();
    this.tip = best
      ? `The ghost runs your best time, ${timeOf(best)}. It starts when you do.`
      : (tipFor(level) ?? "");
  }

  override tick(): number {
    const wait = super.tick();
    const { ghost } = this;
    const { clock } = this.game;
    if (clock.milliseconds > 0) ghost?.advanceTo(clock.milliseconds);
    return ghost && clock.isRunning ? Math.min(wait, ghost.nextMoveAt - clock.milliseconds) : wait;
  }

  protected status(): Status {
    const { challenge, walk, clock, hints } = this.game;
    return {
      title: this.game.title,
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

  protected makeMove(move: number): boolean {
    const { game } = this;
    const { walk } = game;
    const moved = game.move(move);
    // A restart, or the undoing of one, brings another walk and another clock.
    if (game.walk !== walk) this.rewindGhost();
    if (moved && this.showsRoute && game.walk === walk) game.guidedSteps++;
    if (moved && game.isOver) showDebrief(this.arcade, game);
    return moved && !game.isOver;
  }

  protected pressOwn(key: string): void {
    const { game, arcade } = this;
    const heading = this.view.headingOf(key);
    if (heading && SIDES.includes(heading.direction)) {
      if (heading.isShifted) this.run(asOneAction(game.planRun(heading.direction)));
      else this.makeMove(heading.direction);
    } else if (key === "space") this.toggleRoute();
    else if (key === "g") this.letComputerWalk();
    else if (key === "u") this.makeMove(UNDO);
    else if (key === "r") this.restart();
    else if (key === "n") arcade.playAnother(game);
  }

  protected clickOn(tiles: number[]): void {
    const { game } = this;
    const plan = tiles.reduce<number[] | undefined>((found, tile) => found ?? game.planWalk(tile), undefined);
    if (plan) this.stroll(asOneAction(plan));
    else if (tiles.length > 0)
      this.message = "A click goes back along your trail, or on as far as the next junction.";
  }

  private restart(): void {
    this.showsRoute = false;
    if (this.makeMove(RESTART))
      this.message = `Back at the start; u undoes this. ${costOfAnotherTry(this.game)}`.trim();
  }

  private rewindGhost(): void {
    this.ghost = this.best?.run && new Ghost(this.game.challenge.maze, this.best.run);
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
    if (this.showsRoute) this.game.countHint();
  }

  private letComputerWalk(): void {
    const moves = asOneAction(this.game.planExit());
    this.handToComputer(moves, { perSecond: paceFor(moves.length, 30, 8) });
  }
}
