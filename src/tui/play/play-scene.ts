import { SIDES } from "../../core/directions";
import { stageAfter } from "../../game/campaign/campaign";
import { isLevel } from "../../game/level/level";
import { step } from "../../game/level/step";
import { type MazeGame, RESTART } from "../../game/play/maze-game";
import { Ghost } from "../../game/play/ghost";
import type { Hint } from "../../game/play/guide";
import { Lantern } from "../../game/play/lantern";
import { asOneAction, UNDO, WAIT_A_TURN } from "../../game/play/walk";
import { timeOf, type Win } from "../../game/saved/wins";
import type { Arcade } from "../arcade";
import type { KeyHint } from "../draw/bars";
import type { Status } from "../draw/status-line";
import { GameScene } from "../game-scene";
import type { Theme } from "../look/theme";
import type { Help } from "../menu/help";
import { paceFor } from "../pacer";
import { costOfAnotherTry, NO_RECORD } from "../remarks";
import type { Span } from "../terminal/canvas";
import { BoardView } from "../view/board-view";
import { playBoard } from "./board";
import { showDebrief } from "./debrief";
import { effectOfFinding, effectsOf } from "./effects";
import { helpFor, keyHintsFor, tipFor } from "./help";
import { badNewsOf, ghostNewsOf, hintNewsOf, obstacleNewsOf, playStatus } from "./status";

/** The computer solves a puzzle slowly enough to be followed. */
const COMPUTER_SPEEDS = {
  maze: { leastPerSecond: 30, mostSeconds: 8 },
  puzzle: { leastPerSecond: 8, mostSeconds: 8 },
};

/** Walking a maze or a level. */
export class PlayScene extends GameScene {
  protected readonly help: Help;
  protected readonly view = new BoardView(
    () => playBoard(this.game, { hint: this.hint, ghost: this.ghost?.state }),
    this.arcade.app,
  );
  private readonly best: Win | undefined;
  private ghost: Ghost | undefined;
  private showsHint = false;

  constructor(
    arcade: Arcade,
    protected readonly game: MazeGame,
  ) {
    super(arcade);
    this.help = helpFor(game);
    this.best = arcade.saved.bestOf(game.contest);
    this.rewindGhost();
    const { stage } = game.challenge;
    if (stage) arcade.levelAhead.prepare(stageAfter(stage));
  }

  override tick(): number {
    const wait = super.tick();
    const { ghost } = this;
    const { clock } = this.game;
    if (clock.milliseconds > 0) ghost?.advanceTo(clock.milliseconds);
    return ghost && clock.isRunning ? Math.min(wait, ghost.nextMoveAt - clock.milliseconds) : wait;
  }

  protected keyHints(theme: Theme): KeyHint[] {
    return keyHintsFor(this.game, theme, this.view.isFirstPerson);
  }

  protected status(): Status {
    return playStatus(this.game);
  }

  protected remark({ page }: Theme): Span {
    const { game, hint, ghost, best } = this;
    const badNews = badNewsOf(game);
    if (badNews) return [badNews, page.bad];
    if (hint) return [hintNewsOf(game, hint), page.good];
    if (game.isAssisted) return [NO_RECORD, page.faint];
    if (!ghost || !best) return [tipFor(game), page.text];
    const invitation = `The ghost runs your best time, ${timeOf(best)}. It starts when you do.`;
    return [game.isStarted ? ghostNewsOf(game, ghost.state) : invitation, page.faint];
  }

  protected makeMove(move: number): boolean {
    const { game } = this;
    const { walk } = game;
    const foundBefore = this.foundTiles().length;
    if (!game.move(move)) return false;
    // A restart, or the undoing of one, brings another walk and another clock.
    if (game.walk !== walk) this.rewindGhost();
    else {
      if (this.showsHint) game.guidedSteps++;
      for (const effect of effectsOf(game.level, walk.events)) this.view.show(effect);
      for (const tile of this.foundTiles().slice(foundBefore))
        this.view.show(effectOfFinding(game.level, tile));
    }
    if (game.isOver) showDebrief(this.arcade, game);
    return !game.isOver;
  }

  protected pressOwn(key: string): void {
    const { game, arcade } = this;
    const movement = this.view.movementOf(key);
    if (movement && SIDES.includes(movement.direction)) this.go(movement.direction, movement.isShifted);
    else if (key === ".") this.makeMove(WAIT_A_TURN);
    else if (key === "space") this.toggleHint();
    else if (key === "g") this.letComputerWalk();
    else if (key === "u") this.makeMove(UNDO);
    else if (key === "r") this.restart();
    else if (key === "n") arcade.playAnother(game);
  }

  protected clickOn(tiles: number[]): void {
    const { game } = this;
    const plan = tiles.reduce<number[] | undefined>(
      (found, tile) => found ?? game.planClick(tile),
      undefined,
    );
    if (plan) this.walk(asOneAction(plan));
    else if (tiles.length > 0) {
      this.message = "A click goes back along your trail, or on as far as the next junction.";
    }
  }

  private go(direction: number, runs: boolean): void {
    const { game } = this;
    if (!step(game.level, game.walk.state, direction)) this.message = obstacleNewsOf(game, direction);
    else if (runs) this.run(asOneAction(game.planRun(direction)));
    else this.makeMove(direction);
  }

  private get hint(): Hint | undefined {
    return this.showsHint ? this.game.guide.hintFrom(this.game.walk.state) : undefined;
  }

  /** The tiles of the oil and maps that have been picked up, oldest first. */
  private foundTiles(): number[] {
    const { fieldOfView } = this.game;
    return fieldOfView instanceof Lantern ? [...fieldOfView.found] : [];
  }

  private restart(): void {
    this.showsHint = false;
    if (this.makeMove(RESTART)) {
      this.message = `Back at the start; u undoes this. ${costOfAnotherTry(this.game)}`.trim();
    }
  }

  private rewindGhost(): void {
    this.ghost = this.best?.run && new Ghost(this.game.level, this.best.run);
  }

  /** Where the game is lost there is no way to show, and so nothing to pay for. */
  private toggleHint(): void {
    this.showsHint = !this.showsHint && !this.game.isLost;
    if (this.showsHint) this.game.countHint();
  }

  private letComputerWalk(): void {
    const { guide, walk, level } = this.game;
    const moves = asOneAction(guide.hintFrom(walk.state).moves());
    const speed = COMPUTER_SPEEDS[isLevel(level) ? "puzzle" : "maze"];
    if (moves.length > 0) this.handToComputer(moves, { perSecond: paceFor(moves.length, speed) });
  }
}
