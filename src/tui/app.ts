import { MazeError } from "../core/errors";
import { inFlags } from "../core/flags";
import { drawMessage } from "./draw/bars";
import { fadeBehindPanel } from "./draw/panel";
import type { ViewName } from "./look/names";
import type { Theme } from "./look/theme";
import type { Canvas } from "./terminal/canvas";
import { type Click, type InputListener, listenTo } from "./terminal/input";
import type { Rect } from "./terminal/rect";
import type { Terminal } from "./terminal/terminal";

/** A screen, or a panel over one. Only the top scene gets keys and time. */
export interface Scene {
  draw(canvas: Canvas, theme: Theme): void;
  press(key: string): void;
  click?(click: Click): void;
  /** The mouse has moved with a button held. */
  drag?(click: Click): void;
  /** Brings animations up to now. Returns the milliseconds until the next change, or Infinity. */
  tick?(): number;
  /** Called when a panel covers the scene, or the window is too small to show it. */
  pause?(): void;
  resume?(): void;
  /** Called when another scene replaces this one, or the program ends. */
  leave?(): void;
}

/** What the app asks of the process that runs it. */
export interface Host {
  quit(signal?: "SIGINT"): void;
  suspend(): void;
}

export const FRAME_MS = 16;
const SMALLEST = { width: 30, height: 10 };

/** Feeds input to a stack of scenes, and paints only when something has changed. */
export class App implements InputListener {
  /** An error message to show until the next key. */
  notice: string | undefined;
  /** How mazes are shown. It lasts from one game to the next. */
  viewName: ViewName = "above";
  /** Lines to print once the screen has closed, so that they stay in the scrollback. */
  readonly partingLines: string[] = [];
  private scenes: Scene[] = [];
  private running: Scene | undefined;
  private nextFrame: NodeJS.Immediate | undefined;
  private hasSkippedFrame = false;
  private wakeUp: NodeJS.Timeout | undefined;

  constructor(
    private readonly terminal: Terminal,
    private readonly host: Host,
    public theme: Theme,
  ) {
    listenTo(terminal.input, this);
    terminal.onResize(() => this.refresh());
    terminal.onCaughtUp(() => this.hasSkippedFrame && this.refresh());
  }

  get window(): Rect {
    return this.terminal.canvas;
  }

  isShowing(scene: Scene): boolean {
    return this.scenes.includes(scene);
  }

  /** Replaces every scene. */
  show(scene: Scene): void {
    this.leaveAll();
    this.open(scene);
  }

  open(panel: Scene): void {
    this.scenes.push(panel);
    this.refresh();
  }

  close(): void {
    this.scenes.pop();
    this.refresh();
  }

  quit(): void {
    this.host.quit();
  }

  press(key: string): void {
    if (key === "C-c") this.host.quit("SIGINT");
    else if (key === "C-z") this.host.suspend();
    else if (key === "q" || key === "Q") this.quit();
    else this.deliver((scene) => scene.press(key));
  }

  click(click: Click): void {
    this.deliver((scene) => scene.click?.(click));
  }

  drag(click: Click): void {
    if (this.running?.drag) this.deliver((scene) => scene.drag?.(click));
  }

  /** Asks for a frame. A burst of keys gets just one, so the picture never trails behind them. */
  refresh(): void {
    const { width, height } = this.window;
    this.switchTo(width >= SMALLEST.width && height >= SMALLEST.height ? this.scenes.at(-1) : undefined);
    if (this.scenes.length > 0) this.nextFrame ??= setImmediate(() => this.frame());
  }

  /** Stops clocks and frames until the next `refresh`. */
  halt(): void {
    this.switchTo(undefined);
    this.cancelFrames();
  }

  leaveAll(): void {
    this.halt();
    for (const scene of this.scenes.splice(0)) scene.leave?.();
  }

  private deliver(action: (scene: Scene) => void): void {
    this.notice = undefined;
    try {
      if (this.running) action(this.running);
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      this.notice = inFlags(error.message);
    }
    this.refresh();
  }

  /** Pauses the scene that was running, and gives keys and time to this one. */
  private switchTo(scene: Scene | undefined): void {
    const before = this.running;
    if (scene === before) return;
    this.running = scene;
    before?.pause?.();
    scene?.resume?.();
  }

  private cancelFrames(): void {
    clearImmediate(this.nextFrame);
    clearTimeout(this.wakeUp);
    this.nextFrame = undefined;
    this.hasSkippedFrame = false;
  }

  private frame(): void {
    this.cancelFrames();
    const began = performance.now();
    const wait = this.running?.tick?.() ?? Infinity;
    // A slow terminal is sent fewer frames, while the game keeps its own time.
    this.hasSkippedFrame = this.terminal.isBehind;
    if (!this.hasSkippedFrame) {
      this.draw(this.terminal.canvas, this.theme);
      this.terminal.paint(this.theme.isTrueColour);
    }
    if (wait === Infinity) return;
    this.wakeUp = setTimeout(() => this.frame(), Math.max(1, began + wait - performance.now()));
  }

  private draw(canvas: Canvas, theme: Theme): void {
    canvas.fill(canvas, theme.page.text);
    if (!this.running) {
      const lines = ["Too small.", `Needs ${SMALLEST.width}x${SMALLEST.height}.`];
      canvas.writeCentredRows(
        canvas,
        (canvas.height - 1) >> 1,
        lines.map((line) => [[line, theme.page.text]]),
      );
      return;
    }
    for (const scene of this.scenes) {
      if (scene !== this.scenes[0]) fadeBehindPanel(canvas, theme);
      scene.draw(canvas, theme);
    }
    if (this.notice) drawMessage(canvas, [this.notice, theme.page.bad]);
  }
}
