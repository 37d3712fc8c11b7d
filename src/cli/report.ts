import type { Chalk } from "chalk";
import { capabilitiesOf } from "../tui/terminal/capabilities";
import { clearActivity } from "./activity";
import { isTerminal, STDERR } from "./streams";

export const EXIT = { noRoute: 1, mismatch: 1, badInput: 2 } as const;

const TONES = {
  result: (chalk: Chalk) => chalk.bold,
  aside: (chalk: Chalk) => chalk.dim,
  trouble: (chalk: Chalk) => chalk.redBright,
};

/** Writes a summary or an error, in place of any activity line. */
export async function tell(tone: keyof typeof TONES, line: string): Promise<void> {
  clearActivity();
  if (isTerminal(STDERR) && capabilitiesOf(process.env).colours > 0) {
    const { Instance } = (await import("chalk")).default;
    line = TONES[tone](new Instance({ level: 1 }))(line);
  }
  console.error(line);
}
