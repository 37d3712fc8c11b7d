import { PassThrough } from "node:stream";
import type { ReadStream, WriteStream } from "node:tty";
import blessed from "blessed";
import { Backlog } from "./backlog";
import { Canvas } from "./canvas";
import { type CellScreen, Painter } from "./painter";

/** The parts of blessed's screen that its published types lack. */
interface Screen extends CellScreen {
  readonly tput: { brokenACS: boolean; cup: CursorMove; strings: { parm_right_cursor?: string } };
  enter(): void;
  leave(): void;
  destroy(): void;
  on(event: "resize", listener: () => void): void;
}
type CursorMove = (row: number, column: number) => string;

/** Clicks and drags are reported, in a form that suits any width of window, and pasted text is marked. */
const MODES = [1002, 1006, 2004];
const MODES_ON = MODES.map((mode) => `\x1b[?${mode}h`).join("");
const MODES_OFF = MODES.map((mode) => `\x1b[?${mode}l`).join("");
/** A terminal that knows these shows a frame all at once. */
const [BEGIN_FRAME, END_FRAME] = ["\x1b[?2026h", "\x1b[?2026l"];
/** blessed asks for the number pad's application codes, which Node does not decode. */
const NUMERIC_KEYPAD = "\x1b>";

/** A full-screen window that can be entered and left, and that sends only the cells that changed. */
export class Terminal {
  private readonly screen: Screen;
  private readonly painter: Painter;
  private readonly backlog: Backlog;
  private caughtUpListener: (() => void) | undefined;
  private sizedCanvas = new Canvas(0, 0);

  constructor(
    readonly input: ReadStream,
    private readonly output: WriteStream,
  ) {
    this.screen = blessed.screen({
      // input.ts reads the keys, so blessed gets none.
      input: new PassThrough(),
      output,
      // blessed misreads modern terminfo files. Every terminal in use understands this one's sequences.
      terminal: require.resolve("blessed/usr/xterm-256color"),
      forceUnicode: true,
    }) as unknown as Screen;
    const { tput } = this.screen;
    tput.brokenACS = true;
    // Relative moves of the cursor go astray after a wide character, and terminfo's absolute move is slow to compute.
    tput.strings.parm_right_cursor = undefined;
    tput.cup = (row, column) => `\x1b[${row + 1};${column + 1}H`;
    this.painter = new Painter(this.screen);
    this.backlog = new Backlog(input, () => this.caughtUpListener?.());
    this.enter();
  }

  /** The canvas to draw on, which always has the size of the window. */
  get canvas(): Canvas {
    const { lines } = this.screen;
    const [width, height] = [lines[0]?.length ?? 0, lines.length];
    if (width !== this.sizedCanvas.width || height !== this.sizedCanvas.height)
      this.sizedCanvas = new Canvas(width, height);
    return this.sizedCanvas;
  }

  onResize(listener: () => void): void {
    this.screen.on("resize", listener);
  }

  /** Whether the terminal is still drawing earlier frames, so that another would only wait behind them. */
  get isBehind(): boolean {
    return this.backlog.isTooLong;
  }

  onCaughtUp(listener: () => void): void {
    this.caughtUpListener = listener;
  }

  /** Shows the canvas. Without true colour, each colour becomes the nearest of the terminal's 256. */
  paint(isTrueColour: boolean): void {
    const changes = this.painter.paint(this.canvas, isTrueColour);
    // What blessed has yet to send, such as the clearing of a resized window, must come first.
    this.screen.program.flush();
    if (changes) this.output.write(this.backlog.withQuestion(BEGIN_FRAME + changes + END_FRAME));
  }

  enter(): void {
    this.input.setRawMode(true);
    this.screen.enter();
    this.screen.program.flush();
    this.output.write(MODES_ON + NUMERIC_KEYPAD);
  }

  leave(): void {
    this.output.write(MODES_OFF);
    this.backlog.drain();
    this.screen.leave();
    this.input.setRawMode(false);
  }

  close(): void {
    this.leave();
    this.screen.destroy();
    this.input.destroy();
  }
}
