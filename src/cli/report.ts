import type { Chalk } from "chalk";
import { capabilitiesOf } from "../tui/terminal/capabilities";
import { isTerminal, STDERR } from "./streams";

export const EXIT = { noRoute: 1, mismatch: 1, badInput: 2 } as const;

const CLEAR_LINE = "\r\x1b[K";
const BAR_WIDTH = 24;
/** A job that ends sooner shows no bar, and a bar is redrawn no more often. */
const BAR_INTERVAL_MS = 100;

let barIsShown = false;

const TONES = {
  result: (chalk: Chalk) => chalk.bold,
  aside: (chalk: Chalk) => chalk.dim,
  trouble: (chalk: Chalk) => chalk.redBright,
};

/** Writes a summary or an error, in place of any progress bar. */
export async function tell(tone: keyof typeof TONES, line: string): Promise<void> {
  clearProgress();
  if (isTerminal(STDERR) && capabilitiesOf(process.env).colours > 0) {
    const { Instance } = (await import("chalk")).default;
    line = TONES[tone](new Instance({ level: 1 }))(line);
  }
  console.error(line);
}

export function clearProgress(): void {
  if (barIsShown) process.stderr.write(CLEAR_LINE);
  barIsShown = false;
}

/** A callback that keeps a progress bar on a terminal, and does nothing elsewhere. */
export function progress(label: string, isSurelyLong = false): (done: number, total: number) => void {
  let drawnAt = isSurelyLong ? 0 : Date.now();
  return (done, total) => {
    if (Date.now() - drawnAt < BAR_INTERVAL_MS || !isTerminal(STDERR)) return;
    drawnAt = Date.now();
    const bar = "#".repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "-");
    process.stderr.write(`${CLEAR_LINE}${label} [${bar}] ${Math.floor((100 * done) / total)}%`);
    barIsShown = true;
  };
}
