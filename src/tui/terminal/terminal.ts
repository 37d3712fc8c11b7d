import { PassThrough } from "node:stream";
import type { ReadStream, WriteStream } from "node:tty";
import blessed from "blessed";
import { Canvas, type Line } from "./canvas";

/** The parts of blessed's screen that its published types lack. */
interface Screen {
  readonly lines: Line[];
  readonly tput: { brokenACS: boolean; cup: Mover; strings: { parm_right_cursor?: string } };
  readonly program: { flush(): void };
  enter(): void;
  leave(): void;
  render(): void;
  destroy(): void;
  on(event: "resize", listener: () => void): void;
}
type Mover = (row: number, column: number) => string;

const MOUSE_ON = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF = "\x1b[?1006l\x1b[?1000l";

/** A full-screen window that can be entered and left, and that sends only the cells that changed. */
export class Terminal {
  private readonly screen: Screen;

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
    // Absolute moves stay true after a wide character, and this one costs far less than terminfo's.
    tput.strings.parm_right_cursor = undefined;
    tput.cup = (row, column) => `\x1b[${row + 1};${column + 1}H`;
    this.enter();
  }

  get canvas(): Canvas {
    return new Canvas(this.screen.lines);
  }

  onResize(listener: () => void): void {
    this.screen.on("resize", listener);
  }

  paint(): void {
    for (const line of this.screen.lines) line.dirty = true;
    this.screen.render();
    this.screen.program.flush();
  }

  enter(): void {
    this.input.setRawMode(true);
    this.screen.enter();
    this.output.write(MOUSE_ON);
  }

  leave(): void {
    this.output.write(MOUSE_OFF);
    this.screen.leave();
    this.input.setRawMode(false);
  }

  close(): void {
    this.leave();
    this.screen.destroy();
    this.input.destroy();
  }
}
