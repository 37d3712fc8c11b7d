import type { Attempt } from "../game/attempt";
import type { Scene } from "./app";
import type { Arcade } from "./arcade";
import { boardArea, drawFooter, drawMessage, type KeyHint } from "./draw/bars";
import { drawLesson, type Lesson } from "./draw/lesson";
import { drawStatus, type Status } from "./draw/status-line";
import { wrapText } from "./draw/wrap";
import type { Theme } from "./look/theme";
import type { Help } from "./menu/help";
import { type Pace, paceFor, Pacer, type Speed } from "./pacer";
import type { Canvas, Span } from "./terminal/canvas";
import type { Click } from "./terminal/input";
import type { View } from "./view/view";

const RUN_SPEED: Speed = { leastPerSecond: 90, mostSeconds: 0.15 };
const WALK_SPEED: Speed = { leastPerSecond: 50, mostSeconds: 1.5 };

/** What `play` and `hunt` share: the map, the clock, paced moves, and the keys that mean the same in both. */
export abstract class GameScene implements Scene {
  private readonly pacer = new Pacer((move) => this.makePacedMove(move));
  /** Shown below the board until the next key. */
  protected message: string | undefined;
  /** For a first game, shown below the board where there is room. */
  protected lesson: Lesson | undefined;
  private isComputerMoving = false;
  private showsMap = false;
  private wasTiming = false;

  constructor(protected readonly arcade: Arcade) {}

  protected abstract readonly view: View;
  protected abstract readonly help: Help;
  protected abstract readonly game: Attempt;
  /** The keys for the footer, with the most needed first. */
  protected abstract keyHints(theme: Theme): readonly KeyHint[];
  protected abstract status(theme: Theme): Status;
  /** Returns false if no more moves should follow. */
  protected abstract makeMove(move: number): boolean;
  /** Gets the keys that this class and the view have no use for. */
  protected abstract pressOwn(key: string): void;
  /** With half blocks, a click covers two tiles. */
  protected abstract clickOn(tiles: number[], button: Click["button"]): void;

  /** The line below the board when there is no message. */
  protected abstract remark(theme: Theme): Span;

  /** Shows a line until the first key. */
  greet(line: string | undefined): this {
    this.message = line ?? this.message;
    return this;
  }

  press(key: string): void {
    const wasComputer = this.isComputerMoving;
    if (!this.takeOver() || this.view.press(key)) return;
    if (key === "m" || (key === "escape" && this.showsMap)) this.showsMap = !this.showsMap;
    else if (key === "?") this.arcade.openHelp(this.help);
    else if (key === "escape") this.arcade.openMenu();
    // The key that starts the computer also stops it, and must not then start it again.
    else if (key !== "g" || !wasComputer) this.pressOwn(key);
  }

  click({ x, y, button }: Click): void {
    if (!this.takeOver()) return;
    if (this.showsMap) this.showsMap = false;
    else this.clickOn(this.view.tilesAt(x, y), button);
  }

  tick(): number {
    const untilMove = this.pacer.tick();
    this.isComputerMoving &&= this.pacer.isBusy;
    const { isRunning, milliseconds } = this.game.clock;
    const untilFrame = this.view.tick?.() ?? Infinity;
    return Math.min(untilMove, untilFrame, isRunning ? 1000 - (milliseconds % 1000) : Infinity);
  }

  pause(): void {
    this.pacer.stop();
    this.wasTiming = this.game.clock.isRunning;
    this.game.clock.stop();
  }

  resume(): void {
    if (this.wasTiming) this.game.clock.start();
  }

  draw(canvas: Canvas, theme: Theme): void {
    const whole = boardArea(canvas, drawStatus(canvas, theme, this.status(theme)));
    const area = this.lesson ? drawLesson(canvas, theme, whole, this.lesson) : whole;
    const message = this.isComputerMoving ? "The computer is playing. Any key takes over." : this.message;
    const line: Span = message ? [message, theme.page.text] : this.remark(theme);
    // A message of several rows grows upwards, and the board makes way for it.
    const messageTop = canvas.height - 1 - wrapText(line[0], canvas.width).length;
    this.view.draw(canvas, theme, {
      ...area,
      height: Math.max(1, Math.min(area.height, messageTop - area.y)),
    });
    drawMessage(canvas, line);
    drawFooter(canvas, theme, this.keyHints(theme));
    if (this.showsMap) this.view.drawMap(canvas, theme, whole);
  }

  /** Makes the moves in a dash, which a key finishes at once. */
  protected run(moves: number[]): void {
    this.startMoves(moves, { perSecond: paceFor(moves.length, RUN_SPEED), isRun: true });
  }

  /** Makes the moves at a walk, which a key stops. */
  protected walk(moves: number[]): void {
    this.startMoves(moves, { perSecond: paceFor(moves.length, WALK_SPEED) });
  }

  protected handToComputer(moves: Iterable<number>, pace: Pace): void {
    this.game.handToComputer();
    this.isComputerMoving = true;
    this.startMoves(moves, pace);
  }

  /** Gives control back to the player. Returns false if the rest of a run, which it finishes, ended the game. */
  private takeOver(): boolean {
    this.message = undefined;
    this.isComputerMoving = false;
    this.pacer.interrupt();
    return this.arcade.app.isShowing(this);
  }

  private startMoves(moves: Iterable<number>, pace: Pace): void {
    const perSecond = Math.min(pace.perSecond, this.view.fastestPace ?? Infinity);
    this.pacer.start(moves, { ...pace, perSecond });
  }

  private makePacedMove(move: number): boolean {
    const mayGoOn = this.makeMove(move);
    this.view.followMove?.();
    return mayGoOn;
  }
}
