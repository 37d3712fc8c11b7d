// The real screen code, in true colour, with streams in place of a terminal.
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { PassThrough, Writable } = require("node:stream");
const { product } = require("./harness");

/** `output` counts the `frames` and `bytes` that it is sent, and emits "painted" after each frame. */
function openScreen(columns, rows) {
  const { Terminal } = product("tui/terminal/terminal");
  const { SavedData } = product("game/saved/saved-data");
  const { Arcade } = product("tui/arcade");
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "maze-bench-"));
  const input = Object.assign(new PassThrough(), { setRawMode() {} });
  const write = (chunk, _, done) => {
    output.bytes += chunk.length;
    done();
  };
  const output = Object.assign(new Writable({ write }), { columns, rows, frames: 0, bytes: 0 });
  const terminal = new Terminal(input, output);
  const paint = terminal.paint.bind(terminal);
  terminal.paint = (...settings) => {
    paint(...settings);
    output.frames++;
    output.emit("painted");
  };
  const capabilities = { unicode: true, colours: product("tui/terminal/capabilities").TRUE_COLOUR };
  const arcade = new Arcade(product("tui/scenes").SCENES, terminal, {}, new SavedData(folder), capabilities);
  const close = () => {
    arcade.close();
    terminal.close();
    fs.rmSync(folder, { recursive: true });
  };
  return { arcade, input, output, close };
}

module.exports = { openScreen };
