import { PassThrough, Writable } from "node:stream";
import { Terminal as Emulator } from "@xterm/headless";
import { SavedData } from "../../src/game/saved/saved-data";
import { Arcade } from "../../src/tui/arcade";
import { SCENES } from "../../src/tui/scenes";
import { TRUE_COLOUR } from "../../src/tui/terminal/capabilities";
import { Terminal } from "../../src/tui/terminal/terminal";
import { scratchFolder, until } from "./scratch";

export const KEY = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  escape: "\x1b",
  enter: "\r",
};
/** In the order of the directions. */
export const ARROWS = [KEY.up, KEY.right, KEY.down, KEY.left];
/** The number pad, in the order of the eight directions. */
export const PAD = "86249317";

/** No colour and no Unicode, so that the text of the screen tells every tile. */
export const PLAIN = { unicode: false, colours: 0 };
export const COLOURS_256 = { unicode: true, colours: 256 };
export const COLOURS_24_BIT = { unicode: true, colours: TRUE_COLOUR };

const open = [];
afterEach(() => open.splice(0).forEach((screen) => screen.close()));

/** The real screens, drawn by blessed into a terminal emulator. */
export class Screen {
  constructor({ columns = 80, rows = 24, capabilities = PLAIN, folder = scratchFolder() } = {}) {
    this.folder = folder;
    this.emulator = new Emulator({ cols: columns, rows, allowProposedApi: true });
    this.input = Object.assign(new PassThrough(), { setRawMode() {} });
    const write = (chunk, _, done) => this.emulator.write(chunk, done);
    this.output = Object.assign(new Writable({ write }), { columns, rows, isTTY: true });
    this.terminal = new Terminal(this.input, this.output);
    this.saved = new SavedData(folder);
    const host = { quit: () => this.close(), suspend() {} };
    this.arcade = new Arcade(SCENES, this.terminal, host, this.saved, capabilities);
    open.push(this);
  }

  get lines() {
    const { active } = this.emulator.buffer;
    return Array.from({ length: this.emulator.rows }, (_, y) => active.getLine(y).translateToString());
  }

  get text() {
    return this.lines.join("\n");
  }

  /** Where some text first stands, as column and row. */
  find(text, fromRow = 0) {
    const y = this.lines.findIndex((line, row) => row >= fromRow && line.includes(text));
    return y < 0 ? undefined : [this.lines[y].indexOf(text), y];
  }

  /** Sends keys, and waits until the frame that follows them is on the screen. */
  async press(...keys) {
    for (const key of keys) {
      const decoded = new Promise((resolve) => this.input.once("keypress", resolve));
      this.input.write(key);
      await decoded;
    }
    await this.settle();
  }

  async click(x, y, button = 0) {
    await this.press(`\x1b[<${button};${x + 1};${y + 1}M\x1b[<${button};${x + 1};${y + 1}m`);
  }

  async resize(columns, rows) {
    this.emulator.resize(columns, rows);
    Object.assign(this.output, { columns, rows }).emit("resize");
    await this.settle();
  }

  async settle() {
    await new Promise(setImmediate);
    await new Promise((resolve) => this.output.write("", resolve));
  }

  async shows(pattern) {
    await until(
      () => (typeof pattern === "string" ? this.text.includes(pattern) : pattern.test(this.text)),
      () => `${pattern}\n${this.text}`,
    );
  }

  close() {
    if (this.input.destroyed) return;
    this.arcade.close();
    this.terminal.close();
  }
}
