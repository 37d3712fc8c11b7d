import { clamp } from "../core/clamp";
import { DX, DY } from "../core/directions";
import { tileAt } from "../core/grid";
import type { Maze } from "../core/maze";
import type { Attempt } from "../game/attempt";
import type { Scene } from "./app";
import { boardArea, drawFooter, drawMessage, drawStatus, type KeyHint, type Status } from "./draw/bars";
import { Camera, zoomAfter, zoomToFit } from "./draw/camera";
import { drawLesson, type Lesson } from "./draw/lesson";
import { Overview, type Picture } from "./draw/overview";
import { drawFrame } from "./draw/panel";
import { NARROW, type Zoom } from "./draw/tiles";
import type { Theme } from "./look/theme";
import { type Help, helpPanel } from "./menu/help";
import { type Pace, paceFor, Pacer } from "./pacer";
import type { Arcade } from "./arcade";
import { type Canvas, isInside, type Span } from "./terminal/canvas";
import type { Click } from "./terminal/input";

/** What `play` and `hunt` share: camera, map, clock, paced moves, and the keys that mean the same in both. */
export abstract class GameScene implements Scene {
  private readonly pacer = new Pacer((move) => this.makeMove(move));
  /** Shown below the board until the next key. */
  protected message: string | undefined;
  /** For a first game, shown below the board where there is room. */
  protected lesson: Lesson | undefined;
  private isComputerMoving = false;
  private readonly camera: Camera;
  private chosenZoom: Zoom | undefined;
  private showsMap = false;
  private wasTiming = false;

  constructor(
    protected readonly arcade: Arcade,
    private readonly maze: Maze,
  ) {
    this.camera = new Camera(maze);
  }

  protected abstract readonly help: Help;
  protected abstract readonly keyHints: readonly KeyHint[];
  protected abstract readonly game: Attempt;
  /** The tile that the camera follows. */
  protected abstract get subject(): number;
  protected abstract status(theme: Theme): Status;
  protected abstract picture(theme: Theme, isMap: boolean): Picture;
  protected abstract zooms(theme: Theme): Zoom[];
  /** Returns false if no more moves should follow. */
  protected abstract makeMove(move: number): boolean;
  protected abstract pressOwn(key: string): void;
  /** With half blocks, a click covers two tiles. */
  protected abstract clickOn(tiles: number[], button: Click["button"]): void;

  /** The line below the board when there is no message. */
  protected abstract remark(theme: Theme): Span;

  /** The zooms that may be picked unasked. */
  protected fittingZooms(theme: Theme): Zoom[] {
    return this.zooms(theme);
  }

  /** Shows a line until the first key. */
  greet(line: string | undefined): this {
    this.message = line ?? this.message;
    return this;
  }

  press(key: string): void {
    const wasComputer = this.isComputerMoving;
    if (!this.takeOver()) return;
    const zoom = zoomAfter(key, this.camera.zoom, this.zooms(this.arcade.app.theme));
    if (zoom) this.chosenZoom = zoom;
    else if (key === "m") this.showsMap = !this.showsMap;
    else if (key === "?") this.arcade.app.open(helpPanel(this.arcade.app, this.help));
    else if (key === "escape") this.arcade.openMenu();
    else if (key !== "g" || !wasComputer) this.pressOwn(key);
  }

  click({ x, y, button }: Click): void {
    if (!this.takeOver()) return;
    if (this.showsMap) this.showsMap = false;
    else this.clickOn(this.camera.tilesAt(x, y), button);
  }

  tick(): number {
    const untilMove = this.pacer.tick();
    this.isComputerMoving &&= this.pacer.isBusy;
    const { isRunning, milliseconds } = this.game.clock;
    return Math.min(untilMove, isRunning ? 1000 - (milliseconds % 1000) : Infinity);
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
    const chosen = this.zooms(theme).find((zoom) => zoom === this.chosenZoom);
    this.camera.aim(area, chosen ?? zoomToFit(this.maze, this.fittingZooms(theme), area), this.subject);
    this.camera.draw(canvas, theme, this.picture(theme, false).looks);
    this.drawExitPointer(canvas, theme);
    const message = this.isComputerMoving ? "The computer is playing. Any key takes over." : this.message;
    drawMessage(canvas, message ? [message, theme.page.text] : this.remark(theme));
    drawStatus(canvas, theme, this.status(theme));
    drawFooter(canvas, theme, this.keyHints);
    if (this.showsMap) this.drawMap(canvas, theme);
  }

  protected run(moves: number[]): void {
    this.pacer.start(moves, { perSecond: paceFor(moves.length, 90, 0.15), isRun: true });
  }

  protected stroll(moves: number[]): void {
    this.pacer.start(moves, { perSecond: paceFor(moves.length, 50, 1.5) });
  }

  protected handToComputer(moves: Iterable<number>, pace: Pace): void {
    this.game.handToComputer();
    this.isComputerMoving = true;
    this.pacer.start(moves, pace);
  }

  /** Ends whatever is under way. Returns false if that ended the game. */
  private takeOver(): boolean {
    this.message = undefined;
    this.isComputerMoving = false;
    this.pacer.interrupt();
    return this.arcade.app.isShowing(this);
  }

  private drawMap(canvas: Canvas, theme: Theme): void {
    const { x, y, width, height } = boardArea(canvas);
    const area = { x: x + 1, y: y + 1, width: width - 2, height: height - 1 };
    const map = new Overview(this.picture(theme, true), theme, area, theme.isPainted ? [] : [NARROW]);
    drawFrame(canvas, theme, "Map", map.rect);
    map.draw(canvas);
  }

  private drawExitPointer(canvas: Canvas, { symbols, looks }: Theme): void {
    const { rect } = this.camera;
    const [column, row] = this.camera.cellOf(tileAt(this.maze, ...this.maze.goal));
    if (isInside(rect, column, row)) return;
    const x = clamp(column, rect.x, rect.x + rect.width - 1);
    const y = clamp(row, rect.y, rect.y + rect.height - 1);
    const direction = DX.findIndex((dx, at) => dx === Math.sign(column - x) && DY[at] === Math.sign(row - y));
    const label = ` exit ${symbols.arrows[direction]} `;
    const left = clamp(x - (label.length >> 1), rect.x, rect.x + rect.width - label.length);
    canvas.write(left, y, [[label, looks.exit.style]]);
  }
}
