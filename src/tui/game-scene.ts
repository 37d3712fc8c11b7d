import type { Attempt } from "../game/attempt";
import type { Scene } from "./app";
import {
  boardArea,
  drawFooter,
  drawMessage,
  drawStatus,
  type KeyHint,
  type Status,
  wrapText,
} from "./draw/bars";
import { drawLesson, type Lesson } from "./draw/lesson";
import type { Theme } from "./look/theme";
import { type Help, helpPanel } from "./menu/help";
import { type Pace, paceFor, Pacer } from "./pacer";
import type { Arcade } from "./arcade";
import type { Canvas, Span } from "./terminal/canvas";
import type { Click } from "./terminal/input";
import type { View } from "./view/view";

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
  protected abstract readonly keyHints: readonly KeyHint[];
  protected abstract readonly game: Attempt;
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
    if (key === "m") this.showsMap = !this.showsMap;
    else if (key === "?") this.arcade.app.open(helpPanel(this.arcade.app, this.help));
    else if (key === "escape") this.arcade.openMenu();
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
    const area = this.lesson ? drawLesson(canvas, theme, this.lesson) : boardArea(canvas);
    const message = this.isComputerMoving ? "The computer is playing. Any key takes over." : this.message;
    const line: Span = message ? [message, theme.page.text] : this.remark(theme);
    // A message of several rows grows upwards, and the board makes way for it.
    const messageTop = canvas.height - 1 - wrapText(line[0], canvas.width).length;
    this.view.draw(canvas, theme, {
      ...area,
      height: Math.max(1, Math.min(area.height, messageTop - area.y)),
    });
    drawMessage(canvas, line);
    drawStatus(canvas, theme, this.status(theme));
    drawFooter(canvas, theme, this.keyHints);
    if (this.showsMap) this.view.drawMap(canvas, theme, boardArea(canvas));
  }

  /** Makes the moves in a dash, which a key finishes at once. */
  protected run(moves: number[]): void {
    this.startMoves(moves, { perSecond: paceFor(moves.length, 90, 0.15), isRun: true });
  }

  /** Makes the moves at a walk, which a key stops. */
  protected walk(moves: number[]): void {
    this.startMoves(moves, { perSecond: paceFor(moves.length, 50, 1.5) });
  }

  protected handToComputer(moves: Iterable<number>, pace: Pace): void {
    this.game.handToComputer();
    this.isComputerMoving = true;
    this.startMoves(moves, pace);
  }

  /** Ends whatever is under way. Returns false if that ended the game. */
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
