import { openSync } from "node:fs";
import { constants } from "node:os";
import { isatty, ReadStream } from "node:tty";
import { MazeError } from "../core/errors";
import { SavedData } from "../game/saved/saved-data";
import { dataFolder } from "../game/saved/store";
import type { ThemeName } from "./look/names";
import { Arcade } from "./arcade";
import { SCENES } from "./scenes";
import { capabilitiesOf } from "./terminal/capabilities";
import { Terminal } from "./terminal/terminal";

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
type EndingSignal = (typeof ENDING_SIGNALS)[number];

/** Takes over the real terminal, and gives it back as it was however the process ends. */
export function runOnTerminal(theme: ThemeName | undefined, begin: (arcade: Arcade) => void): void {
  const input = keyboard();
  // A terminal that has closed shows as errors on its streams, often before the signal.
  const hangUp = (): void => quit("SIGHUP");
  input.on("end", hangUp).on("error", hangUp);
  process.stdout.on("error", hangUp);
  for (const signal of ENDING_SIGNALS) process.on(signal, () => quit(signal));
  process.on("SIGTSTP", suspend);
  // blessed would turn a crash into a plain exit, so this listener must be there to stop it.
  process.on("uncaughtException", (error) => {
    finish();
    console.error(error);
    process.exit(1);
  });

  const saved = new SavedData(dataFolder(process.env));
  const terminal = new Terminal(input, process.stdout);
  const arcade = new Arcade(SCENES, terminal, { quit, suspend }, saved, capabilitiesOf(process.env), theme);
  let isFinished = false;
  try {
    begin(arcade);
  } catch (error) {
    finish();
    throw error;
  }

  function finish(): void {
    if (isFinished) return;
    isFinished = true;
    try {
      arcade.close();
    } finally {
      terminal.close();
    }
    for (const line of [...arcade.app.partingLines, ...arcade.currentGame.partingLines]) console.log(line);
    for (const problem of saved.problems) console.error(`maze: ${problem}`);
  }

  function quit(signal?: EndingSignal): void {
    finish();
    process.exit(signal ? 128 + constants.signals[signal] : 0);
  }

  function suspend(): void {
    if (process.platform === "win32") return;
    arcade.app.halt();
    terminal.leave();
    process.off("SIGTSTP", suspend);
    // The whole group stops, as npx may stand between us and the shell. The call returns after `fg`.
    process.kill(0, "SIGTSTP");
    process.on("SIGTSTP", suspend);
    terminal.enter();
    // The window may have changed size meanwhile.
    process.kill(process.pid, "SIGWINCH");
    arcade.app.refresh();
  }
}

/** The keys come from the terminal even when standard input brought the maze. */
function keyboard(): ReadStream {
  if (isatty(0)) return process.stdin;
  try {
    // Node would take a bare CONIN$ for a relative path, so Windows gets the full name of the device.
    return new ReadStream(openSync(process.platform === "win32" ? "\\\\.\\CONIN$" : "/dev/tty", "r+"));
  } catch {
    throw new MazeError("There is no keyboard to read. Run this in a terminal.");
  }
}
